/* What becomes of writing on the floor. dat/writings.def has the kinds. */
#pragma once

#include "world/state.h"

/* In characters, not bytes, and not counting spaces. */
int count_letters(const char *words);

/* Each of these returns scratch. */

/* No more than the first so many letters. */
NEVER_NULL const char *first_letters(struct game *g, const char *words, int count);
/* What comes out when a creature tries to write the words, in its present state. */
NEVER_NULL const char *as_written(struct game *g, const struct creature *writer, enum writing writing,
                                  const char *words);
/* As age leaves them, with a letter in ten worn down. */
NEVER_NULL const char *worn_words(struct game *g, const char *words);

/* One of the lines of a kind, from the data. */
NEVER_NULL const char *random_inscription(struct game *g, enum inscription inscription);
/* A rumor or some other scrawl, with a quarter of its letters worn down. */
NEVER_NULL const char *random_graffiti(struct game *g);

/* A creature's feet, if they are on the floor, wear down up to so many of the letters on a square. */
void scuff(struct game *g, const struct creature *creature, struct pos at, int letters);
/* Magic gets at whatever is written on a square. Returns whether the hero noticed. */
bool rework_engraving(struct game *g, struct pos at, enum rework rework);
