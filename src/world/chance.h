/* Drawing from the game's random stream. Never draw twice in one expression: C leaves the order open. */
#pragma once

#include "base/area.h"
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

/* About `usual`, but now and then many times more, or as many times less. */
static inline int roll_wildly(struct game *g, int usual)
{
    enum { SCALE = 1000, MOST_TIMES = 5, FURTHER_ODDS = 4 };
    int times = 1;
    while (times < MOST_TIMES && one_in(g, FURTHER_ODDS)) {
        times++;
    }
    int factor = times * (SCALE + random_below(g, SCALE));
    return one_in(g, 2) ? usual * factor / SCALE : usual * SCALE / factor;
}

static inline enum direction random_compass_point(struct game *g)
{
    return (enum direction)(NORTH + random_below(g, COMPASS_POINTS));
}

/* NOWHERE if it is empty. */
static inline struct pos random_square_of(struct game *g, const struct area *area)
{
    return area_nth(area, random_below(g, area_count(area)));
}

/* Picks `wanted` of the `left` that go by, each as likely as another. */
struct draw {
    int wanted, left;
};

/* Asked once of each, as it goes by. */
static inline bool is_drawn(struct game *g, struct draw *draw)
{
    bool drawn = chance(g, draw->wanted, draw->left--);
    draw->wanted -= drawn;
    return drawn;
}
