/* The shout that lends force to blows. */
#pragma once

#include "world/state.h"

/* Returns whether it took the hero's action. */
bool shout_kiai(struct game *g);
/* Once a turn: the force fades. */
void kiai_turn(struct game *g);
