/* What comes from the server while a game is being played: letters for the hero, and the operator's notices. */
#pragma once

#include "world/state.h"

enum { LONGEST_SENDER = 30, LONGEST_LETTER = 400, MOST_LETTERS = 500 };

/*
 * Appends the first MOST_LETTERS letters among any bytes at all, as `SENDER:TEXT` lines of clean text. A line with no
 * colon has no sender, and one with no text is dropped.
 */
void add_letters(const struct text *raw, struct text *out);

/* Appends the letters that have come, as such lines, by way of the journal. */
void post_collect_mail(struct game *g, struct text *letters);

/* Shows the operator's notice, if it is new. The game is not changed, so the journal has nothing to say of it. */
void post_show_notice(const struct game *g);
