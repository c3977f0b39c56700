/* Where a shot would go, to judge by the hero's memory of the map. */
#pragma once

#include "world/state.h"

/* Lists the squares in the order of its flight, and returns how many. `squares` has room for LONGEST_SHOT. */
int expected_course(const struct game *g, struct shot shot, enum direction direction, struct pos *squares);
