/* Boulders in the hero's way. */
#pragma once

#include "world/state.h"

/* The hero pushes at the boulders on the next square. True if that square may then be entered. */
bool push_boulders(struct game *g, enum direction direction);
