/* What the hero can tell of an item's weight. */
#pragma once

#include "world/state.h"

/* Gives nothing away: an unknown kind weighs what most of its look do, and only known contents count. */
int apparent_weight(const struct game *g, const struct item *item);
