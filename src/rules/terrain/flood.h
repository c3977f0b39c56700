/* Water and lava that arrive where there was none. */
#pragma once

#include "world/state.h"

/* The square becomes this liquid, and whatever is on it takes the consequences. */
void flood_square(struct game *g, struct pos at, enum terrain liquid);
/* Pools well up on the floor in sight of a square, more of them near it. */
void flood_around(struct game *g, struct pos center);
