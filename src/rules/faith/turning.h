/* Turning the undead. */
#pragma once

#include "world/state.h"

/* The hero calls on their god against those in view, and is then helpless for a time. */
void turn_undead(struct game *g);
