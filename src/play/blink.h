/* Teleporting at will. */
#pragma once

#include "world/state.h"

enum { BLINKING_ENERGY = 19 };

bool can_blink(const struct game *g);
