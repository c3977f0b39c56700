/* Forms that change of their own accord: shapeshifters, weres, lycanthropy and polymorphitis. */
#pragma once

#include "world/state.h"

/* Once a turn. */
void shifting_turn(struct game *g, struct creature *creature);

/* A were calls animals of its kind, which are pets if it is one or is the hero. Returns how many came. */
int call_pack(struct game *g, struct creature *were);
