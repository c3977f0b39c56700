/* A strict reader of JSON, by recursive descent. */
#include "win/json/parse.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 8, HEX_DIGITS = 4 };
enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_BITS = 10, FIRST_PAIRED = 0x10000 };

struct reader {
    const char *at;
    const char *flaw;
};

static bool fail(struct reader *reader, const char *flaw)
{
    reader->flaw = flaw;
    return false;
}

static bool take(struct reader *reader, const char *word)
{
    reader->at += strspn(reader->at, " \t\r");
    bool there = starts_with(reader->at, word);
    reader->at += there ? strlen(word) : 0;
    return there;
}

/* 0 if there is none. */
static uint32_t read_code_unit(struct reader *reader)
{
    char digits[HEX_DIGITS + 1] = "";
    if (!starts_with(reader->at, "\\u") || strspn(reader->at + 2, "0123456789abcdefABCDEF") < HEX_DIGITS) {
        return 0;
    }
    memcpy(digits, reader->at + 2, HEX_DIGITS);
    reader->at += 2 + HEX_DIGITS;
    return (uint32_t)strtoul(digits, NULL, 16);
}

static bool is_surrogate(uint32_t unit, uint32_t kind)
{
    return unit >> SURROGATE_BITS == kind >> SURROGATE_BITS;
}

static bool read_escape(struct reader *reader, struct text *out)
{
    static const char letters[] = "\"\\/bfnrt";
    const char *letter = reader->at[1] ? strchr(letters, reader->at[1]) : NULL;
    if (letter) {
        text_add_char(out, "\"\\/\b\f\n\r\t"[letter - letters]);
        reader->at += 2;
        return true;
    }
    uint32_t character = read_code_unit(reader);
    if (is_surrogate(character, HIGH_SURROGATE)) {
        uint32_t low = read_code_unit(reader);
        character = FIRST_PAIRED + ((character - HIGH_SURROGATE) << SURROGATE_BITS) + (low - LOW_SURROGATE);
        character = is_surrogate(low, LOW_SURROGATE) ? character : 0;
    }
    if (character == 0 || is_surrogate(character, LOW_SURROGATE)) {
        return fail(reader, "this escape is not a character");
    }
    text_add_utf8(out, character);
    return true;
}

/* After its opening quote. */
static bool read_string(struct reader *reader, struct text *out)
{
    while (*reader->at != '"') {
        uint32_t character = 0;
        int length = *reader->at ? utf8_decode(reader->at, &character) : 1;
        if (length == 0) {
            return fail(reader, "this is not UTF-8");
        }
        if (character < ' ') {
            return fail(reader, character ? "a control character must be escaped" : "a string has no closing quote");
        }
        if (character != '\\') {
            text_add_bytes(out, reader->at, (size_t)length);
            reader->at += length;
        } else if (!read_escape(reader, out)) {
            return false;
        }
    }
    reader->at++;
    return true;
}

static bool read_number(struct reader *reader, struct value *value)
{
    if (!isdigit((unsigned char)reader->at[*reader->at == '-'])) {
        return fail(reader, "a value is expected");
    }
    char *end = NULL;
    errno = 0;
    long number = strtol(reader->at, &end, 10);
    if (*end == '.' || *end == 'e' || *end == 'E') {
        return fail(reader, "a number must be whole");
    }
    if (errno || number < INT_MIN || number > INT_MAX) {
        return fail(reader, "this number is too large");
    }
    value->number = (int)number;
    reader->at = end;
    return true;
}

static bool read_name(struct reader *reader, struct text *name)
{
    if (!take(reader, "\"")) {
        return fail(reader, "a name in quotes is expected");
    }
    return read_string(reader, name) && (take(reader, ":") || fail(reader, "a colon is expected"));
}

static bool read_value(struct reader *reader, struct value *value, int depth);

/* After the opening bracket or brace. */
static bool read_contents(struct reader *reader, struct value *whole, int depth)
{
    bool object = whole->type == VALUE_OBJECT;
    const char *closer = object ? "}" : "]";
    if (depth == DEEPEST) {
        return fail(reader, "this is nested too deeply");
    }
    if (take(reader, closer)) {
        return true;
    }
    struct value **link = &whole->first;
    do {
        struct value *part = *link = allocate(1, sizeof *part);
        link = &part->next;
        if ((object && !read_name(reader, &part->name)) || !read_value(reader, part, depth + 1)) {
            return false;
        }
    } while (take(reader, ","));
    return take(reader, closer) || fail(reader, object ? "a comma or } is expected" : "a comma or ] is expected");
}

static bool read_value(struct reader *reader, struct value *value, int depth)
{
    if (take(reader, "{") || take(reader, "[")) {
        value->type = reader->at[-1] == '{' ? VALUE_OBJECT : VALUE_ARRAY;
        return read_contents(reader, value, depth);
    }
    if (take(reader, "\"")) {
        value->type = VALUE_STRING;
        return read_string(reader, &value->string);
    }
    value->number = take(reader, "true");
    if (value->number || take(reader, "false")) {
        value->type = VALUE_BOOL;
        return true;
    }
    value->type = take(reader, "null") ? VALUE_NULL : VALUE_NUMBER;
    return value->type == VALUE_NULL || read_number(reader, value);
}

struct value *value_parse(const struct text *line, struct text *error)
{
    const char *start = text_string(line);
    struct reader reader = {.at = start};
    struct value *value = allocate(1, sizeof *value);
    if (read_value(&reader, value, 0) && take(&reader, "") && reader.at != start + line->length) {
        fail(&reader, "the line should end");
    }
    if (!reader.flaw) {
        return value;
    }
    text_format(error, "bad JSON at byte %d: %s", (int)(reader.at - start) + 1, reader.flaw);
    value_free(value);
    return NULL;
}

void value_free(struct value *value)
{
    while (value) {
        struct value *next = value->next;
        value_free(value->first);
        text_free(&value->name);
        text_free(&value->string);
        free(value);
        value = next;
    }
}

const struct value *value_member(const struct value *object, const char *name)
{
    const struct value *member = object->type == VALUE_OBJECT ? object->first : NULL;
    while (member && strcmp(text_string(&member->name), name) != 0) {
        member = member->next;
    }
    return member;
}
