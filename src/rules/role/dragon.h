/* A half-dragon's breath. dat/races.def has the lineages. */
#pragma once

#include "world/state.h"

enum { BREATH_ENERGY = 15 };

/* What it rolls, for one who has a lineage. */
struct dice breath_dice(const struct creature *breather);
/* Asks which way. Returns whether it took the hero's action. */
bool use_breath(struct game *g);

/* What the gift of its lineage adds to its speed. */
int draconic_speed(const struct creature *creature);
