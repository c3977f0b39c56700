/* Hiding under things, under water, on the ceiling and in plain sight. */
#pragma once

#include "world/state.h"

/* It hides where it is, if its kind does and there is cover. */
void take_cover(struct game *g, struct creature *monster);

/* The hero's step runs into a monster. If it was hiding, that is the end of the step, and this returns true. */
bool stumble_on(struct game *g, struct creature *monster);
