/* Flooding a square, or a room. */
#include "rules/terrain/flood.h"

#include "rules/terrain/arrive.h"
#include "rules/terrain/trap.h"
#include "sense/field.h"
#include "world/chance.h"
#include "world/position.h"

enum { FLOOD_RADIUS = 7 };

void flood_square(struct game *g, struct pos at, enum terrain liquid)
{
    set_terrain(g, at, liquid);
    remove_trap(g, at);
    erase_engraving(g, at);
    EACH (item, item, items_now(g, &cell_at(g, at)->pile)) {
        item_lands(g, item, at);
    }
    if (creature_at(g, at)) {
        arrive(g, creature_at(g, at));
    }
}

static bool is_by_a_door(const struct game *g, struct pos at)
{
    EACH_COMPASS_POINT (way) {
        struct pos beside = step_toward(at, way);
        if (square_is(g, beside, FOOTING_WALL) && terrain_at(g, beside) != TERRAIN_WALL) {
            return true;
        }
    }
    return false;
}

/* Pools keep to one color of the chessboard and away from doors, so that there is always a way across. */
static bool may_flood(const struct game *g, struct pos at)
{
    return (at.x + at.y) % 2 == 0 && terrain_at(g, at) == TERRAIN_FLOOR && !boulder_at(g, at) &&
           !has_fixed_trap(g, at) && !is_by_a_door(g, at);
}

void flood_around(struct game *g, struct pos center)
{
    struct area field = {0};
    add_field_of_view(g, center, FLOOD_RADIUS, &field);
    EACH_SQUARE_IN (at, &field) {
        if (!same_pos(at, center) && may_flood(g, at) && one_in(g, 1 + distance(at, center))) {
            flood_square(g, at, TERRAIN_WATER);
        }
    }
}
