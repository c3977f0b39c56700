/* Carving mazes, depth first. */
#include "dungeon/generators/maze.h"

#include "dungeon/generators/carve.h"
#include "world/chance.h"

/* How many times likelier a passage is to go with the grain than against it. */
static const int leanings[GRAIN_COUNT] = {
    [GRAIN_WINDING] = 1, [GRAIN_AVENUES] = 4, [GRAIN_WHORLS] = 24, [GRAIN_PARQUET] = 16};
/* In junctions. */
enum { WHORL_SIDE = 9, WHORL_INSET = 1, BLOCK_WIDTH = 5, BLOCK_HEIGHT = 3 };

void lay_maze_grid(struct game *g)
{
    struct room grid = room_grown(MAZE_JUNCTIONS, 1, 1);
    EACH_SQUARE_OF (at, grid) {
        cell_at(g, at)->terrain = at.x % 2 && at.y % 2 ? TERRAIN_ROCK : TERRAIN_WALL;
    }
}

static void clear(struct game *g, struct pos at)
{
    if (terrain_at(g, at) == TERRAIN_WALL || (on_map(at) && terrain_at(g, at) == TERRAIN_ROCK)) {
        cell_at(g, at)->terrain = TERRAIN_FLOOR;
    }
}

/* Counted in junctions from the first. */
static struct pos grid_place(struct pos at)
{
    return pos_at((at.x - MAZE_JUNCTIONS.low.x) / 2, (at.y - MAZE_JUNCTIONS.low.y) / 2);
}

/* A number that the junctions of one ring of one whorl share. */
static int ring_of(struct pos at)
{
    struct pos place = grid_place(at);
    int whorl = (place.x - WHORL_INSET) / WHORL_SIDE;
    return whorl * MAP_WIDTH +
           distance(place, pos_at(WHORL_INSET + whorl * WHORL_SIDE + WHORL_SIDE / 2, WHORL_SIDE / 2));
}

static bool goes_with(enum grain grain, struct pos behind, struct pos at, struct pos ahead)
{
    switch (grain) {
    case GRAIN_AVENUES:
        return same_pos(mirrored(behind, at), ahead);
    case GRAIN_WHORLS:
        return ring_of(at) == ring_of(ahead);
    case GRAIN_PARQUET:
        return (grid_place(at).x / BLOCK_WIDTH + grid_place(at).y / BLOCK_HEIGHT) % 2 == (at.x == ahead.x);
    default:
        return true;
    }
}

/* One next to `at` that is still rock, or NOWHERE. */
static struct pos fresh_junction(struct game *g, struct room junctions, enum grain grain, struct pos behind,
                                 struct pos at)
{
    struct pos chosen = NOWHERE;
    int total = 0;
    EACH_SIDE (way) {
        struct pos ahead = step_toward(step_toward(at, way), way);
        if (room_holds(junctions, ahead) && terrain_at(g, ahead) == TERRAIN_ROCK) {
            int weight = goes_with(grain, behind, at, ahead) ? leanings[grain] : 1;
            total += weight;
            chosen = chance(g, weight, total) ? ahead : chosen;
        }
    }
    return chosen;
}

void carve_maze(struct game *g, struct room junctions, struct pos start, enum grain grain)
{
    struct pos trail[MAP_SQUARES] = {start};
    clear(g, start);
    for (int length = 1; length > 0;) {
        struct pos at = trail[length - 1];
        struct pos ahead = fresh_junction(g, junctions, grain, trail[max(length - 2, 0)], at);
        if (!on_map(ahead)) {
            length--;
            continue;
        }
        clear(g, step_toward(at, direction_between(at, ahead)));
        clear(g, ahead);
        trail[length++] = ahead;
    }
}

void walk_maze(struct game *g, struct pos from, enum direction way)
{
    struct pos at = step_toward(from, way);
    clear(g, at);
    if (at.x % 2 == 0) {
        at = step_toward(at, way == EAST ? EAST : WEST);
        clear(g, at);
    }
    if (at.y % 2 == 0) {
        at = step_toward(at, way == SOUTH ? SOUTH : NORTH);
        clear(g, at);
    }
    carve_maze(g, MAZE_JUNCTIONS, at, GRAIN_WINDING);
}
