/* Directions and areas. */
#include "base/geometry.h"

SAVED_LAYOUT(pos, POS_FIELDS);
SAVED_LAYOUT(area, AREA_FIELDS);

static const char direction_words[DIRECTION_COUNT][sizeof "northeast"] = {
    "none", "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "up", "down", "self",
};
const struct names direction_names = {"direction", (const char *)direction_words, sizeof direction_words[0],
                                      DIRECTION_COUNT, NULL};

enum direction direction_turned(enum direction direction, int eighths)
{
    int from_north = (int)direction - NORTH + eighths % COMPASS_POINTS + COMPASS_POINTS;
    return (enum direction)(NORTH + from_north % COMPASS_POINTS);
}

enum direction direction_between(struct pos from, struct pos to)
{
    static const enum direction by_sign[3][3] = {
        {NORTHWEST, NORTH, NORTHEAST},
        {WEST, DIRECTION_SELF, EAST},
        {SOUTHWEST, SOUTH, SOUTHEAST},
    };
    return by_sign[1 + sign(to.y - from.y)][1 + sign(to.x - from.x)];
}

bool lined_up(struct pos a, struct pos b)
{
    return !same_pos(a, b) && (a.x == b.x || a.y == b.y || abs(a.x - b.x) == abs(a.y - b.y));
}

struct pos area_next(const struct area *area, struct pos pos)
{
    for (unsigned index = square_index(pos) + 1; index < MAP_SQUARES; index = (index / 64 + 1) * 64) {
        uint64_t rest = area->bits[index / 64] >> index % 64;
        if (rest) {
            return square_numbered(index + (unsigned)__builtin_ctzll(rest));
        }
    }
    return NOWHERE;
}
