/* Making music. */
#pragma once

#include "world/state.h"

/* The hero or a monster improvises. The direction is for an instrument that is aimed. */
void play_instrument(struct game *g, struct creature *player, struct item *instrument, enum direction direction);
