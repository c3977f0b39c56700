/* Telling the hero the tale of their quest. */
#pragma once

#include "world/state.h"

/*
 * Appends words with their blanks filled: {name}, {rank}, {god}, {leader}, {nemesis}, {artifact}, and {son|daughter}
 * by the hero's gender. A capital in the braces gives one in the text. Any other blank is left as it is.
 */
void add_tailored(const struct game *g, const char *words, struct text *out);

/* Tells one of an occasion's passages, and remembers that it has come. */
void recount(struct game *g, enum occasion occasion);
/* Likewise, unless it has come before. */
void recount_once(struct game *g, enum occasion occasion);

static inline bool has_heard(const struct game *g, enum occasion occasion)
{
    return set_has(g->hero.occasions, occasion);
}
