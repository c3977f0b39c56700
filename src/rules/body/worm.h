/* The tails of long worms: how they grow, and how they are cut. */
#pragma once

#include "world/state.h"

/* Gives a newborn the few segments that it may start with. */
void tail_begin(struct game *g, struct creature *creature);
/* Once a turn. */
void tail_turn(struct game *g, struct creature *creature);

/* A blow has landed on one square of a creature, which survived it. The weapon may be null. */
void cut_tail(struct game *g, struct creature *worm, struct pos at, const struct creature *attacker,
              const struct item *weapon);
