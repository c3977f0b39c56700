/* Teleportation within a level and between levels. */
#pragma once

#include "world/state.h"

/* To a random safe square, or to one that a hero with control chooses. True if it moved. */
bool teleport(struct game *g, struct creature *creature);
/* To a random depth, or to one that a hero with control chooses. */
bool level_teleport(struct game *g, struct creature *creature);
