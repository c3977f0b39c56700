/* What the look of a creature says about how to treat it. */
#pragma once

#include "view.h"

static inline bool seems_hostile(const struct creature_view *creature)
{
    return !creature->is_hero && !creature->tame && !creature->peaceful;
}

/* It is asleep, or of a kind that hardly moves. */
bool stays_put(const struct creature_view *creature);
/* It is hostile and awake, and not of a kind that only ever answers a blow. */
bool seems_menacing(const struct creature_view *creature);
/* It is that, and gets about. */
bool seems_on_the_prowl(const struct creature_view *creature);
/* Its kind does harm to whoever strikes or kills it. */
bool punishes_touch(const struct creature_view *creature);

/* The nearest that passes a test; false if there is none. */
bool nearest_creature(const struct game *g, bool (*test)(const struct creature_view *creature),
                      struct creature_view *nearest);
