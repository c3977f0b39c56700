/* The course that the hero expects of a missile or a bolt. */
#include "sense/course.h"

static bool seems_airtight(const struct game *g, struct pos at)
{
    enum terrain terrain = on_map(at) ? cell_at(g, at)->memory.terrain : TERRAIN_ROCK;
    return terrain_is(terrain, FOOTING_SOLID) && !terrain_is(terrain, FOOTING_BARRED);
}

/* A ray that strikes a wall aslant glances off to whichever side is open. */
static enum direction rebound(const struct game *g, struct pos wall, enum direction heading)
{
    for (int way = -1; way <= 1 && is_diagonal(heading); way += 2) {
        if (!seems_airtight(g, step_toward(wall, direction_turned(heading, 3 * way))) &&
            !seems_airtight(g, step_toward(wall, direction_turned(heading, 2 * way)))) {
            return direction_turned(heading, 2 * way);
        }
    }
    return direction_reversed(heading);
}

int expected_course(const struct game *g, struct shot shot, enum direction direction, struct pos *squares)
{
    int count = 0;
    struct pos at = g->you->at;
    bool flies = is_compass_point(direction) && g->you->bond != BOND_SWALLOWED;
    for (int left = min(shot.range, LONGEST_SHOT); flies && left > 0; left--) {
        at = step_toward(at, direction);
        if (!seems_airtight(g, at)) {
            squares[count++] = at;
            continue;
        }
        flies = shot.bounces && on_map(at) && !terrain_is(cell_at(g, at)->memory.terrain, FOOTING_DOOR);
        direction = rebound(g, at, direction);
        left--;
    }
    return count;
}
