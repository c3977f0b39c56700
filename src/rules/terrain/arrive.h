/* What happens on reaching a square. */
#pragma once

#include "world/state.h"

/* After any creature steps, lands or is put there: water, lava, traps. */
void arrive(struct game *g, struct creature *creature);

bool swallows_boulder(const struct game *g, struct pos at);
/* An item, from wherever it was, comes to rest there, or sinks, or fills a pit. */
void item_lands(struct game *g, struct item *item, struct pos at);
