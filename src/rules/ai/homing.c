/* The way to the hero on foot. */
#include "rules/ai/homing.h"

#include "base/area.h"
#include "world/path.h"

static bool is_walkable(const void *game, struct pos from, struct pos to)
{
    const struct game *g = game;
    return !square_is(g, from, FOOTING_SOLID) && !square_is(g, from, FOOTING_LIQUID) && !boulder_at(g, from) &&
           !cuts_doorway(g, from, to) && !block_in_the_way(g, from, to);
}

bool has_clear_run(const struct game *g, const struct creature *monster)
{
    for (struct pos at = monster->at; distance(at, g->you->at) > 1;) {
        struct pos next = pos_at(at.x + sign(g->you->at.x - at.x), at.y + sign(g->you->at.y - at.y));
        if (!can_stand(g, monster, next) || cuts_doorway(g, at, next) || block_in_the_way(g, at, next)) {
            return false;
        }
        at = next;
    }
    return true;
}

struct pos way_to_hero(struct game *g, struct pos from, int limit)
{
    struct homing *homing = &g->homing;
    bool stale = !same_pos(homing->to, g->you->at) || homing->terrain_revision != g->terrain_revision;
    if (stale || homing->limit < limit) {
        struct area goal = area_at(g->you->at);
        distances_measure(&homing->map, &goal, limit, is_walkable, g);
        homing->to = g->you->at;
        homing->terrain_revision = g->terrain_revision;
        homing->limit = limit;
    }
    if (distances_at(&homing->map, from) > limit) {
        return NOWHERE;
    }
    enum direction way = distances_descend(&homing->map, from, is_walkable, g);
    return way ? step_toward(from, way) : NOWHERE;
}
