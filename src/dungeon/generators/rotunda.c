/* Laying out a round room, and finding space in it for an illusion. */
#include "dungeon/generators/rotunda.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/walls.h"
#include "dungeon/madness.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

/* A square is about twice as tall as it is wide. */
enum { HALF_WIDTH = 12, HALF_HEIGHT = 6, STAIRS_INSET = 2 };
/* An onward stair is at least this many quarters as far off as it could be. */
enum { LEAST_QUARTERS = 3 };

static struct pos center_of_room(void)
{
    return pos_at(MAP_WIDTH / 2 - 1, MAP_HEIGHT / 2);
}

static struct area round_floor(void)
{
    return area_ellipse(center_of_room(), HALF_WIDTH, HALF_HEIGHT);
}

void lay_rotunda(struct game *g, struct sketch *sketch)
{
    struct area floor = round_floor();
    struct area bright = area_grown(&floor, DIRECTION_NONE);
    EACH_SQUARE (at) {
        struct cell *cell = cell_at(g, at);
        cell->terrain = area_has(&floor, at) ? TERRAIN_FLOOR : TERRAIN_ROCK;
        cell->undiggable = cell->unphasable = !area_has(&floor, at);
        cell->lit = area_has(&bright, at);
    }
    wall_in(g, WHOLE_MAP);
    struct area inner = area_ellipse(center_of_room(), HALF_WIDTH - STAIRS_INSET, HALF_HEIGHT - STAIRS_INSET);
    struct area ring = area_outline(&inner);
    struct pos entry = random_square_of(g, &ring);
    sketch->marks[MARK_GROUND] = floor;
    sketch->marks[MARK_ENTRY] = area_at(entry);
    sketch->marks[MARK_EXIT] = area_at(mirrored(entry, center_of_room()));
}

void stock_rotunda(struct game *g, struct sketch *sketch)
{
    (void)sketch;
    inscribe_stairs(g);
}

/* Where the illusion is seen from. */
static struct pos viewpoint(struct game *g, struct sketch *sketch)
{
    if (hero_is_about(g)) {
        return g->you->at;
    }
    lay_rotunda(g, sketch);
    return area_nth(&sketch->marks[MARK_ENTRY], 0);
}

static struct area vacant_floor(const struct game *g, struct pos entry)
{
    struct area vacant = round_floor();
    EACH_SQUARE_IN (at, &vacant) {
        bool bare = terrain_at(g, at) == TERRAIN_FLOOR && !cell_at(g, at)->trap && !top_item_at(g, at);
        area_remove(&vacant, bare && !creature_at(g, at) && !same_pos(at, entry) ? NOWHERE : at);
    }
    return vacant;
}

static bool is_easy_step(const void *context, struct pos from, struct pos to)
{
    return !square_is(context, from, FOOTING_SOLID) && !is_squeeze(context, from, to);
}

/* One of the vacant squares that are as long a walk away as there is time for. */
static struct pos choose_exit(struct game *g, const struct distances *map, const struct area *vacant)
{
    int spare = steps_to_spare(g);
    int most = 0;
    EACH_SQUARE_IN (at, vacant) {
        most = distances_at(map, at) <= spare ? max(most, distances_at(map, at)) : most;
    }
    int least = most == spare ? most : most * LEAST_QUARTERS / 4;
    struct area choice = {0};
    EACH_SQUARE_IN (at, vacant) {
        area_add(&choice, distances_at(map, at) >= least && distances_at(map, at) <= most ? at : NOWHERE);
    }
    return random_square_of(g, &choice);
}

static void mark_out(struct game *g, struct sketch *sketch, struct pos entry)
{
    struct area *marks = sketch->marks;
    struct area vacant = vacant_floor(g, entry);
    struct distances map;
    marks[MARK_ENTRY] = area_at(entry);
    distances_measure(&map, &marks[MARK_ENTRY], MAP_SQUARES, is_easy_step, g);
    struct pos exit = choose_exit(g, &map, &vacant);
    marks[MARK_EXIT] = area_at(exit);
    area_remove(&vacant, exit);

    /* With the corners of its diagonals, so that nothing beside it makes a squeeze. */
    struct area route = {0};
    for (struct pos at = exit; on_map(at) && !same_pos(at, entry);) {
        struct pos next = step_toward(at, distances_descend(&map, at, is_easy_step, g));
        area_add(&route, next);
        area_add(&route, pos_at(at.x, next.y));
        area_add(&route, pos_at(next.x, at.y));
        at = next;
    }
    marks[MARK_ROUTE] = area_overlap(route, &vacant);
    marks[MARK_BESIDE] = area_overlap(area_grown(&marks[MARK_ENTRY], DIRECTION_NONE), &vacant);
    marks[MARK_GROUND] = area_without(area_without(vacant, &route), &marks[MARK_BESIDE]);
}

void lay_figment(struct game *g, struct sketch *sketch)
{
    mark_out(g, sketch, viewpoint(g, sketch));
}

/* Takes a passage out of `bars`, by steps of two, to every square of `unvisited` that it can reach. */
static void thread_passage(struct game *g, struct pos at, struct area *unvisited, struct area *bars)
{
    area_remove(unvisited, at);
    area_remove(bars, at);
    for (;;) {
        enum direction way = DIRECTION_NONE;
        int seen = 0;
        EACH_SIDE (side) {
            way = area_has(unvisited, step_toward(step_toward(at, side), side)) && one_in(g, ++seen) ? side : way;
        }
        if (!way) {
            return;
        }
        struct pos between = step_toward(at, way);
        area_remove(bars, between);
        thread_passage(g, step_toward(between, way), unvisited, bars);
    }
}

void lay_cage(struct game *g, struct sketch *sketch)
{
    struct pos entry = viewpoint(g, sketch);
    struct area unvisited = round_floor();
    struct area bars = vacant_floor(g, entry);
    thread_passage(g, entry, &unvisited, &bars);
    lay_terrain(g, bars, TERRAIN_IRON_BARS);
    mark_out(g, sketch, entry);
}
