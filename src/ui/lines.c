/* Building lines of colored text. */
#include "ui/lines.h"

#include <string.h>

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
    size_t fits = bytes_fitting(bytes, length, lines->limit - lines->column, &lines->column);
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
