/* The monsters that turn out for the ascension run, most of them by the way up. */
#pragma once

#include "world/state.h"

/* Once a turn, on top of those that wander in as usual. */
void pursuit_turn(struct game *g);
/* The hero has come back to a level: if for the first time since taking the Amulet, a batch is waiting. */
void lay_ambush(struct game *g);
