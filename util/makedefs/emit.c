/* Writing C. Tables hold no pointers, so they need no relocation and every player shares their pages. */
#include "base/bits.h"
#include "makedefs.h"

#include <stdlib.h>
#include <string.h>

static const char notice[] = "/* Made by makedefs from dat/. Edit the data, not this file. */\n";

void add_string_literal(struct text *out, const char *string)
{
    text_add_char(out, '"');
    for (const unsigned char *at = (const unsigned char *)string; *at; at++) {
        bool plain = *at >= ' ' && *at <= '~' && !strchr("\"\\?", *at);
        text_format(out, plain ? "%c" : "\\%03o", *at);
    }
    text_add_char(out, '"');
}

static bool has_rows(const struct type *type)
{
    return type->kind == TYPE_WORDS || type->kind == TYPE_TABLE;
}

static int name_size(const struct type *type)
{
    int longest = 0;
    EACH (row, row, &type->rows) {
        longest = max(longest, (int)strlen(row->name));
    }
    return longest + 1;
}

static void emit_enum(struct text *out, const struct type *type)
{
    text_format(out, "\nenum COMPACT %s {\n", type->tag);
    EACH (row, row, &type->rows) {
        text_format(out, "    %s,\n", text_string(&row->constant));
    }
    text_format(out, "    %s_COUNT\n};\n", text_string(&type->prefix));
    text_format(out, "struct %s_set {\n    uint64_t bits[%d];\n};\n", type->tag, WORDS_FOR_BITS(type->rows.count));
    text_format(out, "extern const struct names %s_names;\n", type->tag);
}

static void emit_member(struct text *out, const struct member *member)
{
    static const char *const c_types[] = {
        [TYPE_NUMBER] = "int",       [TYPE_FLAG] = "bool",     [TYPE_CHAR] = "char",   [TYPE_TEXT] = "char",
        [TYPE_DICE] = "struct dice", [TYPE_SHAPE] = "struct ", [TYPE_WORDS] = "enum ", [TYPE_TABLE] = "enum ",
    };
    const struct type *type = member->type;
    text_format(out, "    %s%s%s ", member->is_set ? "struct " : c_types[type->kind], type->tag ? type->tag : "",
                member->is_set ? "_set" : "");
    add_identifier(out, member->plural ? member->plural : member->key, false);
    if (member->plural) {
        text_format(out, "[%d]", max(1, member->most));
    }
    if (type->kind == TYPE_TEXT) {
        text_format(out, "[%d]", member->longest + 1);
    }
    if (member->plural) {
        text_add(out, ";\n    int ");
        add_identifier(out, member->key, false);
        text_add(out, "_count");
    }
    text_add(out, ";\n");
}

static void emit_struct(struct text *out, struct type *type)
{
    if (type->emitted) {
        return;
    }
    type->emitted = true;
    EACH (member, member, &type->members) {
        if (member->type->kind == TYPE_SHAPE) {
            emit_struct(out, member->type);
        }
    }
    text_format(out, "\nstruct %s%s {\n", type->tag, has_rows(type) ? "_def" : "");
    if (has_rows(type)) {
        text_format(out, "    char name[%d];\n", name_size(type));
    }
    EACH (member, member, &type->members) {
        emit_member(out, member);
    }
    text_add(out, "};\n");
    if (has_rows(type)) {
        text_format(out, "extern const struct %s_def %s_defs[%s_COUNT];\n", type->tag, type->tag,
                    text_string(&type->prefix));
    }
}

void emit_header(struct text *out, const struct type_list *types)
{
    text_format(out, "%s#pragma once\n\n#include \"base/random.h\"\n", notice);
    EACH (type, type, types) {
        if (has_rows(type)) {
            emit_enum(out, type);
        }
    }
    EACH (type, type, types) {
        if (type->line) {
            emit_struct(out, type);
        }
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(struct row *const *)a)->name, (*(struct row *const *)b)->name);
}

static void emit_names(struct text *out, const struct type *type)
{
    const char *tag = type->tag;
    struct row_list sorted = {0};
    EACH (row, row, &type->rows) {
        list_append(&sorted.any, row);
    }
    if (sorted.count > 1) {
        qsort(sorted.at, (size_t)sorted.count, sizeof(struct row *), compare_names);
    }
    text_format(out, "static const uint16_t %s_sorted[] = {\n", tag);
    EACH (row, row, &sorted) {
        text_format(out, "    %s,\n", text_string(&row->constant));
    }
    text_format(out,
                "};\nconst struct names %s_names = {\"%s\", (const char *)%s_defs, sizeof *%s_defs, %d, %s_sorted};\n",
                tag, type->name, tag, tag, type->rows.count, tag);
    list_free(&sorted.any);
}

static void emit_table(struct text *out, const struct type *type)
{
    const char *tag = type->tag;
    text_format(out, "\nconst struct %s_def %s_defs[] = {\n", tag, tag);
    EACH (row, row, &type->rows) {
        text_add(out, "    {.name = ");
        add_string_literal(out, row->name);
        text_format(out, ", %s},\n", text_string(&row->initializer));
    }
    text_add(out, "};\n");
    emit_names(out, type);
}

void emit_tables(struct text *out, const struct type_list *types)
{
    text_format(out, "%s#include \"generated/tables.h\"\n", notice);
    EACH (type, type, types) {
        if (has_rows(type)) {
            emit_table(out, type);
        }
    }
}

void emit_files(struct text *out, const char *root, char *const *paths, int count)
{
    text_format(out, "%s#include \"content/files.h\"\n\nconst struct content_file content_files[] = {\n", notice);
    for (int i = 0; i < count; i++) {
        struct text contents = {0};
        read_file(paths[i], &contents);
        text_add(out, "    {");
        add_string_literal(out, paths[i] + (starts_with(paths[i], root) ? strlen(root) : 0));
        text_add(out, ", ");
        add_string_literal(out, text_string(&contents));
        text_add(out, "},\n");
        text_free(&contents);
    }
    text_add(out, "    {0},\n};\n");
}
