/* The script of the Tower of Silence. */
#pragma once

#include "world/state.h"

void refill_tower(struct game *g, enum level_event event);
