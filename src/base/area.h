/* Making sets of squares out of others. */
#pragma once

#include "base/geometry.h"

int area_count(const struct area *area);
/* The square that has so many before it in reading order, or NOWHERE. */
struct pos area_nth(const struct area *area, int index);
/* Whether it has a square that is within so many king's moves of this one. */
bool area_comes_within(const struct area *area, struct pos pos, int range);
void area_remove(struct area *area, struct pos pos);

struct area area_union(struct area a, const struct area *b);
struct area area_overlap(struct area a, const struct area *b);
struct area area_without(struct area a, const struct area *b);
/* With each square's neighbor that way; for DIRECTION_NONE, with all eight. */
struct area area_grown(const struct area *area, enum direction direction);

struct area area_rectangle(struct pos low, struct pos high);
/* It can be walked without a diagonal step. */
struct area area_line(struct pos from, struct pos to);
struct area area_ellipse(struct pos center, int half_width, int half_height);
/* Those of its squares that touch one outside it. */
struct area area_outline(const struct area *area);

/* With all that is within so many steps of it. */
struct area area_widened(struct area area, int steps);

static inline struct area area_at(struct pos pos)
{
    struct area area = {0};
    area_add(&area, pos);
    return area;
}

static inline bool areas_meet(const struct area *a, const struct area *b)
{
    return sets_overlap(*a, *b);
}
