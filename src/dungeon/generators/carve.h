/* Cutting rooms and doors out of the rock. */
#pragma once

#include "base/area.h"
#include "world/state.h"

/* Where the floor of a room may lie, so that a corridor can pass on every side. */
enum { WESTMOST_FLOOR = 3, EASTMOST_FLOOR = MAP_WIDTH - 4, NORTHMOST_FLOOR = 2, SOUTHMOST_FLOOR = MAP_HEIGHT - 3 };

#define WHOLE_MAP ((struct room){.low = {1, 0}, .high = {MAP_WIDTH - 1, MAP_HEIGHT - 1}})

/* All but its edge, which is kept for walls. */
#define WITHIN_BORDER ((struct room){.low = {2, 1}, .high = {MAP_WIDTH - 2, MAP_HEIGHT - 2}})

#define EACH_SQUARE_OF(name, room) \
    for (struct pos name = (room).low; name.y <= (room).high.y; \
         name = name.x < (room).high.x ? pos_at(name.x + 1, name.y) : pos_at((room).low.x, name.y + 1))

static inline int room_width(struct room room)
{
    return room.high.x - room.low.x + 1;
}

static inline int room_height(struct room room)
{
    return room.high.y - room.low.y + 1;
}

static inline struct pos room_center(struct room room)
{
    return pos_at((room.low.x + room.high.x) / 2, (room.low.y + room.high.y) / 2);
}

static inline bool room_holds(struct room room, struct pos at)
{
    return at.x >= room.low.x && at.x <= room.high.x && at.y >= room.low.y && at.y <= room.high.y;
}

static inline struct area room_area(struct room room)
{
    return area_rectangle(room.low, room.high);
}

static inline struct room room_of_one(struct pos at)
{
    return (struct room){.low = at, .high = at};
}

/* Widens its bounds, if they do not hold the square. */
static inline void room_take_in(struct room *room, struct pos at)
{
    room->low = pos_at(min(room->low.x, at.x), min(room->low.y, at.y));
    room->high = pos_at(max(room->high.x, at.x), max(room->high.y, at.y));
}

static inline int wall_length(struct room room, enum direction side)
{
    return side == NORTH || side == SOUTH ? room_width(room) : room_height(room);
}

/* Of so many squares, starting at `low`. */
struct room room_sized(struct pos low, struct pos size);
/* Widened on every side, as far as the map goes. */
struct room room_grown(struct room room, int across, int down);

/* The width and height of an ordinary room's floor. */
struct pos random_room_size(struct game *g);
/* Whether a room at this depth is lit. */
bool random_lighting(struct game *g);

/* Whether a floor is within bounds, with enough rock around it for its walls and for corridors. */
bool room_fits(const struct game *g, struct room floor);
void lay_terrain(struct game *g, struct area squares, enum terrain terrain);

/* A grave with an epitaph, and an altar to any of the three gods. */
void lay_grave(struct game *g, struct pos at);
void lay_altar(struct game *g, struct pos at);

/* All the floor that is in no room. */
struct area floor_outside_rooms(const struct game *g);

/* Whether a square is rock, with only rock and plain wall around it. */
bool is_sealed_rock(const struct game *g, struct pos at);

/* Adds it to the level's rooms, before any that it lies inside. */
NEVER_NULL struct room *list_room(struct game *g, struct room floor);
/* Makes the floor and the walls, and lists the room. */
NEVER_NULL struct room *carve_room(struct game *g, struct room floor, bool lit);

/* The square of a room's wall that is `offset` along from its north or west end; the corners do not count. */
struct pos wall_square(struct room room, enum direction side, int offset);
enum direction random_side(struct game *g);
struct pos random_wall_square(struct game *g, struct room room, enum direction side);

/* Whether a square is a gap in a wall, with a door in it or not, and secret or not. */
bool is_entrance(const struct game *g, struct pos at);
bool beside_entrance(const struct game *g, struct pos at);
/* Turns a square of wall into a doorway or a door, in the states and at the odds of an ordinary level. */
void cut_random_door(struct game *g, struct pos at);

/* A square of a room that has nothing but floor, and is in front of no door if there is a choice; or NOWHERE. */
struct pos random_bare_square(struct game *g, const struct room *room);
