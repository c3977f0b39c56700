/* For the view itself: words for the hero's standing. */
#pragma once

#include "world/state.h"

/* The name of the hero's god, or "nobody". */
const char *master_of(const struct game *g);

/* "record -1, abuse, a sin". */
void add_consequences(const struct reckoning *line, struct text *out);
