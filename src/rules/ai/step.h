/* How a monster takes one step. Each of these returns false if it had nowhere to go. */
#pragma once

#include "world/state.h"

/* Opening a door or digging counts as a step. */
bool step_nearer(struct game *g, struct creature *monster, struct pos goal);
bool step_away(struct game *g, struct creature *monster, struct pos threat);
bool step_at_random(struct game *g, struct creature *monster);
/* Onto that very square, if it is one that it could step to. */
bool step_onto(struct game *g, struct creature *monster, struct pos to);
