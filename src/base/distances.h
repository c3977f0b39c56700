/* Distance maps: how many steps each square is from the nearest goal. All pathing uses them. */
#pragma once

#include "base/geometry.h"

enum { UNREACHED = UINT16_MAX };

struct distances {
    uint16_t steps[MAP_SQUARES];
};

/* Whether a traveler may step between two neighboring squares, both of them on the map. */
typedef bool step_rule(const void *context, struct pos from, struct pos to);

/* Measures the way to the nearest of `goals`, as far out as `limit` steps. */
void distances_measure(struct distances *map, const struct area *goals, int limit, step_rule *may_step,
                       const void *context);

/* The same, for one goal and the whole map. */
void distances_to(struct distances *map, struct pos goal, step_rule *may_step, const void *context);

static inline int distances_at(const struct distances *map, struct pos pos)
{
    return on_map(pos) ? map->steps[square_index(pos)] : UNREACHED;
}

/* An allowed step that leads nearer, straight rather than diagonal if there is a choice; or none. */
enum direction distances_descend(const struct distances *map, struct pos from, step_rule *may_step,
                                 const void *context);
