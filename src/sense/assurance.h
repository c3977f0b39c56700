/* Which of the hero's properties they know that they have. */
#pragma once

#include "world/state.h"

/* Whether a source other than an item gives it, in a way that the hero was told of. */
bool source_known_to_give(const struct game *g, enum source source, enum property property);
/* Whether a carried item gives it, going by what the hero knows of that. */
bool item_known_to_give(const struct game *g, const struct item *item, enum property property);
/* Whether they have it, and know of some source. */
bool hero_is_assured_of(const struct game *g, enum property property);
