/* Forgetting. Each function takes so many percent of what the hero knows. */
#pragma once

#include "world/state.h"

void forget_map(struct game *g, int percent);
/* At least one, if the hero remembers any. */
void forget_spells(struct game *g, int percent);
/* Whole maps, of other levels than this. */
void forget_levels(struct game *g, int percent);
void forget_discoveries(struct game *g, int percent);

/* On arriving: wipes the map if it was forgotten while the hero was away. */
void settle_amnesia(struct game *g);
