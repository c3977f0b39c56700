/* Rooms and their doors. */
#include "dungeon/generators/carve.h"

#include "rules/terrain/engraving.h"
#include "world/chance.h"

enum { NARROWEST = 3, WIDEST = 14, SHORTEST = 3, TALLEST = 6, LARGEST_AREA = 60 };
/* From a floor to the next room's wall. */
enum { CLEARANCE_ACROSS = 4, CLEARANCE_DOWN = 3 };
enum { SURELY_LIT = 10, DARK_ANYWAY_ODDS = 77 };
enum { SECRET_DOOR_ODDS = 8, REAL_DOOR_ODDS = 3, OPEN_ODDS = 5, RIGGED_DEPTH = 5, RIGGED_ODDS = 25, LOCKED_ODDS = 6 };

struct room room_sized(struct pos low, struct pos size)
{
    return (struct room){.low = low, .high = pos_at(low.x + size.x - 1, low.y + size.y - 1)};
}

struct room room_grown(struct room room, int across, int down)
{
    return (struct room){.low = pos_at(max(room.low.x - across, 1), max(room.low.y - down, 0)),
                         .high =
                             pos_at(min(room.high.x + across, MAP_WIDTH - 1), min(room.high.y + down, MAP_HEIGHT - 1))};
}

struct pos random_room_size(struct game *g)
{
    int width = random_between(g, NARROWEST, WIDEST);
    return pos_at(width, random_between(g, SHORTEST, min(TALLEST, LARGEST_AREA / width)));
}

bool random_lighting(struct game *g)
{
    return roll_die(g, here(g)->depth + 1) <= SURELY_LIT && !one_in(g, DARK_ANYWAY_ODDS);
}

bool room_fits(const struct game *g, struct room floor)
{
    if (floor.low.x < WESTMOST_FLOOR || floor.high.x > EASTMOST_FLOOR || floor.low.y < NORTHMOST_FLOOR ||
        floor.high.y > SOUTHMOST_FLOOR) {
        return false;
    }
    struct room claim = room_grown(floor, CLEARANCE_ACROSS, CLEARANCE_DOWN);
    EACH_SQUARE_OF (at, claim) {
        if (cell_at(g, at)->terrain != TERRAIN_ROCK) {
            return false;
        }
    }
    return true;
}

void lay_terrain(struct game *g, struct area squares, enum terrain terrain)
{
    EACH_SQUARE_IN (at, &squares) {
        cell_at(g, at)->terrain = terrain;
    }
}

void lay_grave(struct game *g, struct pos at)
{
    cell_at(g, at)->terrain = TERRAIN_GRAVE;
    engrave(g, at, WRITING_EPITAPH, random_inscription(g, INSCRIPTION_EPITAPHS));
}

void lay_altar(struct game *g, struct pos at)
{
    cell_at(g, at)->terrain = TERRAIN_ALTAR;
    cell_at(g, at)->alignment = roll_die(g, ALIGNMENT_COUNT - 1);
}

struct area floor_outside_rooms(const struct game *g)
{
    struct area floor = {0};
    EACH_SQUARE (at) {
        area_add(&floor, terrain_at(g, at) == TERRAIN_FLOOR && !room_at(g, at) ? at : NOWHERE);
    }
    return floor;
}

bool is_sealed_rock(const struct game *g, struct pos at)
{
    EACH_COMPASS_POINT (direction) {
        enum terrain beside = terrain_at(g, step_toward(at, direction));
        if (beside != TERRAIN_ROCK && beside != TERRAIN_WALL) {
            return false;
        }
    }
    return on_map(at) && terrain_at(g, at) == TERRAIN_ROCK;
}

struct room *list_room(struct game *g, struct room floor)
{
    struct room *room = allocate(1, sizeof *room);
    *room = floor;
    list_insert(&g->level->rooms.any, room_at(g, floor.low) ? 0 : g->level->rooms.count, room);
    return room;
}

struct room *carve_room(struct game *g, struct room floor, bool lit)
{
    struct room outline = room_grown(floor, 1, 1);
    EACH_SQUARE_OF (at, outline) {
        struct cell *cell = cell_at(g, at);
        if (room_holds(floor, at)) {
            cell->terrain = TERRAIN_FLOOR;
            cell->lit = lit;
        } else {
            cell->upright = at.y >= floor.low.y && at.y <= floor.high.y;
            cell->terrain = is_entrance(g, at) ? cell->terrain : TERRAIN_WALL;
            cell->lit |= lit;
        }
    }
    return list_room(g, floor);
}

struct pos wall_square(struct room room, enum direction side, int offset)
{
    if (side == NORTH || side == SOUTH) {
        return pos_at(room.low.x + offset, side == NORTH ? room.low.y - 1 : room.high.y + 1);
    }
    return pos_at(side == WEST ? room.low.x - 1 : room.high.x + 1, room.low.y + offset);
}

enum direction random_side(struct game *g)
{
    return direction_turned(NORTH, 2 * random_below(g, 4));
}

struct pos random_wall_square(struct game *g, struct room room, enum direction side)
{
    return wall_square(room, side, random_below(g, wall_length(room, side)));
}

bool is_entrance(const struct game *g, struct pos at)
{
    return square_is(g, at, FOOTING_WALL) && terrain_at(g, at) != TERRAIN_WALL;
}

bool beside_entrance(const struct game *g, struct pos at)
{
    EACH_SIDE (side) {
        if (is_entrance(g, step_toward(at, side))) {
            return true;
        }
    }
    return false;
}

void cut_random_door(struct game *g, struct pos at)
{
    struct cell *cell = cell_at(g, at);
    if (one_in(g, SECRET_DOOR_ODDS)) {
        cell->terrain = TERRAIN_SECRET_DOOR;
    } else if (one_in(g, REAL_DOOR_ODDS)) {
        cell->terrain = one_in(g, OPEN_ODDS) ? TERRAIN_OPEN_DOOR : TERRAIN_CLOSED_DOOR;
    } else {
        cell->terrain = TERRAIN_DOORWAY;
    }
    cell->locked = terrain_is(cell->terrain, FOOTING_SOLID) && one_in(g, LOCKED_ODDS);
    cell->rigged = terrain_is(cell->terrain, FOOTING_SOLID) && here(g)->depth >= RIGGED_DEPTH && one_in(g, RIGGED_ODDS);
}

struct pos random_bare_square(struct game *g, const struct room *room)
{
    struct pos squares[MAP_SQUARES];
    struct pos last_resort = NOWHERE;
    int count = 0;
    EACH_SQUARE_OF (at, *room) {
        if (cell_at(g, at)->terrain != TERRAIN_FLOOR || cell_at(g, at)->trap || room_at(g, at) != room) {
            continue;
        }
        last_resort = at;
        if (!beside_entrance(g, at)) {
            squares[count++] = at;
        }
    }
    return count > 0 ? squares[random_below(g, count)] : last_resort;
}
