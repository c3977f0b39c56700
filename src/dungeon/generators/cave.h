/* Caves, grown from noise. */
#pragma once

#include "world/state.h"

/* Fills the level with clumps of one terrain in another, which also makes the border. */
void grow_cave(struct game *g, enum terrain open, enum terrain around, bool smoothed);

/* Digs until every clump can be reached from every other without a diagonal step. */
void join_caves(struct game *g, enum terrain open);
