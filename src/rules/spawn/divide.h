/* Creatures that split in two. */
#pragma once

#include "world/state.h"

/* Makes a twin beside it, with half of its hit points, without a word. NULL if it is too weak or there is no room. */
struct creature *divide(struct game *g, struct creature *creature);
