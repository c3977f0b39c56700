/* Altars, and what is done on them. */
#pragma once

#include "world/state.h"

/* Whether what the hero drops would land on one. */
bool is_over_altar(const struct game *g);
/* Whether they are also near enough to worship at it. */
bool is_on_altar(const struct game *g);

/*
 * The hero is about to learn whose is the altar on a square. On an unsettled level, that settles them all, and this one
 * is not the hero's. Any other square is ignored.
 */
void settle_altars(struct game *g, struct pos at);
/* The same, for the altar that a creature is the priest of, if any. */
void settle_priest(struct game *g, const struct creature *priest);

/* An item falls from the hero's hands onto one. */
void test_on_altar(struct game *g, struct item *item);

/* Blesses or curses the water on the one that the hero is on, if they are. */
void hallow_water(struct game *g, int blessing);

/* If there is one on the square, its god resents the hero's treatment of it, and this returns true. */
bool abuse_altar(struct game *g, struct pos at);
