/* Keeping the Amulet and the invocation items within reach. */
#include "rules/item/relics.h"

#include "sense/narrate.h"

/* The whole floor is searched, so not on every turn. */
enum { TURNS_TO_SURFACE = 16 };

/* Whoever comes to water with no surface has to be able to go into it. */
static bool is_within_reach(const struct game *g, struct pos at)
{
    bool walled_up = square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_DOOR);
    return !walled_up && (!square_is(g, at, FOOTING_LIQUID) || is_deep(g, at));
}

static struct pos nearest_ground(const struct game *g, struct pos from)
{
    struct pos nearest = NOWHERE;
    EACH_SQUARE (at) {
        if ((square_is(g, at, FOOTING_GROUND) || square_is(g, at, FOOTING_OPEN)) &&
            (!on_map(nearest) || distance_squared(at, from) < distance_squared(nearest, from))) {
            nearest = at;
        }
    }
    return nearest;
}

bool cast_up_relic(struct game *g, struct item *item, struct pos at)
{
    bool lost = item_is(item, QUALITY_INDESTRUCTIBLE) && !is_within_reach(g, at);
    struct pos shore = lost ? nearest_ground(g, at) : NOWHERE;
    if (!on_map(shore)) {
        return false;
    }
    narrate(g, "The {text} spits out {the item}.", .text = terrain_defs[terrain_at(g, at)].called, .item = item,
            .at = shore);
    item_put_on_floor(g, item, shore);
    return true;
}

void relics_turn(struct game *g)
{
    if (g->tick % TURNS_TO_SURFACE != 0) {
        return;
    }
    EACH_SQUARE_IN (at, &g->level->piles) {
        const struct item_list *pile = &cell_at(g, at)->pile;
        for (int i = pile->count - 1; i >= 0; i--) {
            cast_up_relic(g, pile->at[i], at);
        }
    }
}
