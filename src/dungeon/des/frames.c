/* Laying down a .des level's background, maps and rooms. */
#include "dungeon/des/builder.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/cave.h"
#include "dungeon/generators/maze.h"
#include "dungeon/generators/walls.h"
#include "world/chance.h"

enum { ROOM_TRIES = 200, SUBROOM_MARGIN = 3 };

static void fill_with_cave(struct game *g, const struct des_cave *cave)
{
    bool lit = cave->lit == DES_RANDOM ? one_in(g, 2) : cave->lit;
    grow_cave(g, cave->foreground, cave->background, cave->smoothed);
    if (cave->joined) {
        join_caves(g, cave->foreground);
    }
    if (cave->walled) {
        wall_in(g, WHOLE_MAP);
    }
    EACH_SQUARE (at) {
        struct cell *cell = cell_at(g, at);
        cell->lit = cell->terrain == TERRAIN_LAVA || (lit && cell->terrain != TERRAIN_ROCK);
    }
}

void fill_level(struct builder *builder)
{
    const struct des_level *level = builder->level;
    if (level->cave.foreground) {
        fill_with_cave(builder->g, &level->cave);
    } else if (!level->fill) {
        lay_maze_grid(builder->g);
    } else {
        struct room filled = {.low = {2, 0}, .high = {MAP_WIDTH - 2, MAP_HEIGHT - 1}};
        EACH_SQUARE_OF (at, filled) {
            cell_at(builder->g, at)->terrain = level->fill;
            cell_at(builder->g, at)->lit = level->fill == TERRAIN_LAVA;
        }
    }
}

static void draw_map(struct builder *builder, const struct des_part *map)
{
    const char *character = map->drawing.bytes;
    EACH_SQUARE_OF (at, map->bounds) {
        enum terrain terrain = des_terrain(*character);
        *cell_at(builder->g, at) =
            (struct cell){.terrain = terrain, .upright = *character == '|', .lit = terrain == TERRAIN_LAVA};
        if (*character++ == DES_BOUNDARY) {
            area_add(&builder->boundaries, at);
        }
    }
}

/* Where a room's floor starts along one axis of the grid, kept between `first` and `last`. */
static int grid_start(struct game *g, int cell, int quarters, int length, int span, int first, int last)
{
    if (cell == DES_RANDOM) {
        return random_between(g, first, last + 1 - length);
    }
    if (quarters == DES_RANDOM) {
        quarters = random_between(g, 0, JUSTIFY_QUARTERS);
    }
    int spare = span - GRID_CELLS * length;
    int start = ((cell - 1) * span + spare * quarters / JUSTIFY_QUARTERS) / GRID_CELLS;
    return clamp(start, first, last + 1 - length);
}

static bool find_space(struct game *g, const struct des_part *part, struct room *floor)
{
    for (int tries = 0; tries < ROOM_TRIES; tries++) {
        struct pos size = part->width == DES_RANDOM ? random_room_size(g) : pos_at(part->width, part->height);
        int x = grid_start(g, part->x, part->across, size.x, MAP_WIDTH, WESTMOST_FLOOR, EASTMOST_FLOOR);
        int y = grid_start(g, part->y, part->down, size.y, MAP_HEIGHT, NORTHMOST_FLOOR, SOUTHMOST_FLOOR);
        *floor = room_sized(pos_at(x, y), size);
        if (room_fits(g, *floor)) {
            return true;
        }
    }
    return false;
}

/* One square from a wall of the parent would leave two walls side by side, so the subroom moves up to it. */
static int subroom_start(struct game *g, int wanted, int length, int space)
{
    int start = wanted == DES_RANDOM ? random_between(g, 0, space - length) : min(wanted, space - length);
    if (start == 1) {
        return 0;
    }
    return start + length == space - 1 && start > 0 ? start + 1 : start;
}

static bool find_space_inside(struct game *g, const struct des_part *part, struct room parent, struct room *floor)
{
    struct pos space = pos_at(room_width(parent), room_height(parent));
    struct pos size = pos_at(part->width, part->height);
    if (min(space.x, space.y) <= SUBROOM_MARGIN) {
        return false;
    }
    if (part->width == DES_RANDOM) {
        int width = roll_die(g, space.x - SUBROOM_MARGIN);
        size = pos_at(width, roll_die(g, space.y - SUBROOM_MARGIN));
    }
    if (size.x > space.x || size.y > space.y) {
        return false;
    }
    int x = parent.low.x + subroom_start(g, part->x, size.x, space.x);
    *floor = room_sized(pos_at(x, parent.low.y + subroom_start(g, part->y, size.y, space.y)), size);
    return true;
}

static void generate(struct builder *builder, enum generator generator)
{
    generator_lay(builder->g, generator, builder->sketch);
    for (enum mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
        if (set_has(generator_defs[generator].marks, mark)) {
            builder->variables[builder->level->mark_variables[mark]].squares = builder->sketch->marks[mark];
        }
    }
}

void give_type(struct room *room, struct des_room_type type)
{
    room->kind = type.kind;
    room->trade = type.trade;
    room->unfilled = type.unfilled;
}

void lay_frame(struct builder *builder, struct frame *frame)
{
    struct game *g = builder->g;
    const struct des_part *part = frame->part;
    if (part->kind == PART_MAP) {
        frame->bounds = part->bounds;
        if (part->generator) {
            generate(builder, part->generator);
        } else if (part->drawing.length > 0) {
            draw_map(builder, part);
        }
        return;
    }
    if (part->kind == PART_ROOM) {
        frame->dropped = !find_space(g, part, &frame->bounds);
    } else {
        const struct frame *parent = &builder->frames[part->parent];
        frame->dropped = parent->dropped || !find_space_inside(g, part, parent->bounds, &frame->bounds);
    }
    if (!frame->dropped) {
        frame->room = carve_room(g, frame->bounds, part->lit == DES_RANDOM ? random_lighting(g) : part->lit);
        bool ordinary = part->type.chance && !chance(g, part->type.chance, 100);
        give_type(frame->room, ordinary ? (struct des_room_type){0} : part->type);
    }
}
