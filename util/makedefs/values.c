/* Checking the fields of records, and turning them into C initializers. */
#include "base/bits.h"
#include "base/random.h"
#include "makedefs.h"

#include <bsd/stdlib.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

struct cursor {
    const struct line *line;
    int next;
};

/* What one record, or one use of a shape, has given for one member. */
struct given {
    struct text values;
    uint64_t *set;
    int count;
};

static void read_shape(struct cursor *cursor, const struct type *shape, struct text *out);

static bool at_end(const struct cursor *cursor)
{
    return cursor->next >= cursor->line->tokens.count;
}

static const char *take(struct cursor *cursor, const struct member *member)
{
    if (at_end(cursor)) {
        fail_at(cursor->line, "\"%s\" lacks its %s", member->key, member->type->name);
    }
    return token_at(cursor->line, cursor->next++);
}

static int find_member(const struct type *type, const char *key)
{
    int index = type->members.count - 1;
    while (index >= 0 && strcmp(type->members.at[index]->key, key) != 0) {
        index--;
    }
    return index;
}

static struct row *read_row(struct cursor *cursor, const struct member *member)
{
    const char *name = take(cursor, member);
    struct row *row = find_row(member->type, name);
    if (!row) {
        fail_at(cursor->line, "there is no %s called \"%s\"", member->type->name, name);
    }
    row->honored |= member->honors;
    return row;
}

static void read_number(struct cursor *cursor, const struct member *member, struct text *out)
{
    const char *string = take(cursor, member);
    int lowest = member->ranged ? member->lowest : -INT_MAX;
    int highest = member->ranged ? member->highest : INT_MAX;
    const char *error = NULL;
    text_add_number(out, strtonum(string, lowest, highest, &error));
    if (error && member->ranged) {
        fail_at(cursor->line, "\"%s\" takes a number from %d to %d, not \"%s\"", member->key, lowest, highest, string);
    } else if (error) {
        fail_at(cursor->line, "\"%s\" takes a whole number, not \"%s\"", member->key, string);
    }
}

static void read_dice(struct cursor *cursor, const struct member *member, struct text *out)
{
    const char *string = take(cursor, member);
    struct dice dice;
    if (!dice_parse(string, &dice)) {
        fail_at(cursor->line, "\"%s\" takes dice such as 2d4, 1d6+1, 4-8 or 3, not \"%s\"", member->key, string);
    }
    text_format(out, "{%d, %d, %d, %d, %d}", dice.count, dice.sides, dice.extra_count, dice.extra_sides, dice.bonus);
}

static void read_value(struct cursor *cursor, struct member *member, struct text *out)
{
    const char *string = NULL;
    switch (member->type->kind) {
    case TYPE_NUMBER:
        read_number(cursor, member, out);
        break;
    case TYPE_FLAG:
        text_add(out, "true");
        break;
    case TYPE_CHAR:
        string = take(cursor, member);
        if (strlen(string) != 1) {
            fail_at(cursor->line, "\"%s\" takes one character, not \"%s\"", member->key, string);
        }
        text_add_number(out, *string);
        break;
    case TYPE_TEXT:
        string = take(cursor, member);
        member->longest = max(member->longest, (int)strlen(string));
        add_string_literal(out, string);
        break;
    case TYPE_DICE:
        read_dice(cursor, member, out);
        break;
    case TYPE_SHAPE:
        read_shape(cursor, member->type, out);
        break;
    case TYPE_WORDS:
    case TYPE_TABLE:
        text_add(out, text_string(&read_row(cursor, member)->constant));
        break;
    }
}

/* A set or a list of plain values runs to the end of the line, or to the next key of its shape. */
static void read_member(struct cursor *cursor, const struct type *owner, struct member *member, struct given *given)
{
    bool several = member->is_set || (member->plural && member->type->kind != TYPE_SHAPE);
    if (given->count > 0 && !several && !member->plural) {
        fail_at(cursor->line, "\"%s\" is given twice", member->key);
    }
    do {
        if (member->is_set) {
            const struct row_list *rows = &member->type->rows;
            given->set = given->set ? given->set : allocate(WORDS_FOR_BITS((size_t)rows->count), sizeof(uint64_t));
            bits_assign(given->set, (unsigned)list_find(&rows->any, read_row(cursor, member)), true);
        } else {
            text_add(&given->values, given->count > 0 ? ", " : "");
            read_value(cursor, member, &given->values);
        }
        member->most = max(member->most, ++given->count);
    } while (several && !at_end(cursor) &&
             (owner->kind == TYPE_TABLE || find_member(owner, token_at(cursor->line, cursor->next)) < 0));
}

static void add_member(struct text *out, const struct member *member, const struct given *given)
{
    text_add(out, ".");
    add_identifier(out, member->plural ? member->plural : member->key, false);
    if (member->is_set) {
        text_add(out, " = {{");
        for (int i = 0; i < WORDS_FOR_BITS(member->type->rows.count); i++) {
            text_format(out, "0x%" PRIx64 ", ", given->set[i]);
        }
        text_add(out, "}}, ");
    } else if (member->plural) {
        text_format(out, " = {%s}, .", text_string(&given->values));
        add_identifier(out, member->key, false);
        text_format(out, "_count = %d, ", given->count);
    } else {
        text_format(out, " = %s, ", text_string(&given->values));
    }
}

/* Adds the initializers of all that was given, and frees it. */
static void add_members(struct text *out, const struct line *line, const struct type *type, struct given *givens)
{
    for (int i = 0; i < type->members.count; i++) {
        if (givens[i].count > 0) {
            add_member(out, type->members.at[i], &givens[i]);
        } else if (type->members.at[i]->required) {
            fail_at(line, "%s \"%s\" lacks \"%s\"", type->name, token_at(line, 1), type->members.at[i]->key);
        }
        text_free(&givens[i].values);
        free(givens[i].set);
    }
    free(givens);
}

/* The required members come first, in order and without keys; the others follow their keys. */
static void read_shape(struct cursor *cursor, const struct type *shape, struct text *out)
{
    struct given *givens = allocate((size_t)shape->members.count, sizeof *givens);
    for (int i = 0; i < shape->members.count; i++) {
        if (shape->members.at[i]->required) {
            read_member(cursor, shape, shape->members.at[i], &givens[i]);
        }
    }
    for (int i; (i = find_member(shape, token_at(cursor->line, cursor->next))) >= 0;) {
        cursor->next++;
        read_member(cursor, shape, shape->members.at[i], &givens[i]);
    }
    text_add(out, "{");
    add_members(out, cursor->line, shape, givens);
    text_add(out, ends_with(text_string(out), "{") ? "0}" : "}");
}

static void read_record(const struct type *table, struct row *row)
{
    struct given *givens = allocate((size_t)table->members.count, sizeof *givens);
    EACH (line, line, &row->line->body) {
        int index = find_member(table, token_at(line, 0));
        if (index < 0) {
            fail_at(line, "%s \"%s\" can have no field called \"%s\"", table->name, row->name, token_at(line, 0));
        }
        struct cursor cursor = {line, 1};
        read_member(&cursor, table, table->members.at[index], &givens[index]);
        if (!at_end(&cursor)) {
            fail_at(line, "\"%s\" makes no sense in \"%s\"", token_at(line, cursor.next), token_at(line, 0));
        }
    }
    add_members(&row->initializer, row->line, table, givens);
}

void read_rows(const struct type_list *types)
{
    EACH (type, type, types) {
        for (int i = 1; type->kind == TYPE_TABLE && i < type->rows.count; i++) {
            read_record(type, type->rows.at[i]);
        }
    }
}
