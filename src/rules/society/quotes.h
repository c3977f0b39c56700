/* Noting what shops ask and offer for unknown things, and which kinds would fetch the same. */
#pragma once

#include "world/state.h"

/* The price of an item that is for sale, and of whatever the hero knows to be inside it. */
void note_asking_price(struct game *g, const struct item *item);
/* A bid for one stack, which is `percent` of the keeper's full offer. */
void note_offer(struct game *g, const struct creature *keeper, const struct item *item, int64_t bid, int percent);
