/* The records that declare types (`words`, `shape` and `table`), and the names of all rows. */
#include "makedefs.h"

#include <bsd/stdlib.h>
#include <ctype.h>
#include <limits.h>
#include <string.h>

static const char *const type_keywords[] = {
    [TYPE_NUMBER] = "number", [TYPE_FLAG] = "flag",   [TYPE_CHAR] = "char",   [TYPE_TEXT] = "text",
    [TYPE_DICE] = "dice",     [TYPE_SHAPE] = "shape", [TYPE_WORDS] = "words", [TYPE_TABLE] = "table",
};

void add_identifier(struct text *out, const char *name, bool upper)
{
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (isalnum(*at)) {
            text_add_char(out, (char)(upper ? toupper(*at) : *at));
        } else if (*at != '\'' && !ends_with(text_string(out), "_")) {
            text_add_char(out, '_');
        }
    }
}

static struct type *find_type(const struct type_list *types, const char *name)
{
    EACH (type, type, types) {
        if (strcmp(type->name, name) == 0) {
            return type;
        }
    }
    return NULL;
}

struct row *find_row(const struct type *type, const char *name)
{
    EACH (row, row, &type->rows) {
        if (strcmp(row->name, name) == 0) {
            return row;
        }
    }
    return NULL;
}

static void add_row(struct type *type, const struct line *line, const char *name)
{
    struct row *row = allocate(1, sizeof *row);
    *row = (struct row){.line = line, .name = name};
    text_format(&row->constant, "%s_", text_string(&type->prefix));
    add_identifier(&row->constant, name, true);
    EACH (row, other, &type->rows) {
        if (strcmp(text_string(&other->constant), text_string(&row->constant)) == 0) {
            fail_at(line, "%s \"%s\" is already at %s:%d", type->name, name, other->line->file, other->line->number);
        }
    }
    list_append(&type->rows.any, row);
}

static const char *argument_at(const struct line *line, int index)
{
    if (index >= line->tokens.count) {
        fail_at(line, "something must follow \"%s\"", token_at(line, index - 1));
    }
    return token_at(line, index);
}

/* One that C is to have an identifier from. */
static const char *name_at(const struct line *line, int index)
{
    const char *name = argument_at(line, index);
    if (!isalpha((unsigned char)*name)) {
        fail_at(line, "\"%s\" cannot name a type or a field: it must start with a letter", name);
    }
    return name;
}

static int bound_at(const struct line *line, int index)
{
    const char *error = NULL;
    int bound = (int)strtonum(argument_at(line, index), INT_MIN, INT_MAX, &error);
    if (error) {
        fail_at(line, "\"%s\" is not a number", token_at(line, index));
    }
    return bound;
}

static void declare_type(struct type_list *types, const struct line *line, enum type_kind kind)
{
    const char *name = name_at(line, 1);
    if (find_type(types, name)) {
        fail_at(line, "there is already a type called \"%s\"", name);
    }
    struct type *type = allocate(1, sizeof *type);
    *type = (struct type){.line = line, .kind = kind, .name = name};
    const char *prefix = NULL;
    for (int i = 2; i < line->tokens.count; i++) {
        if (strcmp(token_at(line, i), "coded") == 0) {
            type->coded = true;
        } else if (strcmp(token_at(line, i), "as") == 0) {
            name = name_at(line, ++i);
        } else if (strcmp(token_at(line, i), "prefix") == 0) {
            prefix = name_at(line, ++i);
        } else {
            fail_at(line, "expected as, prefix or coded, not \"%s\"", token_at(line, i));
        }
    }
    struct text tag = {0};
    add_identifier(&tag, name, false);
    type->tag = tag.bytes;
    add_identifier(&type->prefix, prefix ? prefix : name, true);
    if (kind != TYPE_SHAPE) {
        add_row(type, line, "none");
    }
    list_append(&types->any, type);
}

static bool contains(const struct type *shape, const struct type *part)
{
    bool found = shape == part;
    for (int i = 0; shape->kind == TYPE_SHAPE && !found && i < shape->members.count; i++) {
        found = contains(shape->members.at[i]->type, part);
    }
    return found;
}

static void declare_member(const struct type_list *types, struct type *owner, const struct line *line)
{
    struct member *member = allocate(1, sizeof *member);
    *member = (struct member){.line = line, .key = name_at(line, 0), .type = find_type(types, argument_at(line, 1))};
    if (!member->type) {
        fail_at(line, "there is no type called \"%s\"", token_at(line, 1));
    }
    if (owner->kind == TYPE_SHAPE && contains(member->type, owner)) {
        fail_at(line, "shape \"%s\" cannot be a part of itself", owner->name);
    }
    for (int i = 2; i < line->tokens.count; i++) {
        const char *modifier = token_at(line, i);
        if (strcmp(modifier, "required") == 0) {
            member->required = true;
        } else if (strcmp(modifier, "honors") == 0) {
            member->honors = true;
        } else if (strcmp(modifier, "set") == 0 && member->type->kind >= TYPE_WORDS) {
            member->is_set = true;
        } else if (strcmp(modifier, "many") == 0 && member->type->kind != TYPE_FLAG) {
            member->plural = name_at(line, ++i);
        } else if (strcmp(modifier, "range") == 0 && member->type->kind == TYPE_NUMBER) {
            member->ranged = true;
            member->lowest = bound_at(line, ++i);
            member->highest = bound_at(line, ++i);
        } else {
            fail_at(line, "\"%s\" cannot describe a field of type %s", modifier, member->type->name);
        }
    }
    list_append(&owner->members.any, member);
}

static enum type_kind declared_kind(const struct line *record)
{
    enum type_kind kind = TYPE_TABLE;
    while (kind >= TYPE_SHAPE && strcmp(token_at(record, 0), type_keywords[kind]) != 0) {
        kind--;
    }
    return kind;
}

static void fill_type(const struct type_list *types, struct type *type)
{
    EACH (line, line, &type->line->body) {
        if (type->kind != TYPE_WORDS) {
            declare_member(types, type, line);
            continue;
        }
        EACH (token, word, &line->tokens) {
            add_row(type, line, word->string);
        }
    }
}

static void name_row(const struct type_list *types, const struct line *record)
{
    struct type *table = find_type(types, token_at(record, 0));
    if (!table || table->kind != TYPE_TABLE) {
        fail_at(record, "there is no table called \"%s\" (a field must be indented)", token_at(record, 0));
    }
    if (record->tokens.count != 2) {
        fail_at(record, "expected one name after \"%s\"; put it in quotes if it has spaces", table->name);
    }
    add_row(table, record, token_at(record, 1));
}

void declare_types(const struct line_list *records, struct type_list *types)
{
    for (enum type_kind kind = TYPE_NUMBER; kind < TYPE_SHAPE; kind++) {
        struct type *type = allocate(1, sizeof *type);
        *type = (struct type){.kind = kind, .name = type_keywords[kind]};
        list_append(&types->any, type);
    }
    EACH (line, record, records) {
        if (declared_kind(record) >= TYPE_SHAPE) {
            declare_type(types, record, declared_kind(record));
        }
    }
    EACH (type, type, types) {
        if (type->line) {
            fill_type(types, type);
        }
    }
    EACH (line, record, records) {
        if (declared_kind(record) < TYPE_SHAPE) {
            name_row(types, record);
        }
    }
}
