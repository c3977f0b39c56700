/* English word forms. Each function appends to `out`. */
#pragma once

#include "base/text.h"

/* "an apple", "a unicorn". */
void add_with_article(struct text *out, const char *noun);
/* "knives", "potions of healing", "dwarves called Bob". */
void add_plural(struct text *out, const char *noun);
/* "hits" gives "hit", and "is" "are": the form that goes with "you" and "they". */
void add_plain_verb(struct text *out, const char *verb);
/* Makes a possessive of the noun that `out` ends with. */
void make_possessive(struct text *out);

/* A word of the data, with spaces for its hyphens. */
void add_spaced(struct text *out, const char *word);

static inline const char *plural_s(int64_t count)
{
    return count == 1 ? "" : "s";
}
