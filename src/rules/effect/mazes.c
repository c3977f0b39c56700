/* Effects of the traps that only a maze has. */
#include "base/distances.h"
#include "rules/effect/handlers.h"
#include "rules/magic/teleport.h"
#include "sense/memory.h"
#include "sense/narrate.h"
#include "world/path.h"
#include "world/position.h"

struct detour {
    const struct game *g;
    struct pos closed;
};

static bool is_passable(const struct game *g, struct pos at)
{
    return !square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_LIQUID);
}

/* A way that anybody could take: no squeezing, no boulder, and nothing to fall through. */
static bool goes_round(const void *context, struct pos from, struct pos to)
{
    const struct detour *detour = context;
    const struct game *g = detour->g;
    return is_straight_step(from, to) && !same_pos(from, detour->closed) && is_passable(g, from) &&
           !boulder_at(g, from) && !trap_defs[cell_at(g, from)->trap].bottomless;
}

/* Whether everything beside a square could still be reached from `at` without it. */
static bool can_be_spared(const struct game *g, struct pos square, struct pos at)
{

    struct distances map;
    distances_to(&map, at, goes_round, &(struct detour){g, square});
    EACH_COMPASS_POINT (way) {
        struct pos beside = step_toward(square, way);
        if ((is_passable(g, beside) || square_is(g, beside, FOOTING_DOOR)) && distances_at(&map, beside) == UNREACHED) {
            return false;
        }
    }
    return true;
}

enum outcome effect_wall_up(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    struct pos behind = target->came_from;
    if (distance(behind, target->at) != 1 || terrain_at(g, behind) != TERRAIN_FLOOR || creature_at(g, behind) ||
        cell_at(g, behind)->trap || boulder_at(g, behind) || !can_be_spared(g, behind, target->at)) {
        return strange_feeling(g, target, "Something under the floor grinds, and jams.");
    }
    EACH (item, item, items_now(g, &cell_at(g, behind)->pile)) {
        item_put_on_floor(g, item, target->at);
    }
    erase_engraving(g, behind);
    set_terrain(g, behind, TERRAIN_WALL);
    cell_at(g, behind)->upright = behind.y == target->at.y;
    if (is_hero(g, target)) {
        map_square(g, behind);
    }
    return noticed_if(narrate(g, "A wall slides shut behind {who}!", .who = target));
}

enum outcome effect_send_back(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    EACH (link, link, &here(g)->links) {
        struct pos at = link->to == here(g)->above ? free_square_near(g, target, link->at) : NOWHERE;
        if (teleport_to(g, target, at)) {
            narrate(g, "", .who = target, .self = "You are back at square one.");
            return OUTCOME_NOTICED;
        }
    }
    return strange_feeling(g, target, "You feel that you have been here before.");
}
