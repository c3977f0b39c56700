/* Lines of colored text, and measuring and wrapping text by columns. */
#include "ui/lines.h"

#include <string.h>

#define DOTS "..."

/* The longest front part of the bytes that fits in `room` columns. It adds its width to `*columns`. */
static size_t measure(const char *bytes, size_t length, int room, int *columns)
{
    size_t taken = 0;
    while (taken < length && (int)taken < room && (unsigned char)bytes[taken] < 0x80) {
        taken++;
    }
    room -= (int)taken;
    *columns += (int)taken;
    while (taken < length) {
        int size = 1;
        int width = 1;
        if ((unsigned char)bytes[taken] >= 0x80) {
            uint32_t character = 0;
            size = max(1, utf8_decode(bytes + taken, &character));
            width = character_columns(character);
        }
        if (width > room) {
            break;
        }
        room -= width;
        *columns += width;
        taken += (size_t)size;
    }
    return taken;
}

size_t bytes_within(const char *string, int columns)
{
    int used = 0;
    return measure(string, strlen(string), columns, &used);
}

void add_shortened(struct text *out, const char *string, int columns)
{
    bool fits = columns_of(string) <= columns;
    text_add_bytes(out, string, fits ? strlen(string) : bytes_within(string, columns - (int)strlen(DOTS)));
    text_add(out, fits ? "" : DOTS);
}

size_t wrap_row(const char **rest, int columns)
{
    const char *row = *rest;
    size_t whole = strcspn(row, "\n");
    int used = 0;
    size_t fits = measure(row, whole, max(columns, 2), &used);
    size_t length = fits;
    while (length < whole && length > 0 && row[length] != ' ') {
        length--;
    }
    length = length ? length : fits;
    const char *next = row + length + strspn(row + length, " ");
    *rest = next + (*next == '\n');
    while (length < whole && length > 0 && row[length - 1] == ' ') {
        length--;
    }
    return length;
}

int wrapped_rows(const char *string, int columns)
{
    int rows = 0;
    for (; *string; rows++) {
        wrap_row(&string, columns);
    }
    return rows;
}

void lines_clear(struct lines *lines, int limit)
{
    lines->count = lines->span_count = lines->widest = 0;
    lines->limit = limit;
    text_truncate(&lines->texts, 0);
}

void lines_start(struct lines *lines)
{
    if (lines->count == lines->capacity) {
        lines->capacity = 2 * lines->capacity + 4;
        lines->at = reallocate(lines->at, (size_t)lines->capacity, sizeof *lines->at);
    }
    lines->at[lines->count++] = (struct screen_line){0};
    lines->column = 0;
    lines->clipped = false;
}

static void start_span(struct lines *lines, struct ink ink)
{
    if (lines->span_count == lines->span_capacity) {
        lines->span_capacity = 2 * lines->span_capacity + 8;
        lines->spans = reallocate(lines->spans, (size_t)lines->span_capacity, sizeof *lines->spans);
    }
    if (lines->span_count > 0) {
        text_add_char(&lines->texts, '\0');
    }
    lines->spans[lines->span_count++] = (struct span){.ink = ink};
    lines->at[lines->count - 1].count++;
}

void lines_add_bytes(struct lines *lines, const char *bytes, size_t length, struct ink ink)
{
    size_t fits = measure(bytes, length, lines->limit - lines->column, &lines->column);
    lines->clipped |= fits < length;
    if (fits == 0) {
        return;
    }
    if (lines->at[lines->count - 1].count == 0 || !same_ink(lines->spans[lines->span_count - 1].ink, ink)) {
        start_span(lines, ink);
    }
    text_add_bytes(&lines->texts, bytes, fits);
    lines->widest = max(lines->widest, lines->column);
}

void lines_add(struct lines *lines, const char *string, struct ink ink)
{
    lines_add_bytes(lines, string, strlen(string), ink);
}

void lines_add_number(struct lines *lines, int64_t number, struct ink ink)
{
    text_truncate(&lines->digits, 0);
    text_add_number(&lines->digits, number);
    lines_add_bytes(lines, lines->digits.bytes, lines->digits.length, ink);
}

void lines_add_shortened(struct lines *lines, const char *string, int columns, struct ink ink)
{
    struct text shortened = {0};
    add_shortened(&shortened, string, columns);
    lines_add(lines, text_string(&shortened), ink);
    text_free(&shortened);
}

bool lines_equal(const struct lines *a, const struct lines *b)
{
    bool equal = a->count == b->count && a->span_count == b->span_count && a->texts.length == b->texts.length &&
                 memcmp(text_string(&a->texts), text_string(&b->texts), a->texts.length) == 0;
    for (int i = 0; equal && i < a->count; i++) {
        equal = a->at[i].count == b->at[i].count;
    }
    for (int i = 0; equal && i < a->span_count; i++) {
        equal = same_ink(a->spans[i].ink, b->spans[i].ink);
    }
    return equal;
}

void lines_seal(struct lines *lines)
{
    const char *text = text_string(&lines->texts);
    for (int i = 0; i < lines->span_count; i++) {
        lines->spans[i].text = text;
        text += strlen(text) + 1;
    }
    for (int i = 0, first = 0; i < lines->count; first += lines->at[i++].count) {
        lines->at[i].spans = lines->spans ? lines->spans + first : NULL;
    }
}

void lines_free(struct lines *lines)
{
    free(lines->at);
    free(lines->spans);
    text_free(&lines->texts);
    text_free(&lines->digits);
    *lines = (struct lines){0};
}
