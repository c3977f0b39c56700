/* Building a level from what the reader made of its file. */
#include "dungeon/des/builder.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/furnish.h"
#include "dungeon/generators/walls.h"
#include "dungeon/special/special.h"
#include "dungeon/streams.h"
#include "world/chance.h"

#include <string.h>

int settle(const struct builder *builder, struct des_value value)
{
    return value.shuffled ? builder->registers[value.shuffled].values[value.value] : value.value;
}

bool is_clear_ground(const struct game *g, struct pos at)
{
    return (square_is(g, at, FOOTING_GROUND) || square_is(g, at, FOOTING_OPEN)) && !cell_at(g, at)->trap &&
           !boulder_at(g, at);
}

struct area squares_of(struct des_area area)
{
    if (area.squares) {
        return *area.squares;
    }
    return on_map(area.rectangle.low) ? room_area(area.rectangle) : (struct area){0};
}

/* If none of them passes the test, any will do, as a square that is given outright would. */
static struct pos square_among(struct game *g, const struct area *squares, square_test *suits)
{
    struct area suitable = {0};
    EACH_SQUARE_IN (at, squares) {
        area_add(&suitable, suits(g, at) ? at : NOWHERE);
    }
    const struct area *choice = area_count(&suitable) > 0 ? &suitable : squares;
    return random_square_of(g, choice);
}

struct pos order_square(struct builder *builder, const struct des_order *order, square_test *suits)
{
    struct game *g = builder->g;
    const struct frame *frame = builder->frame;
    if (order->squares) {
        return square_among(g, order->squares, suits);
    }
    int square = settle(builder, order->at);
    if (square != DES_RANDOM) {
        struct pos at = pos_at(frame->bounds.low.x + square % MAP_WIDTH, frame->bounds.low.y + square / MAP_WIDTH);
        if (frame->room) {
            /* A room of random size may have come out smaller than its author hoped. */
            return pos_at(min(at.x, frame->bounds.high.x), min(at.y, frame->bounds.high.y));
        }
        return on_map(at) ? at : NOWHERE;
    }
    struct pos squares[MAP_SQUARES];
    int count = 0;
    EACH_SQUARE_OF (at, frame->bounds) {
        if (suits(g, at) && (!frame->room || room_at(g, at) == frame->room)) {
            squares[count++] = at;
        }
    }
    return count > 0 ? squares[random_below(g, count)] : NOWHERE;
}

static void shuffle_registers(struct builder *builder)
{
    memcpy(builder->registers, builder->level->registers, sizeof builder->registers);
    for (int i = 0; i < builder->level->register_count; i++) {
        int *values = builder->registers[i].values;
        for (int left = builder->registers[i].count; left > 1; left--) {
            int index = random_below(builder->g, left);
            int value = values[index];
            values[index] = values[left - 1];
            values[left - 1] = value;
        }
    }
}

/* Carries out a part's orders of some kinds. */
static void obey(struct builder *builder, const struct frame *frame, enum order_kind first, enum order_kind last)
{
    static order_handler *const handlers[] = {
        [ORDER_WALLIFY] = build_walls,
        [ORDER_REGION] = build_region,
        [ORDER_DOOR] = build_door,
        [ORDER_ROOM_DOOR] = build_room_door,
        [ORDER_DRAWBRIDGE] = build_drawbridge,
        [ORDER_NON_DIGGABLE] = build_non_diggable,
        [ORDER_NON_PASSWALL] = build_non_passwall,
        [ORDER_STAIRS] = build_stairs,
        [ORDER_ALTAR] = build_altar,
        [ORDER_FEATURE] = build_feature,
        [ORDER_MAZEWALK] = build_maze,
        [ORDER_TELEPORT_REGION] = build_teleport_region,
        [ORDER_PORTAL] = build_portal,
        [ORDER_STAIRS_IN_AREA] = build_stairs_in_area,
        [ORDER_TRAP] = build_trap,
        [ORDER_MONSTER] = build_monster,
        [ORDER_OBJECT] = build_object,
        [ORDER_GOLD] = build_gold,
        [ORDER_ENGRAVING] = build_engraving,
    };
    builder->frame = frame;
    for (enum order_kind kind = first; kind <= last && !frame->dropped; kind++) {
        EACH (des_order, order, &frame->queue) {
            if (order->kind == kind && (!order->chance || chance(builder->g, order->chance, 100))) {
                handlers[kind](builder, order);
            }
        }
    }
}

