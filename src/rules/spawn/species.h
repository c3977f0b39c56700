/* Which species turn up. */
#pragma once

#include "world/state.h"

/* Whether so many have been born that no more appear by chance. */
bool is_extinct(const struct game *g, enum species species);

/* The hero's experience level, which is 1 before there is a hero. */
static inline int hero_level(const struct game *g)
{
    return g->you ? g->you->level : 1;
}
