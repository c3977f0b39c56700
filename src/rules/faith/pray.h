/* Prayer. */
#pragma once

#include "world/state.h"

/* Sets the newborn hero's prayer timeout, and once a turn counts it down. */
void devotion_begin(struct game *g);
void devotion_turn(struct game *g);

/* How a prayer would stand if it were begun here and now. */
enum plea plea_now(const struct game *g);

/* The hero kneels, and is answered some turns later. */
void begin_prayer(struct game *g);
