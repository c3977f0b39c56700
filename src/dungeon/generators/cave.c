/* Growing caves with a cellular automaton, and joining them up. */
#include "dungeon/generators/cave.h"

#include "base/distances.h"
#include "dungeon/generators/carve.h"
#include "world/chance.h"

/* A square is open in the next round if this many of the nine in and around it are. */
enum { OPEN_PERCENT = 53, MAJORITY = 5, ROUGH_ROUNDS = 1, SMOOTH_ROUNDS = 3 };

static struct area next_round(const struct area *open)
{
    struct area next = {0};
    EACH_SQUARE_OF (at, WITHIN_BORDER) {
        int count = area_has(open, at);
        EACH_COMPASS_POINT (direction) {
            count += area_has(open, step_toward(at, direction));
        }
        if (count >= MAJORITY) {
            area_add(&next, at);
        }
    }
    return next;
}

void grow_cave(struct game *g, enum terrain open, enum terrain around, bool smoothed)
{
    struct area cave = {0};
    EACH_SQUARE_OF (at, WITHIN_BORDER) {
        if (chance(g, OPEN_PERCENT, 100)) {
            area_add(&cave, at);
        }
    }
    for (int rounds = smoothed ? SMOOTH_ROUNDS : ROUGH_ROUNDS; rounds > 0; rounds--) {
        cave = next_round(&cave);
    }
    EACH_SQUARE (at) {
        cell_at(g, at)->terrain = area_has(&cave, at) ? open : around;
    }
}

static bool stays_in(const void *area, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && area_has(area, from);
}

/* The open square nearest to the part that is joined up, and yet outside it; or NOWHERE. */
static struct pos nearest_stray(const struct area *cave, const struct distances *from_joined)
{
    struct pos nearest = NOWHERE;
    EACH_SQUARE_IN (at, cave) {
        if (distances_at(from_joined, at) > 0 && distances_at(from_joined, at) < distances_at(from_joined, nearest)) {
            nearest = at;
        }
    }
    return nearest;
}

void join_caves(struct game *g, enum terrain open)
{
    struct area cave = {0};
    struct area diggable = {0};
    struct area joined = {0};
    struct distances map;
    EACH_SQUARE_OF (at, WITHIN_BORDER) {
        area_add(&diggable, at);
        if (terrain_at(g, at) == open) {
            area_add(&cave, at);
        }
    }
    for (struct pos stray = area_next(&cave, NOWHERE); on_map(stray);) {
        area_add(&joined, stray);
        distances_measure(&map, &joined, MAP_SQUARES, stays_in, &cave);
        EACH_SQUARE_IN (at, &cave) {
            if (distances_at(&map, at) != UNREACHED) {
                area_add(&joined, at);
            }
        }
        distances_measure(&map, &joined, MAP_SQUARES, stays_in, &diggable);
        stray = nearest_stray(&cave, &map);
        for (struct pos at = stray; on_map(at) && distances_at(&map, at) > 0;) {
            cell_at(g, at)->terrain = open;
            area_add(&cave, at);
            at = step_toward(at, distances_descend(&map, at, stays_in, &diggable));
        }
    }
}
