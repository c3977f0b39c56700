/* Making music. */
#pragma once

#include "world/state.h"

/* The hero or a monster improvises. The direction is for an instrument that is aimed. */
void play_instrument(struct game *g, struct creature *player, struct item *instrument, enum direction direction);

/* Whether a sleeper would get up for a call to arms from this monster. */
bool heeds_call(const struct game *g, const struct creature *listener, const struct creature *caller);