static void obey_all(struct builder *builder, enum order_kind first, enum order_kind last)
{
    for (int i = 0; i < builder->level->parts.count; i++) {
        obey(builder, &builder->frames[i], first, last);
    }
}

/* A map may be drawn over the details of the one before it, but a room's details must wait for its subrooms. */
static void lay_parts(struct builder *builder)
{
    const struct des_level *level = builder->level;
    for (int i = 0; i < level->parts.count; i++) {
        builder->frames[i].part = level->parts.at[i];
        lay_frame(builder, &builder->frames[i]);
        if (!level->of_rooms) {
            unroll(builder, &builder->frames[i]);
            obey(builder, &builder->frames[i], ORDER_WALLIFY, ORDER_FEATURE);
        }
    }
    for (int i = 0; level->of_rooms && i < level->parts.count; i++) {
        unroll(builder, &builder->frames[i]);
        obey(builder, &builder->frames[i], ORDER_WALLIFY, ORDER_FEATURE);
    }
}

const struct des_level *des_choose(struct game *g, const struct des_file *file, const char *name)
{
    const struct des_level *chosen = file->levels.at[0];
    int total = 0;
    EACH (des_level, level, &file->levels) {
        if (level->weight > 0 && (!name || strcmp(des_level_name(level), name) == 0)) {
            total += level->weight;
            chosen = chance(g, level->weight, total) ? level : chosen;
        }
    }
    return chosen;
}

void des_withdraw(struct des_file *file, const struct des_level *level)
{
    EACH (des_level, other, &file->levels) {
        other->weight = other == level ? 0 : other->weight;
    }
}

static struct builder begin_building(struct game *g, const struct des_level *level)
{
    struct builder builder = {.g = g, .level = level};
    builder.frames = scratch(g, (size_t)level->parts.count, sizeof *builder.frames);
    builder.variables = scratch(g, MOST_VARIABLES, sizeof *builder.variables);
    builder.sketch = scratch(g, 1, sizeof *builder.sketch);
    return builder;
}

static void end_building(struct builder *builder)
{
    for (int i = 0; i < builder->level->parts.count; i++) {
        list_free(&builder->frames[i].queue.any);
    }
}

void des_overlay(struct game *g, const struct des_level *level, struct area marks[MARK_COUNT])
{
    struct builder builder = begin_building(g, level);
    shuffle_registers(&builder);
    lay_parts(&builder);
    obey_all(&builder, ORDER_TRAP, ORDER_ENGRAVING);
    for (enum mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
        if (set_has(generator_defs[level->parts.at[0]->generator].marks, mark)) {
            marks[mark] = builder.variables[level->mark_variables[mark]].squares;
        }
    }
    end_building(&builder);
}

void des_build(struct game *g, const struct des_level *level)
{
    struct builder builder = begin_building(g, level);
    set_add_all(here(g)->traits, level->traits);
    replace_string(&here(g)->greeting, level->message.bytes);
    shuffle_registers(&builder);
    fill_level(&builder);
    lay_parts(&builder);
    EACH (des_order, order, &level->passages) {
        build_corridor(&builder, order);
    }
    if (level->corridors) {
        join_outer_rooms(&builder);
    }
    obey_all(&builder, ORDER_MAZEWALK, ORDER_MAZEWALK);
    shape_walls(g);
    obey_all(&builder, ORDER_TELEPORT_REGION, ORDER_STAIRS_IN_AREA);
    place_links(g);
    lay_special_rooms(g);

    begin_contents(g);
    generator_stock(g, level->parts.at[0]->generator, builder.sketch);
    stock_special_rooms(g);
    obey_all(&builder, ORDER_TRAP, ORDER_ENGRAVING);
    stock_open_maze(&builder);
    end_building(&builder);
}
