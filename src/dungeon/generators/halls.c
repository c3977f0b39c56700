/* An ordinary level whose corridors are widened into halls, with no door and no dark corner. */
#include "dungeon/generators/halls.h"

#include "dungeon/generators/carve.h"
#include "dungeon/generators/corridors.h"
#include "dungeon/generators/rooms.h"
#include "dungeon/generators/walls.h"

static bool is_way(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_CORRIDOR || terrain_at(g, at) == TERRAIN_SECRET_CORRIDOR || is_entrance(g, at);
}

static struct pos inland(struct pos at)
{
    struct room bounds = WITHIN_BORDER;
    return pos_at(clamp(at.x, bounds.low.x, bounds.high.x), clamp(at.y, bounds.low.y, bounds.high.y));
}

static struct area widened_ways(const struct game *g)
{
    struct area halls = {0};
    EACH_SQUARE (at) {
        if (!is_way(g, at)) {
            continue;
        }
        area_add(&halls, inland(at));
        EACH_SIDE (side) {
            area_add(&halls, inland(step_toward(at, side)));
        }
    }
    return halls;
}

/* What the widening has all but cut off from the rest of its wall. */
static bool is_stub(const struct game *g, struct pos at)
{
    int open = 0;
    EACH_SIDE (side) {
        open += terrain_at(g, step_toward(at, side)) == TERRAIN_FLOOR;
    }
    return open >= 3 && terrain_at(g, at) != TERRAIN_FLOOR;
}

void lay_halls(struct game *g, struct sketch *sketch)
{
    place_rooms(g);
    join_rooms(g, &g->level->rooms);
    struct area halls = widened_ways(g);
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_FLOOR) {
            area_add(&sketch->marks[MARK_ROOMS], at);
        } else {
            *cell_at(g, at) = (struct cell){.terrain = area_has(&halls, at) ? TERRAIN_FLOOR : TERRAIN_ROCK};
        }
    }
    EACH_SQUARE (at) {
        struct cell *cell = cell_at(g, at);
        cell->terrain = is_stub(g, at) ? TERRAIN_FLOOR : cell->terrain;
        cell->lit = true;
        if (cell->terrain == TERRAIN_FLOOR && !area_has(&sketch->marks[MARK_ROOMS], at)) {
            area_add(&sketch->marks[MARK_GROUND], at);
        }
    }
    wall_in(g, WHOLE_MAP);
}
