/* Polymorphing items. */
#pragma once

#include "world/state.h"

/* Rolls whether an item stays as it is. */
bool resists_polymorph(struct game *g, const struct item *item);
/* Into a random item of its class, wherever it is. On the floor, it may then join a stack. */
void polymorph_item(struct game *g, struct item *item);
/*
 * What a beam does to an item on the floor: it resists, or changes, or shudders to pieces and perhaps gets up as a
 * golem. The `doer` may be null. Returns whether the hero noticed.
 */
bool polymorph_lying_item(struct game *g, struct item *item, const struct creature *doer);
