/* Laying out caverns, bare or built in. */
#include "dungeon/generators/cavern.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/cave.h"
#include "dungeon/generators/veins.h"
#include "dungeon/generators/walls.h"
#include "world/chance.h"

enum { MOST_BUILDINGS = 16, TRIES_FOR_A_PLOT = 200, WIDENINGS = 3 };
/* A building has a wall and then a street all round, and two may share a street. */
enum { PLOT_MARGIN = 2, BETWEEN_FLOORS = 4 };

static bool is_open(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_FLOOR;
}

static void open_up(struct game *g, const struct area *area)
{
    lay_terrain(g, area_overlap(room_area(WITHIN_BORDER), area), TERRAIN_FLOOR);
}

/* Whether the open squares around it fall into more than one run. */
static bool is_pass(const struct game *g, struct pos at)
{
    int runs = 0;
    EACH_COMPASS_POINT (direction) {
        runs += is_open(g, step_toward(at, direction)) && !is_open(g, step_toward(at, direction_turned(direction, 1)));
    }
    return is_open(g, at) && runs > 1;
}

static void widen_passes(struct game *g)
{
    struct area passes = {0};
    EACH_SQUARE_OF (at, WITHIN_BORDER) {
        area_add(&passes, is_pass(g, at) ? at : NOWHERE);
    }
    struct area widened = area_grown(&passes, DIRECTION_NONE);
    open_up(g, &widened);
}

static bool is_free_plot(struct room floor, const struct room *taken, int count)
{
    struct room plot = room_grown(floor, BETWEEN_FLOORS - 1, BETWEEN_FLOORS - 1);
    for (const struct room *other = taken; other < taken + count; other++) {
        if (plot.low.x <= other->high.x && other->low.x <= plot.high.x && plot.low.y <= other->high.y &&
            other->low.y <= plot.high.y) {
            return false;
        }
    }
    return true;
}

/* The search starts in the middle of the map, so that a town holds together, and widens until there is room. */
static struct room find_plot(struct game *g, const struct building_def *def, const struct room *taken, int count)
{
    struct room ground = room_grown(WITHIN_BORDER, -PLOT_MARGIN, -PLOT_MARGIN);
    for (int tries = 0;; tries++) {
        struct pos size = {0};
        size.x = (int16_t)roll(g, def->width);
        size.y = (int16_t)roll(g, def->height);
        int inset = def->central ? max(0, TRIES_FOR_A_PLOT - tries) * MAP_WIDTH / 3 / TRIES_FOR_A_PLOT : 0;
        int x = random_between(g, ground.low.x + inset, ground.high.x + 1 - size.x - inset);
        int y = random_between(g, ground.low.y, ground.high.y + 1 - size.y);
        struct room floor = room_sized(pos_at(x, y), size);
        if (is_free_plot(floor, taken, count)) {
            return floor;
        }
    }
}

static void erect(struct game *g, const struct building_def *def, struct room floor, struct sketch *sketch)
{
    struct room *room = carve_room(g, floor, def->lit);
    enum direction side = random_side(g);
    struct cell *door = cell_at(g, random_wall_square(g, floor, side));
    door->terrain = TERRAIN_CLOSED_DOOR;
    door->locked = def->locked;
    room->kind = def->kind;
    room->trade = def->trade;
    if (def->altar) {
        cell_at(g, room_center(floor))->terrain = TERRAIN_ALTAR;
        cell_at(g, room_center(floor))->alignment = def->altar;
    }
    struct area inside = room_area(floor);
    sketch->marks[def->mark] = area_union(sketch->marks[def->mark], &inside);
}

static void lay_out(struct game *g, enum generator generator, struct sketch *sketch)
{
    const struct building_def *defs[MOST_BUILDINGS];
    struct room floors[MOST_BUILDINGS];
    int count = 0;
    grow_cave(g, TERRAIN_FLOOR, TERRAIN_ROCK, true);
    for (const struct building_def *def = building_defs; def < building_defs + BUILDING_COUNT; def++) {
        for (int i = def->of == generator ? max(1, roll(g, def->count)) : 0; i > 0 && count < MOST_BUILDINGS; i--) {
            defs[count] = def;
            floors[count] = find_plot(g, def, floors, count);
            struct room plot = room_grown(floors[count++], PLOT_MARGIN + 1, PLOT_MARGIN);
            struct area cleared = room_area(plot);
            open_up(g, &cleared);
        }
    }
    join_caves(g, TERRAIN_FLOOR);
    for (int i = 0; i < WIDENINGS; i++) {
        widen_passes(g);
    }
    for (int i = 0; i < count; i++) {
        erect(g, defs[i], floors[i], sketch);
    }
    sketch->marks[MARK_GROUND] = floor_outside_rooms(g);
    wall_in(g, WHOLE_MAP);
}

void lay_cavern(struct game *g, struct sketch *sketch)
{
    lay_out(g, GENERATOR_CAVERN, sketch);
}

void lay_town(struct game *g, struct sketch *sketch)
{
    lay_out(g, GENERATOR_TOWN, sketch);
}

void lay_delving(struct game *g, struct sketch *sketch)
{
    lay_out(g, GENERATOR_DELVING, sketch);
}

void stock_cavern(struct game *g, struct sketch *sketch)
{
    (void)sketch;
    lay_rich_veins(g);
}
