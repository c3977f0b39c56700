/* Carving mazes, depth first. */
#include "dungeon/generators/maze.h"

#include "dungeon/generators/carve.h"
#include "world/chance.h"

static const struct room junctions = {.low = {3, 3}, .high = {MAP_WIDTH - 3, MAP_HEIGHT - 2}};

void lay_maze_grid(struct game *g)
{
    struct room grid = room_grown(junctions, 1, 1);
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

static enum direction way_to_fresh_rock(struct game *g, struct pos at)
{
    enum direction chosen = DIRECTION_NONE;
    int seen = 0;
    EACH_SIDE (way) {
        struct pos junction = step_toward(step_toward(at, way), way);
        if (room_holds(junctions, junction) && terrain_at(g, junction) == TERRAIN_ROCK && one_in(g, ++seen)) {
            chosen = way;
        }
    }
    return chosen;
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
    struct pos trail[MAP_SQUARES] = {at};
    for (int length = 1; length > 0;) {
        way = way_to_fresh_rock(g, trail[length - 1]);
        if (!way) {
            length--;
            continue;
        }
        struct pos gap = step_toward(trail[length - 1], way);
        trail[length] = step_toward(gap, way);
        clear(g, gap);
        clear(g, trail[length++]);
    }
}
