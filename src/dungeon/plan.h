/* The steps of dungeon_plan(), each for one record of dat/dungeon.def. */
#pragma once

#include "world/state.h"

/* Adds a branch's places, links them, and joins them to its parent or else to the outside. */
void plan_branch(struct game *g, struct rng *rng, enum branch branch, const struct branch_def *def);
/* Gives a special level a place, unless chance is against it or all those that it may have are taken. */
void plan_special(struct game *g, struct rng *rng, const struct special_def *def);
