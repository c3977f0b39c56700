/* Doors, for whoever has hands. */
#pragma once

#include "world/state.h"

/* These do it and tell of it. Whether the creature is able is for the caller to judge. */
void open_door(struct game *g, struct creature *creature, struct pos at);
void close_door(struct game *g, struct creature *creature, struct pos at);
void break_door(struct game *g, struct pos at);
/* Leaves the remains of a door, without a word. */
void wreck_door(struct game *g, struct pos at, enum terrain remains);
