/* Where light falls, and what it shows the hero. */
#pragma once

#include "world/state.h"

/* A hash of the hero's eyes and of every lamp: of all that squares_shown() goes by, besides `g->sight`. */
uint64_t lighting_key(const struct game *g);
/* Those of the squares in the hero's line of sight that look lit by the level's own light. */
struct area lit_among(const struct game *g, const struct area *in_line);
/* What a hero who can see would see, from the lines and the lit squares in `g->sight`. */
struct area squares_shown(const struct game *g);
