/* Laying out hollows: a chamber at one end, thin caves that join nothing, and dikes of basalt between them. */
#include "dungeon/generators/hollows.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "rules/spawn/mkobj.h"
#include "world/chance.h"

enum { SMALLEST_CAVE = 17, LARGEST_CAVE = 23, MOST_NEIGHBORS = 3, CAVE_STEPS = 150, CAVE_TRIES = 90, BEND_ODDS = 2 };
enum { DIKES = 12, DIKE_TRIES = 80, SHORTEST_DIKE = 3, LONGEST_DIKE = 7, DIKE_LEAN = 2, DIKE_MARGIN = 12 };
enum { CHAMBER_INSET = 5, LAIR_DISTANCE = 32, BURIED_GEMS = 30 };

/* From the end at which the chamber is, so many columns in and onward. */
static struct area columns_from(bool western, int column)
{
    return area_rectangle(pos_at(western ? column : 1, 0),
                          pos_at(western ? MAP_WIDTH - 1 : MAP_WIDTH - column, MAP_HEIGHT - 1));
}

static int neighbors_in(const struct area *cave, struct pos at)
{
    int count = 0;
    EACH_COMPASS_POINT (way) {
        count += area_has(cave, step_toward(at, way));
    }
    return count;
}

/* A crack wanders, and will not widen what it has opened already. It is empty if it ends too small or too fat. */
static struct area crack_from(struct game *g, struct pos at, const struct area *room)
{
    struct area cave = {0};
    enum direction way = random_side(g);
    int wanted = random_between(g, SMALLEST_CAVE, LARGEST_CAVE);
    for (int steps = 0; steps < CAVE_STEPS && wanted > 0; steps++) {
        struct pos next = step_toward(at, way);
        bool fresh = !area_has(&cave, next);
        bool open = area_has(room, next) && (!fresh || neighbors_in(&cave, next) <= MOST_NEIGHBORS);
        if (open) {
            area_add(&cave, next);
            wanted -= fresh;
            at = next;
        }
        if (!open || one_in(g, BEND_ODDS)) {
            way = one_in(g, 2) ? random_side(g) : one_in(g, 2) ? EAST : WEST;
        }
    }
    struct area rim = area_outline(&cave);
    return wanted == 0 && area_count(&rim) == area_count(&cave) ? cave : (struct area){0};
}

/* What is left of `room` two squares clear of a cave. */
static struct area clear_of(struct area room, const struct area *cave)
{
    struct area near = area_widened(*cave, 2);
    return area_without(room, &near);
}

/* No two touch, and none is long, so they shut nothing in. */
static void lay_dikes(struct game *g, const struct area *hollow)
{
    struct area taken = *hollow;
    for (int tries = 0, laid = 0; tries < DIKE_TRIES && laid < DIKES; tries++) {
        int length = random_between(g, SHORTEST_DIKE, LONGEST_DIKE);
        int x = random_between(g, DIKE_MARGIN, MAP_WIDTH - DIKE_MARGIN);
        int y = random_below(g, MAP_HEIGHT - length);
        struct area dike = area_line(pos_at(x, y), pos_at(x + random_between(g, -DIKE_LEAN, DIKE_LEAN), y + length));
        if (!areas_meet(&dike, &taken)) {
            struct area near = area_grown(&dike, DIRECTION_NONE);
            taken = area_union(taken, &near);
            lay_terrain(g, dike, TERRAIN_BASALT);
            laid++;
        }
    }
}

void lay_hollows(struct game *g, struct sketch *sketch)
{
    bool western = one_in(g, 2);
    struct pos center =
        pos_at(western ? CHAMBER_INSET : MAP_WIDTH - CHAMBER_INSET, random_between(g, 3, MAP_HEIGHT - 4));
    struct area chamber = area_ellipse(center, 2, 2);
    struct area far_quarter = columns_from(western, MAP_WIDTH * 3 / 4 + 1);
    struct area room = clear_of(room_area(WITHIN_BORDER), &chamber);
    struct area caves = {0};
    for (int tries = 0; tries < CAVE_TRIES || area_count(&caves) == 0; tries++) {
        /* The first is where the way on must be. */
        struct area site = area_count(&caves) == 0 ? area_overlap(room, &far_quarter) : room;
        struct area cave = crack_from(g, random_square_of(g, &site), &site);
        if (area_count(&cave) > 0) {
            caves = area_union(caves, &cave);
            room = clear_of(room, &cave);
        }
    }
    struct area hollow = area_union(caves, &chamber);
    lay_terrain(g, hollow, TERRAIN_FLOOR);
    lay_dikes(g, &hollow);
    sketch->marks[MARK_ENTRY] = chamber;
    sketch->marks[MARK_GROUND] = caves;
    sketch->marks[MARK_EXIT] = area_overlap(far_quarter, &caves);
    sketch->marks[MARK_LAIR] = area_overlap(columns_from(western, CHAMBER_INSET + LAIR_DISTANCE), &caves);
}

void stock_hollows(struct game *g, struct sketch *sketch)
{
    (void)sketch;
    struct area rock = squares_of_terrain(g, TERRAIN_ROCK);
    for (int i = 0; i < BURIED_GEMS; i++) {
        struct pos at = random_square_of(g, &rock);
        item_bury(g, make_item(g, random_object(g, CLASS_GEM)), at);
    }
}
