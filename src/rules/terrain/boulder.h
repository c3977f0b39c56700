/* Boulders on the move. */
#pragma once

#include "world/state.h"

/* The hero pushes at the boulders on the next square. True if that square may then be entered. */
bool push_boulders(struct game *g, enum direction direction);
/* One rolls in a line toward a square, through creatures and doors, until something stops or swallows it. */
void roll_boulder(struct game *g, struct item *boulder, struct pos to);
