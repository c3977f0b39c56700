/* Lines of colored text, built up for a frame. */
#pragma once

#include "base/columns.h"
#include "base/text.h"
#include "port.h"

#define PLAIN_INK ((struct ink){0})

/* Starts as `{0}`. `at` is good from lines_seal() until the next change. */
struct lines {
    struct screen_line *at;
    int count, capacity;
    struct span *spans;
    int span_count, span_capacity;
    struct text texts;  /* those of the spans, each ending in a NUL */
    struct text digits; /* kept, so that the status lines need no allocation for their numbers */
    int limit;          /* in columns */
    int column;         /* where the last line ends */
    int widest;
    bool clipped; /* the last line lost some text to the limit */
};

static inline bool same_ink(struct ink a, struct ink b)
{
    return a.color == b.color && a.background == b.background && a.style == b.style;
}

void lines_clear(struct lines *lines, int limit);
void lines_start(struct lines *lines);
/* Adds to the last line as much of this clean text as fits. */
void lines_add_bytes(struct lines *lines, const char *bytes, size_t length, struct ink ink);
void lines_add(struct lines *lines, const char *string, struct ink ink);
void lines_add_number(struct lines *lines, int64_t number, struct ink ink);
void lines_add_shortened(struct lines *lines, const char *string, int columns, struct ink ink);
/* Whether they would look the same. They need not be sealed. */
bool lines_equal(const struct lines *a, const struct lines *b);
void lines_seal(struct lines *lines);
void lines_free(struct lines *lines);
