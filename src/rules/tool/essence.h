/* Freezing a moment. */
#pragma once

#include "world/state.h"

/* The hero has acted. True if that was within a frozen moment, so that no time passes and nobody replies. */
bool spend_stolen_action(struct game *g);
