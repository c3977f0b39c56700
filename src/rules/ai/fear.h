/* Being scared, and the squares that scare. */
#pragma once

#include "world/state.h"

/* It lets go of whoever it holds or has swallowed, and flees: for so many more turns, or with 0 until it rallies. */
void frighten(struct game *g, struct creature *monster, int turns);

/*
 * Whether it dares neither to step on a square nor to strike whoever is there: for Elbereth under the hero, an item
 * with the quality `dreadful`, an altar or a sanctuary.
 */
bool fears_square(const struct game *g, const struct creature *monster, struct pos at);

/* The hero attacks a monster. Elbereth underfoot fades if it was a shelter from that one, or the monster is at peace.
 */
void abuse_ward(struct game *g, const struct creature *target);
