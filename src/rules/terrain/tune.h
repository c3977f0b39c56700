/* The tune that works a drawbridge. */
#pragma once

#include "world/state.h"

enum { TUNE_NOTES = 5 };

/* Letters from A to G. They are drawn when they are first wanted, and last for the game. */
NEVER_NULL const char *drawbridge_tune(struct game *g);
