/* Carrying out the orders of a .des level that make terrain. */
#include "base/distances.h"
#include "dungeon/des/builder.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/maze.h"
#include "dungeon/generators/walls.h"
#include "rules/terrain/drawbridge.h"
#include "world/chance.h"

enum { DOOR_TRIES = 100 };

void build_walls(struct builder *builder, const struct des_order *order)
{
    (void)order;
    wall_in(builder->g, builder->frame->bounds);
}

void build_non_diggable(struct builder *builder, const struct des_order *order)
{
    struct area squares = squares_of(order->area);
    EACH_SQUARE_IN (at, &squares) {
        cell_at(builder->g, at)->undiggable = true;
    }
}

void build_non_passwall(struct builder *builder, const struct des_order *order)
{
    struct area squares = squares_of(order->area);
    EACH_SQUARE_IN (at, &squares) {
        cell_at(builder->g, at)->unphasable = true;
    }
}

static bool floods(const void *context, struct pos from, struct pos to)
{
    const struct builder *builder = context;
    return terrain_at(builder->g, from) == terrain_at(builder->g, to) && !area_has(&builder->boundaries, from);
}

/* Light reaches the walls, but darkness leaves them to whatever is on their other side. */
static void set_lighting(struct game *g, struct room floor, bool lit)
{
    struct room reach = room_grown(floor, lit, lit);
    EACH_SQUARE_OF (at, reach) {
        cell_at(g, at)->lit = lit || terrain_at(g, at) == TERRAIN_LAVA;
    }
}

/* Lights the squares that a flood from `source` reaches, and returns them as a room. */
static struct room flood_region(struct builder *builder, struct pos source, bool lit, bool listed)
{
    struct game *g = builder->g;
    struct room region = {.low = source, .high = source, .patch = (uint8_t)(g->level->rooms.count % UINT8_MAX + 1)};
    struct distances flood;
    distances_to(&flood, source, floods, builder);
    EACH_SQUARE (at) {
        if (distances_at(&flood, at) != UNREACHED) {
            set_lighting(g, room_of_one(at), lit);
            cell_at(g, at)->patch = listed ? region.patch : cell_at(g, at)->patch;
            room_take_in(&region, at);
        }
    }
    return region;
}

/* The least rectangle that holds it. */
static struct room bounds_of(struct des_area area)
{
    if (!area.squares) {
        return area.rectangle;
    }
    struct room bounds = room_of_one(area_nth(area.squares, 0));
    EACH_SQUARE_IN (at, area.squares) {
        room_take_in(&bounds, at);
    }
    return bounds;
}

void build_region(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    bool lit = order->lit == DES_RANDOM ? random_lighting(g) : order->lit;
    bool listed = order->type.kind || order->type.unfilled;
    struct room floor = bounds_of(order->area);
    if (!on_map(floor.low)) {
        return;
    }
    if (order->irregular) {
        floor = flood_region(builder, floor.low, lit, listed);
    } else {
        set_lighting(g, floor, lit);
    }
    if (listed) {
        give_type(list_room(g, floor), order->type);
    }
}

static void hang_door(struct game *g, struct pos at, int state, bool secret)
{
    static const enum terrain terrains[DOOR_STATES] = {[DOOR_OPEN] = TERRAIN_OPEN_DOOR,
                                                       [DOOR_CLOSED] = TERRAIN_CLOSED_DOOR,
                                                       [DOOR_LOCKED] = TERRAIN_CLOSED_DOOR,
                                                       [DOOR_EMPTY] = TERRAIN_DOORWAY,
                                                       [DOOR_BROKEN] = TERRAIN_BROKEN_DOOR};
    if (state == DES_RANDOM) {
        state = random_below(g, DOOR_STATES);
    }
    cell_at(g, at)->terrain = secret ? TERRAIN_SECRET_DOOR : terrains[state];
    cell_at(g, at)->locked = state == DOOR_LOCKED;
}

void build_door(struct builder *builder, const struct des_order *order)
{
    struct pos at = order_square(builder, order, is_entrance);
    if (on_map(at)) {
        hang_door(builder->g, at, order->door, terrain_at(builder->g, at) == TERRAIN_SECRET_DOOR);
    }
}

/* A subroom's door must not be cut in a wall that it shares with its parent, where it would lead to rock. */
static bool suits_door(const struct builder *builder, struct pos at, enum direction side)
{
    const struct game *g = builder->g;
    struct pos beyond = step_toward(at, side);
    return terrain_at(g, at) == TERRAIN_WALL && !beside_entrance(g, at) && !square_is(g, beyond, FOOTING_WALL) &&
           (builder->frame->part->kind == PART_ROOM || !square_is(g, beyond, FOOTING_SOLID));
}

void build_room_door(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    struct room room = builder->frame->bounds;
    for (int tries = 0; tries < DOOR_TRIES; tries++) {
        enum direction side = order->side == DES_RANDOM ? random_side(g) : (enum direction)order->side;
        struct pos at = order->offset == DES_RANDOM
                            ? random_wall_square(g, room, side)
                            : wall_square(room, side, min(order->offset, wall_length(room, side) - 1));
        if (order->offset != DES_RANDOM || suits_door(builder, at, side)) {
            hang_door(g, at, order->door, order->secret == DES_RANDOM ? one_in(g, 2) : order->secret);
            return;
        }
    }
}

enum alignment settle_alignment(struct builder *builder, struct des_value wanted)
{
    struct game *g = builder->g;
    int value = settle(builder, wanted);
    int own = (int)g->birth.character.alignment;
    int choices = ALIGNMENT_COUNT - 1;
    if (value == DES_NONCOALIGNED) {
        return 1 + (own + random_below(g, choices - 1)) % choices;
    }
    return value == DES_RANDOM ? roll_die(g, choices) : value == DES_COALIGNED ? own : value;
}

void build_altar(struct builder *builder, const struct des_order *order)
{
    struct pos at = order_square(builder, order, is_clear_ground);
    if (!on_map(at) || link_at(builder->g, at)) {
        return;
    }
    cell_at(builder->g, at)->terrain = TERRAIN_ALTAR;
    cell_at(builder->g, at)->alignment = settle_alignment(builder, order->alignment);
    int kind = order->altar == DES_RANDOM ? random_between(builder->g, ALTAR_PLAIN, ALTAR_SHRINE) : order->altar;
    struct room *room = room_at(builder->g, at);
    if (room && room->kind == ROOM_TEMPLE && kind != ALTAR_PLAIN) {
        room->unfilled = false;
        room->sanctum = kind == ALTAR_SANCTUM;
    }
}

void build_feature(struct builder *builder, const struct des_order *order)
{
    struct pos at = order_square(builder, order, is_clear_ground);
    if (on_map(at) && !square_is(builder->g, at, FOOTING_FEATURE)) {
        cell_at(builder->g, at)->terrain = order->terrain;
    }
}

void build_drawbridge(struct builder *builder, const struct des_order *order)
{
    struct game *g = builder->g;
    struct pos span = order_square(builder, order, is_clear_ground);
    struct pos gate = step_toward(span, order->side);
    if (on_map(span) && terrain_at(g, gate) == TERRAIN_WALL && !link_at(g, span)) {
        build_bridge(g, span, gate, order->door == DES_RANDOM ? one_in(g, 2) : order->door == DOOR_OPEN);
    }
}

void build_maze(struct builder *builder, const struct des_order *order)
{
    struct pos at = order_square(builder, order, is_clear_ground);
    if (on_map(at)) {
        walk_maze(builder->g, at, order->side);
        set_add(here(builder->g)->traits, LEVEL_MAZE);
    }
}
