/* Laying out catacombs. */
#include "dungeon/generators/catacombs.h"

#include "base/area.h"
#include "base/distances.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/maze.h"
#include "world/chance.h"

/* A wall is breached if the way round it is longer than this. */
enum { LONGEST_DETOUR = 16 };

/* The map is cut into upright strips, and each has a room with one of these sides. */
static const int sides[] = {5, 7, 3, 5, 3};
enum { STRIP_WIDTH = 14, FIRST_JUNCTION = 3, JUNCTIONS_DOWN = 9 };

static bool is_passage(const void *context, struct pos from, struct pos to)
{
    return is_straight_step(from, to) && terrain_at(context, from) == TERRAIN_FLOOR;
}

static bool is_long_way_round(const struct game *g, struct pos wall)
{
    enum direction across = wall.x % 2 ? NORTH : EAST;
    struct pos near = step_toward(wall, across);
    struct pos far = step_toward(wall, direction_reversed(across));
    if (terrain_at(g, near) != TERRAIN_FLOOR || terrain_at(g, far) != TERRAIN_FLOOR) {
        return false;
    }
    struct area start = area_at(near);
    struct distances map;
    distances_measure(&map, &start, LONGEST_DETOUR, is_passage, g);
    return distances_at(&map, far) == UNREACHED;
}

static void breach_walls(struct game *g)
{
    struct area walls = {0};
    EACH_SQUARE (at) {
        area_add(&walls, terrain_at(g, at) == TERRAIN_WALL && (at.x + at.y) % 2 ? at : NOWHERE);
    }
    for (int left = area_count(&walls); left > 0; left--) {
        struct pos wall = random_square_of(g, &walls);
        area_remove(&walls, wall);
        if (is_long_way_round(g, wall)) {
            cell_at(g, wall)->terrain = TERRAIN_FLOOR;
        }
    }
}

static struct area clear_room(struct game *g, int strip, int side)
{
    int junctions = (side + 1) / 2;
    int x = FIRST_JUNCTION + 2 + strip * STRIP_WIDTH + 2 * random_below(g, STRIP_WIDTH / 2 - junctions);
    int y = FIRST_JUNCTION + 2 * random_between(g, 0, JUNCTIONS_DOWN - junctions);
    struct room floor = room_sized(pos_at(x, y), pos_at(side, side));
    lay_terrain(g, room_area(floor), TERRAIN_FLOOR);
    list_room(g, floor);
    return room_area(floor);
}

/* The entry is the first room to be dealt a strip, and the lair is the second. */
void lay_catacombs(struct game *g, struct sketch *sketch)
{
    static const enum mark marks[COUNT_OF(sides)] = {MARK_ENTRY, MARK_LAIR, MARK_ROOMS, MARK_ROOMS, MARK_ROOMS};
    int strips[COUNT_OF(sides)] = {0};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int other = random_below(g, i + 1);
        strips[i] = strips[other];
        strips[other] = i;
    }
    lay_maze_grid(g);
    walk_maze(g, pos_at(FIRST_JUNCTION - 1, FIRST_JUNCTION), EAST);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        struct area room = clear_room(g, strips[i], sides[i]);
        sketch->marks[marks[i]] = area_union(sketch->marks[marks[i]], &room);
    }
    breach_walls(g);
    sketch->marks[MARK_GROUND] = floor_outside_rooms(g);
}
