/* Attacks that are made by looking. */
#pragma once

#include "world/state.h"

/* Whether the gazer has its sight and the target can see it. */
bool eyes_meet(struct game *g, const struct creature *gazer, const struct creature *target);

/* Turns each of its gazes on a target at any distance, if it has rested since the last. True if one was met. */
bool gaze_at(struct game *g, struct creature *gazer, struct creature *target);
