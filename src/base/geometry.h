/* Squares, directions, distances and areas on a grid of 80 by 21. */
#pragma once

#include "base/saved.h"

#include <stdlib.h>

enum { MAP_WIDTH = 80, MAP_HEIGHT = 21, MAP_SQUARES = MAP_WIDTH * MAP_HEIGHT };

#define POS_FIELDS(F) \
    F(NUMBER, int16_t, x) \
    F(NUMBER, int16_t, y)
SAVED_STRUCT(pos, POS_FIELDS);

/* Column 0 is never used, so a zeroed position is nowhere. */
#define NOWHERE ((struct pos){0, 0})

/* The eight compass points go clockwise. */
enum direction {
    DIRECTION_NONE,
    NORTH,
    NORTHEAST,
    EAST,
    SOUTHEAST,
    SOUTH,
    SOUTHWEST,
    WEST,
    NORTHWEST,
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_SELF,
    DIRECTION_COUNT
};
enum { COMPASS_POINTS = 8 };
extern const struct names direction_names;

/* A set of squares. */
#define AREA_FIELDS(F) F(NUMBERS, uint64_t, bits, WORDS_FOR_BITS(MAP_SQUARES))
SAVED_STRUCT(area, AREA_FIELDS);

#define EACH_COMPASS_POINT(name) for (enum direction name = NORTH; name <= NORTHWEST; name++)
#define EACH_SIDE(name) for (enum direction name = NORTH; name <= WEST; name += 2)
#define EACH_SQUARE(name) for (struct pos name = {1, 0}; name.y < MAP_HEIGHT; name = square_after(name))
#define EACH_SQUARE_IN(name, area) \
    for (struct pos name = area_next((area), NOWHERE); on_map(name); name = area_next((area), name))

static inline struct pos pos_at(int x, int y)
{
    return (struct pos){(int16_t)x, (int16_t)y};
}

static inline bool on_map(struct pos pos)
{
    return pos.x > 0 && pos.x < MAP_WIDTH && pos.y >= 0 && pos.y < MAP_HEIGHT;
}

static inline bool same_pos(struct pos a, struct pos b)
{
    return a.x == b.x && a.y == b.y;
}

static inline unsigned square_index(struct pos pos)
{
    return (unsigned)(pos.y * MAP_WIDTH + pos.x);
}

static inline struct pos square_numbered(unsigned index)
{
    return pos_at((int)(index % MAP_WIDTH), (int)(index / MAP_WIDTH));
}

static inline struct pos square_after(struct pos pos)
{
    return pos.x + 1 < MAP_WIDTH ? pos_at(pos.x + 1, pos.y) : pos_at(1, pos.y + 1);
}

/* In king's moves. */
static inline int distance(struct pos a, struct pos b)
{
    return max(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int distance_squared(struct pos a, struct pos b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The square as far beyond `center` as `pos` is before it, which may be off the map. */
static inline struct pos mirrored(struct pos pos, struct pos center)
{
    return pos_at(2 * center.x - pos.x, 2 * center.y - pos.y);
}

/* The next square that way, which may be off the map. Up, down and self stay where they are. */
static inline struct pos step_toward(struct pos from, enum direction direction)
{
    static const struct pos steps[DIRECTION_COUNT] = {
        [NORTH] = {0, -1}, [NORTHEAST] = {1, -1}, [EAST] = {1, 0},  [SOUTHEAST] = {1, 1},
        [SOUTH] = {0, 1},  [SOUTHWEST] = {-1, 1}, [WEST] = {-1, 0}, [NORTHWEST] = {-1, -1},
    };
    return pos_at(from.x + steps[direction].x, from.y + steps[direction].y);
}

static inline bool is_compass_point(enum direction direction)
{
    return direction >= NORTH && direction <= NORTHWEST;
}

static inline bool is_diagonal(enum direction direction)
{
    return is_compass_point(direction) && (direction - NORTH) % 2 == 1;
}

/* A compass point turned clockwise by eighths; negative turns go the other way. */
enum direction direction_turned(enum direction direction, int eighths);

static inline enum direction direction_reversed(enum direction direction)
{
    return direction_turned(direction, COMPASS_POINTS / 2);
}

/* Whether a step between two neighboring squares is along a row or a column. */
static inline bool is_straight_step(struct pos from, struct pos to)
{
    return from.x == to.x || from.y == to.y;
}

/* By the signs of the differences: DIRECTION_SELF for one and the same square. */
enum direction direction_between(struct pos from, struct pos to);
/* Whether two different squares share a row, a column or a diagonal. */
bool lined_up(struct pos a, struct pos b);

/* False off the map. */
static inline bool area_has(const struct area *area, struct pos pos)
{
    return on_map(pos) && bits_test(area->bits, square_index(pos));
}

static inline void area_add(struct area *area, struct pos pos)
{
    if (on_map(pos)) {
        bits_assign(area->bits, square_index(pos), true);
    }
}

/* The area's first square after `pos` in reading order, or NOWHERE. */
struct pos area_next(const struct area *area, struct pos pos);
