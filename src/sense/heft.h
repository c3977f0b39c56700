/* What an item weighs to whoever lifts it, and what the hero can tell of that. */
#pragma once

#include "world/state.h"

/* Gives nothing away: an unknown kind weighs what most of its look do, and only known contents count. */
int apparent_weight(const struct game *g, const struct item *item);
/* Its true weight, as a load or a missile: a round boulder is nothing to one who throws them. */
int felt_weight(const struct game *g, const struct creature *creature, const struct item *item);
