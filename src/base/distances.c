/* Distance maps, by breadth-first search. */
#include "base/distances.h"

#include "base/area.h"

#include <string.h>

void distances_measure(struct distances *map, const struct area *goals, int limit, step_rule *may_step,
                       const void *context)
{
    struct pos queue[MAP_SQUARES];
    int queued = 0;
    memset(map->steps, 0xFF, sizeof map->steps);
    EACH_SQUARE_IN (goal, goals) {
        map->steps[square_index(goal)] = 0;
        queue[queued++] = goal;
    }
    for (int next = 0; next < queued && distances_at(map, queue[next]) < limit; next++) {
        struct pos to = queue[next];
        uint16_t steps = (uint16_t)(distances_at(map, to) + 1);
#pragma GCC unroll 8
        EACH_COMPASS_POINT (direction) {
            struct pos from = step_toward(to, direction);
            if (on_map(from) && distances_at(map, from) == UNREACHED && may_step(context, from, to)) {
                map->steps[square_index(from)] = steps;
                queue[queued++] = from;
            }
        }
    }
}

void distances_to(struct distances *map, struct pos goal, step_rule *may_step, const void *context)
{
    struct area goals = area_at(goal);
    distances_measure(map, &goals, MAP_SQUARES, may_step, context);
}

enum direction distances_descend(const struct distances *map, struct pos from, step_rule *may_step, const void *context)
{
    static const enum direction preferred[] = {NORTH, EAST, SOUTH, WEST, NORTHEAST, SOUTHEAST, SOUTHWEST, NORTHWEST};
    enum direction best = DIRECTION_NONE;
    int fewest = distances_at(map, from);
    for (int i = 0; i < COUNT_OF(preferred); i++) {
        struct pos to = step_toward(from, preferred[i]);
        if (distances_at(map, to) < fewest && may_step(context, from, to)) {
            best = preferred[i];
            fewest = distances_at(map, to);
        }
    }
    return best;
}
