/* The random streams of a seed that make the dungeon. Stream 0 is the stream of play. */
#pragma once

#include "world/state.h"

static inline struct rng graph_stream(const struct game *g)
{
    return rng_start(g->birth.seed, 1);
}

static inline struct rng terrain_stream_of(const struct game *g, int place)
{
    return rng_start(g->birth.seed, 2 * (uint64_t)place);
}

static inline struct rng terrain_stream(const struct game *g)
{
    return terrain_stream_of(g, g->place);
}

/* A level's terrain is all made before its contents, which depend on the hero and so must not sway it. */
static inline void begin_terrain(struct game *g)
{
    g->rng = terrain_stream(g);
}

static inline void begin_contents(struct game *g)
{
    g->rng = rng_start(g->birth.seed, 2 * (uint64_t)g->place + 1);
}
