/* Laying out the graph, a record of dat/dungeon.def at a time. */
#pragma once

#include "world/state.h"

/* These are false if the levels drawn so far leave it no place. The graph must then be drawn afresh. */
bool plan_branch(struct game *g, struct rng *rng, enum branch branch, const struct branch_def *def);
bool plan_special(struct game *g, struct rng *rng, const struct special_def *def);

/* One try at the whole graph. Returns the name of the record that found no place, or NULL if all did. */
const char *plan_graph(struct game *g, struct rng *rng);
