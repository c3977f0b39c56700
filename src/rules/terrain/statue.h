/* Statues that are only keeping still. */
#pragma once

#include "world/state.h"

/* If the square has a trap that poses as a statue, the trap goes and the statue turns hostile. True if one did. */
bool wake_statue(struct game *g, struct pos at);
/* The same, for a blow that is aimed at an item on the floor, if that is the statue. */
bool wakes_if_struck(struct game *g, const struct item *item);
