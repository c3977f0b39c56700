/* The kindling of the inferno. */
#include "dungeon/planes.h"

#include "base/area.h"
#include "rules/terrain/cloud.h"

enum { INFERNO_WIDTH = 2 };

void loose_inferno(struct game *g, enum level_event event)
{
    if (event == LEVEL_ENTERED && g->level->clouds.count == 0) {
        int west = g->you->at.x < MAP_WIDTH / 2 ? 1 : MAP_WIDTH - INFERNO_WIDTH;
        struct area edge = area_rectangle(pos_at(west, 0), pos_at(west + INFERNO_WIDTH - 1, MAP_HEIGHT - 1));
        start_creeping(g, REGION_INFERNO, &edge);
    }
}
