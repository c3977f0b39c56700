/* Walls for what is not a room. */
#pragma once

#include "world/state.h"

/* Within some bounds, turns to wall the rock that touches open ground. */
void wall_in(struct game *g, struct room bounds);

/* Over the whole level: works out which way each wall and door runs, and turns buried walls back to rock. */
void shape_walls(struct game *g);
