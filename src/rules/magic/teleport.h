/* Teleportation within a level and between levels. */
#pragma once

#include "world/state.h"

/* To a random safe square, or to one that a hero with control chooses, if the level allows. True if it moved. */
bool teleport(struct game *g, struct creature *creature);
/* To a random safe square, whatever the level allows. True if it moved. */
bool teleport_away(struct game *g, struct creature *creature);
/* To that square, likewise. False if it is NOWHERE. */
bool teleport_to(struct game *g, struct creature *creature, struct pos to);
/* Into a vault or, if none has room, as teleport() does. True if it moved. */
bool teleport_to_vault(struct game *g, struct creature *creature);

/* To a random depth, or to one that a hero with control chooses. True if it went. */
bool level_teleport(struct game *g, struct creature *creature);
