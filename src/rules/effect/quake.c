/* The ground opens. */
#include "rules/effect/quake.h"

#include "rules/effect/handlers.h"
#include "rules/society/watch.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/door.h"
#include "rules/terrain/trap.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

/* Each step of force widens a quake, and shortens the odds against each square by one. */
enum { LEVELS_PER_FORCE = 3, SQUARES_PER_FORCE = 2 };

static int force_of(const struct creature *maker)
{
    return 1 + (maker->level - 1) / LEVELS_PER_FORCE;
}

int quake_radius(const struct creature *maker)
{
    return SQUARES_PER_FORCE * force_of(maker);
}

/* An altar or a throne is too much for a pick, but not for this. Stairs stand. */
static bool gives_way(const struct game *g, struct pos at)
{
    bool firm = square_is(g, at, FOOTING_GROUND) || square_is(g, at, FOOTING_FEATURE);
    return firm && !has_fixed_trap(g, at) && (can_dig_into(g, at) || square_is(g, at, FOOTING_LANDMARK));
}

static bool open_chasm(struct game *g, struct pos at)
{
    bool noticed = false;
    if (square_is(g, at, FOOTING_FEATURE)) {
        noticed =
            narrate(g, "The {text} falls into a chasm.", .at = at, .text = terrain_defs[terrain_at(g, at)].called);
        set_terrain(g, at, TERRAIN_FLOOR);
    }
    noticed |= open_pit(g, at);
    struct item *boulder = boulder_at(g, at);
    struct creature *over = creature_at(g, at);
    if (boulder) {
        item_lands(g, boulder, at);
    } else if (over && !is_aloft(g, over)) {
        trigger_trap(g, over);
    }
    return noticed;
}

enum outcome quake_square(struct game *g, const struct effect *effect, struct pos at)
{
    const struct creature *maker = effect->origin->user;
    if (!maker || distance(maker->at, at) > quake_radius(maker) ||
        !one_in(g, effect->recipe->amount + 1 - force_of(maker))) {
        return OUTCOME_NOTHING;
    }
    if (terrain_at(g, at) == TERRAIN_CLOSED_DOOR || terrain_at(g, at) == TERRAIN_OPEN_DOOR) {
        wreck_door(g, at, TERRAIN_DOORWAY);
        bool noticed = narrate(g, "The door collapses.", .at = at);
        watch_objects(g, maker, OFFENSE_DOOR_BREAKING);
        return noticed_if(noticed);
    }
    return gives_way(g, at) ? noticed_if(open_chasm(g, at)) : OUTCOME_NOTHING;
}
