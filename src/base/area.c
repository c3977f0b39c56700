/* Making sets of squares out of others. */
#include "base/area.h"

int area_count(const struct area *area)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(area->bits); i++) {
        count += __builtin_popcountll(area->bits[i]);
    }
    return count;
}

struct pos area_nth(const struct area *area, int index)
{
    EACH_SQUARE_IN (at, area) {
        if (index-- == 0) {
            return at;
        }
    }
    return NOWHERE;
}

bool area_comes_within(const struct area *area, struct pos pos, int range)
{
    int last = min(pos.x + range, MAP_WIDTH - 1);
    for (int y = max(pos.y - range, 0); y <= min(pos.y + range, MAP_HEIGHT - 1); y++) {
        for (int x = max(pos.x - range, 1); x <= last; x++) {
            if (bits_test(area->bits, (unsigned)(y * MAP_WIDTH + x))) {
                return true;
            }
        }
    }
    return false;
}

void area_remove(struct area *area, struct pos pos)
{
    if (on_map(pos)) {
        bits_assign(area->bits, square_index(pos), false);
    }
}

struct area area_union(struct area a, const struct area *b)
{
    for (int i = 0; i < COUNT_OF(a.bits); i++) {
        a.bits[i] |= b->bits[i];
    }
    return a;
}

struct area area_overlap(struct area a, const struct area *b)
{
    for (int i = 0; i < COUNT_OF(a.bits); i++) {
        a.bits[i] &= b->bits[i];
    }
    return a;
}

struct area area_without(struct area a, const struct area *b)
{
    for (int i = 0; i < COUNT_OF(a.bits); i++) {
        a.bits[i] &= ~b->bits[i];
    }
    return a;
}

struct area area_grown(const struct area *area, enum direction direction)
{
    struct area grown = *area;
    EACH_SQUARE_IN (at, area) {
        EACH_COMPASS_POINT (way) {
            area_add(&grown, !direction || way == direction ? step_toward(at, way) : at);
        }
    }
    return grown;
}

struct area area_widened(struct area area, int steps)
{
    for (; steps > 0; steps--) {
        area = area_grown(&area, DIRECTION_NONE);
    }
    return area;
}

struct area area_rectangle(struct pos low, struct pos high)
{
    struct area area = {0};
    for (int y = max(low.y, 0); y <= min(high.y, MAP_HEIGHT - 1); y++) {
        for (int x = max(low.x, 1); x <= min(high.x, MAP_WIDTH - 1); x++) {
            area_add(&area, pos_at(x, y));
        }
    }
    return area;
}

struct area area_line(struct pos from, struct pos to)
{
    struct area area = {0};
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    struct pos at = from;
    area_add(&area, at);
    while (!same_pos(at, to)) {
        bool sideways = (2 * abs(at.x - from.x) + 1) * down < (2 * abs(at.y - from.y) + 1) * across;
        at = sideways ? pos_at(at.x + sign(to.x - at.x), at.y) : pos_at(at.x, at.y + sign(to.y - at.y));
        area_add(&area, at);
    }
    return area;
}

/* The radii are taken to the middle of the outermost squares' far edges, so that no end comes to a single point. */
struct area area_ellipse(struct pos center, int half_width, int half_height)
{
    struct area area = {0};
    int64_t wide = 2 * (int64_t)half_width + 1;
    int64_t tall = 2 * (int64_t)half_height + 1;
    struct area bounds = area_rectangle(pos_at(center.x - half_width, center.y - half_height),
                                        pos_at(center.x + half_width, center.y + half_height));
    EACH_SQUARE_IN (at, &bounds) {
        int64_t x = 2 * tall * (at.x - center.x);
        int64_t y = 2 * wide * (at.y - center.y);
        if (x * x + y * y <= wide * wide * tall * tall) {
            area_add(&area, at);
        }
    }
    return area;
}

struct area area_outline(const struct area *area)
{
    struct area outline = {0};
    EACH_SQUARE_IN (at, area) {
        EACH_COMPASS_POINT (way) {
            area_add(&outline, area_has(area, step_toward(at, way)) ? NOWHERE : at);
        }
    }
    return outline;
}
