/* Where light falls, and what it shows the hero. */
#pragma once

#include "world/state.h"

/* Sets every byte, so that two can be compared whole. */
void lighting_now(const struct game *g, struct lighting *lighting);
/* Those of the squares in the hero's line of sight that look lit by the level's own light. */
struct area lit_among(const struct game *g, const struct area *in_line);
/* What a hero who can see would see, from the lines and the lit squares in `g->sight`. */
struct area squares_shown(const struct game *g, const struct lighting *lighting);
