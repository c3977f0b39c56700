/* Drawing from the game's random stream. Never draw twice in one expression: C leaves the order open. */
#pragma once

#include "world/state.h"

/* From 0 to limit - 1. */
static inline int random_below(struct game *g, int limit)
{
    return rng_below(&g->rng, limit);
}

static inline int random_between(struct game *g, int least, int most)
{
    return least + random_below(g, most - least + 1);
}

/* From 1 to `sides`. */
static inline int roll_die(struct game *g, int sides)
{
    return 1 + random_below(g, sides);
}

static inline int roll(struct game *g, struct dice dice)
{
    return rng_roll(&g->rng, dice);
}

static inline bool one_in(struct game *g, int odds)
{
    return random_below(g, odds) == 0;
}

/* True `times` in `out_of`. */
static inline bool chance(struct game *g, int times, int out_of)
{
    return random_below(g, out_of) < times;
}

static inline enum direction random_compass_point(struct game *g)
{
    return (enum direction)(NORTH + random_below(g, COMPASS_POINTS));
}
