/* The hero's level as sets of squares, and ways across it. */
#pragma once

#include "base/area.h"
#include "base/distances.h"
#include "ui/changes.h"
#include "view.h"

struct ground {
    const struct game *g;
    int place;
    struct changes changes;
    struct area unknown;
    struct area hollow;   /* no wall: it could be crossed, but for what is there */
    struct area safe;     /* and nothing is, that the hero would have to push, unlock, swim or risk */
    struct area risky;    /* a trap, a boat or a square of a minefield: only for one who asks to go just there */
    struct area excluded; /* by the player */
    struct area doorways, shop_floor, features;
    struct area unseen; /* though it is on the map */
    struct area finds;  /* of items that are worth a look */
    struct area fumes;  /* as last seen */
    struct area beset;  /* likewise, by whoever is not going to move aside */
    struct area crowd;  /* the part of that which is beside the hero now */
};

/* Brings it up to date. Only the squares that have changed are looked at, unless it is done `afresh`. */
void ground_survey(struct ground *ground, const struct game *g, bool afresh);

/* The floors of shops, and their doors. */
struct area ground_shops(const struct ground *ground);
/*
 * Where the hero may walk on the way to a target, which may be NOWHERE. The `hopeful` count on fumes having cleared,
 * and creatures having moved, wherever they cannot tell.
 */
struct area ground_open(const struct ground *ground, struct pos target, bool hopeful);

/* Measures the way through open squares to the nearest goal, as far out as the hero. False if there is none. */
bool ground_measure(const struct ground *ground, const struct area *open, const struct area *goals,
                    struct distances *route);
/* A step along it, or none. */
enum direction ground_descend(const struct ground *ground, const struct area *open, const struct distances *route);
/* Of the squares that the hero can hope to reach, the one that lies closest to a target. */
struct pos ground_nearest(const struct ground *ground, struct pos target);
