/* Swimming and diving. */
#include "rules/role/swim.h"

#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "sense/narrate.h"
#include "world/position.h"

enum { CONSTITUTION_PER_TURN = 3 };

static bool is_in_water(const struct game *g, const struct creature *creature)
{
    if (is_deep(g, creature->at)) {
        return true;
    }
    return on_map(creature->at) && terrain_at(g, creature->at) == TERRAIN_WATER && !is_aloft(g, creature) &&
           !creature_has(g, creature, PROP_WATER_WALKING) && !creature->host.id && !steed_of(g, creature);
}

bool is_swimming(const struct game *g, const struct creature *creature)
{
    return bodily_race(creature)->species && creature_has(g, creature, PROP_SWIMMING) && is_in_water(g, creature);
}

bool treads_water(const struct game *g, const struct creature *creature)
{
    return is_swimming(g, creature) && !has_status(creature, STATUS_DIVING) && !is_deep(g, creature->at);
}

bool is_underwater(const struct game *g, const struct creature *creature)
{
    return is_in_water(g, creature) && !treads_water(g, creature);
}

bool dive(struct game *g)
{
    if (!treads_water(g, g->you)) {
        return false;
    }
    /* The turn that the dive itself takes is not counted. */
    int turns = attribute_of(g, g->you, ATTRIBUTE_CONSTITUTION) / CONSTITUTION_PER_TURN;
    status_set(g, g->you, STATUS_DIVING, turns + 1);
    return narrate(g, "You take a breath, and dive to the bottom.");
}

bool surface(struct game *g)
{
    return has_status(g->you, STATUS_DIVING) && status_end(g, g->you, STATUS_DIVING);
}

void swimming_turn(struct game *g)
{
    if (has_status(g->you, STATUS_DIVING) && !is_swimming(g, g->you)) {
        status_set(g, g->you, STATUS_DIVING, 0);
    }
}
