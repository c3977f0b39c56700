/* What the Amulet of Yendor does for its bearer, and to them. */
#pragma once

#include "world/state.h"

/* Once a turn: it may tell of a portal, or wake the Wizard. */
void amulet_turn(struct game *g);
