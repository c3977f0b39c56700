/* The hero's nutrition. */
#pragma once

#include "world/state.h"

enum { STARTING_NUTRITION = 900 };

/* One turn's worth, as each turn and each melee attack cost. */
void digest(struct game *g);
/* Feeds the hero or, with less than 0, makes them hungrier. */
void nourish(struct game *g, int nutrition);

/* It empties its stomach, of any bad food too, and is helpless for a moment. */
void vomit(struct game *g, struct creature *creature);
