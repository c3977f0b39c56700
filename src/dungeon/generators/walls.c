/* Making walls, and shaping them. */
#include "dungeon/generators/walls.h"

#include "dungeon/generators/carve.h"

static bool is_open_ground(const struct game *g, struct pos at)
{
    return !square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_WALL) && terrain_at(g, at) != TERRAIN_CORRIDOR;
}

static bool is_exposed(const struct game *g, struct pos at)
{
    return terrain_at(g, at) != TERRAIN_ROCK && terrain_at(g, at) != TERRAIN_WALL;
}

static bool touches(const struct game *g, struct pos at, bool (*test)(const struct game *g, struct pos at))
{
    EACH_COMPASS_POINT (direction) {
        if (test(g, step_toward(at, direction))) {
            return true;
        }
    }
    return false;
}

void wall_in(struct game *g, struct room bounds)
{
    EACH_SQUARE_OF (at, bounds) {
        if (terrain_at(g, at) == TERRAIN_ROCK && touches(g, at, is_open_ground)) {
            cell_at(g, at)->terrain = TERRAIN_WALL;
        }
    }
}

static int walls_along(const struct game *g, struct pos at, enum direction way)
{
    return square_is(g, step_toward(at, way), FOOTING_WALL) +
           square_is(g, step_toward(at, direction_reversed(way)), FOOTING_WALL);
}

void shape_walls(struct game *g)
{
    EACH_SQUARE (at) {
        if (cell_at(g, at)->terrain == TERRAIN_WALL && !touches(g, at, is_exposed)) {
            cell_at(g, at)->terrain = TERRAIN_ROCK;
        }
    }
    EACH_SQUARE (at) {
        struct cell *cell = cell_at(g, at);
        if (!terrain_is(cell->terrain, FOOTING_WALL)) {
            cell->upright = false;
        } else if (walls_along(g, at, NORTH) + walls_along(g, at, EAST) > 0) {
            cell->upright = walls_along(g, at, NORTH) > walls_along(g, at, EAST);
        }
    }
}
