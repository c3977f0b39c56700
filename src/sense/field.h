/* Lines and fields of view: what can be seen from where, light aside. */
#pragma once

#include "world/state.h"

/* A reach that covers the whole map. */
enum { ANY_DISTANCE = MAP_WIDTH + MAP_HEIGHT };

/* Whether a square is in the rounded patch that a light or an eye covers. A radius of 1 is 3 by 3. */
static inline bool within_radius(struct pos center, struct pos at, int radius)
{
    return distance_squared(center, at) <= radius * (radius + 1);
}

/*
 * Adds the squares within `radius` that are in view from `eye`. An open square is in view exactly if
 * there is a clear_line() to it; one that blocks the view, if any part of it shows.
 */
void add_field_of_view(const struct game *g, struct pos eye, int radius, struct area *field);
