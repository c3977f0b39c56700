/* Monsters that attend an altar, with no temple or priest. */
#pragma once

#include "world/state.h"

/* It takes up the nearest altar, if the level has one. */
void join_congregation(struct game *g, struct creature *monster);
/* The altar on a square has gone over to another god. */
void outrage_congregation(struct game *g, struct pos altar);
