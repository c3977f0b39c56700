/* Passing between places where time or magic works and places where it does not. */
#pragma once

#include "world/state.h"

/* The hero has just come from that place, and notices what is different here. */
void cross_frontier(struct game *g, const struct place *origin);
