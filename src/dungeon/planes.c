/* The Amulet's sense of a portal, and the kindling of the inferno. */
#include "dungeon/planes.h"

#include "rules/terrain/cloud.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { DOWSING_ODDS = 15, HOT_WITHIN = 3, VERY_WARM_WITHIN = 8, WARM_WITHIN = 12, INFERNO_WIDTH = 2 };

static const char *warmth_at(int squared)
{
    if (squared <= HOT_WITHIN * HOT_WITHIN) {
        return "hot!";
    }
    if (squared <= VERY_WARM_WITHIN * VERY_WARM_WITHIN) {
        return "very warm.";
    }
    return squared <= WARM_WITHIN * WARM_WITHIN ? "warm." : NULL;
}

void dowse_for_portal(struct game *g, enum level_event event)
{
    const struct item *amulet = find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR);
    bool held = amulet && (amulet->slot == SLOT_WEAPON || item_is_worn(amulet));
    if (event != LEVEL_TURNED || !held || !one_in(g, DOWSING_ODDS)) {
        return;
    }
    EACH (link, link, &here(g)->links) {
        const char *warmth = warmth_at(distance_squared(g->you->at, link->at));
        if (warmth) {
            narrate(g, "{The item} feels {text}", .item = amulet, .text = warmth);
        }
    }
}

void loose_inferno(struct game *g, enum level_event event)
{
    dowse_for_portal(g, event);
    if (event == LEVEL_ENTERED && g->level->clouds.count == 0) {
        int west = g->you->at.x < MAP_WIDTH / 2 ? 1 : MAP_WIDTH - INFERNO_WIDTH;
        struct area edge = area_rectangle(pos_at(west, 0), pos_at(west + INFERNO_WIDTH - 1, MAP_HEIGHT - 1));
        start_creeping(g, REGION_INFERNO, &edge);
    }
}
