/* The active power of each spirit. */
#pragma once

#include "world/state.h"

enum { POWER_WAIT = 25 };

/* The spirit must be bound. Returns whether it took the action. */
bool use_power(struct game *g, enum spirit spirit);
