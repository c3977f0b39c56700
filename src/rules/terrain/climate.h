/* The weather of a band of levels. */
#pragma once

#include "world/state.h"

/* On arriving: warns a hero who was not in this band already. */
void announce_band(struct game *g, const struct place *origin);
/* Once a turn: it may break over the hero. */
void climate_turn(struct game *g);
