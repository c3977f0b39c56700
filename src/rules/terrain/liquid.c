/* Falling into water and lava. */
#include "rules/terrain/liquid.h"

#include "base/random.h"
#include "rules/body/harm.h"
#include "rules/body/load.h"
#include "rules/body/status.h"
#include "rules/item/erode.h"
#include "rules/item/gear.h"
#include "rules/item/relics.h"
#include "rules/item/smash.h"
#include "rules/item/wet.h"
#include "rules/role/swim.h"
#include "rules/terrain/arrive.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"

/* For one who stands in lava and resists it: the tries that it takes to get out, and the turns there are for them. */
enum { FEWEST_TRIES = 4, MOST_TRIES = 7, SOONEST_SUNK = 12, LATEST_SUNK = 15 };

enum { SEEPING_ODDS = 5, SCALDING_DICE = 6, SCALDING_DIE = 6 };

static const struct cause drowning = {.what = "a pool of water", .fate = FATE_DROWNED};
static const struct cause burning = {.what = "molten lava", .fate = FATE_BURNED};

void sink_item(struct game *g, struct item *item, struct pos at)
{
    if (cast_up_relic(g, item, at)) {
        return;
    }
    if (terrain_at(g, at) == TERRAIN_LAVA && is_flammable(g, item)) {
        narrate(g, "{The item} {burns} up.", .item = item, .at = at);
        item_destroy(g, item);
        return;
    }
    narrate(g, "{The item} {sinks}.", .item = item, .at = at);
    if (terrain_at(g, at) == TERRAIN_WATER) {
        wet_item(g, item);
    }
    item_put_on_floor(g, item, at);
}

/* One whose life is saved is not left to die again. */
static void perish(struct game *g, struct creature *creature, struct cause cause)
{
    if (slay(g, creature, cause)) {
        return;
    }
    struct pos land = random_free_square(g, creature);
    if (on_map(land)) {
        creature_move(g, creature, land);
        narrate(g, "", .who = creature, .self = "You find yourself back on solid ground.");
    }
}

static struct pos nearby_shore(struct game *g, const struct creature *creature)
{
    struct pos shore = NOWHERE;
    int seen = 0;
    EACH_COMPASS_POINT (direction) {
        struct pos at = step_toward(creature->at, direction);
        bool open = can_stand(g, creature, at) && !creature_at(g, at) && !cuts_doorway(g, creature->at, at);
        shore = open && one_in(g, ++seen) ? at : shore;
    }
    return shore;
}

static struct item *random_ballast(struct game *g, const struct creature *creature)
{
    struct item *found = NULL;
    int seen = 0;
    EACH (item, item, &creature->pack) {
        found = !item_is_worn(item) && !is_stuck(g, item) && one_in(g, ++seen) ? item : found;
    }
    return found;
}

/* Returns whether it is then light enough to climb out. */
static bool shed_load(struct game *g, struct creature *creature)
{
    if (load_with(g, creature, 0) > LOAD_BURDENED) {
        narrate(g, "{Who} {dumps} some of {his} gear to lose weight...", .who = creature);
    }
    while (load_with(g, creature, 0) > LOAD_BURDENED) {
        struct item *item = random_ballast(g, creature);
        if (!item) {
            return false;
        }
        item_put_on_floor(g, item, creature->at);
    }
    return true;
}

/* One who is under already gets no wetter, as a rule. */
static void enter_depths(struct game *g, struct creature *creature)
{
    if (!is_deep(g, creature->came_from)) {
        narrate(g, "", .who = creature, .self = "You push your way into the water.");
        soak_pack(g, creature);
    } else if (one_in(g, SEEPING_ODDS)) {
        soak_pack(g, creature);
    }
}

static void enter_water(struct game *g, struct creature *creature)
{
    if (is_deep(g, creature->at) && can_stand(g, creature, creature->at)) {
        enter_depths(g, creature);
    } else if (is_swimming(g, creature) && !is_deep(g, creature->at)) {
        narrate(g, "{Who} {swims}.", .who = creature);
        soak_pack(g, creature);
    }
    if (can_stand(g, creature, creature->at)) {
        return;
    }
    narrate(g, "{Who} {falls} into the water!", .who = creature,
            .self = "You fall into the water!  You sink like a rock.");
    soak_pack(g, creature);
    if (breathes_water(g, creature)) {
        return;
    }
    wake(g, creature);
    struct pos shore = nearby_shore(g, creature);
    if (is_hero(g, creature) && on_map(shore) && !creature_has(g, creature, PROP_HELPLESSNESS) &&
        shed_load(g, creature)) {
        narrate(g, "Pheew!  That was close.");
        creature_move(g, creature, shore);
        arrive(g, creature);
        return;
    }
    perish(g, creature, drowning);
}

static void burn_up(struct game *g, struct item *item)
{
    if (item && is_flammable(g, item)) {
        narrate(g, "{Item} {bursts} into flame!", .item = item);
        lose_to_mishap(g, item);
    }
}

static void enter_lava(struct game *g, struct creature *creature)
{
    if (creature_is(creature, TRAIT_FIERY)) {
        return;
    }
    status_end(g, creature, element_defs[ELEMENT_FIRE].cures);
    bool resists = creature_has(g, creature, PROP_FIRE_RESISTANCE);
    if (creature_has(g, creature, PROP_WATER_WALKING)) {
        burn_up(g, equipped(creature, SLOT_BOOTS));
        if (!resists) {
            narrate(g, "The lava burns {who}!", .who = creature);
            harm(g, creature, roll(g, DICE(SCALDING_DICE, SCALDING_DIE)), burning);
        }
        return;
    }
    if (!resists) {
        narrate(g, "{Who} {falls} into the lava, and {burns} to a crisp.", .who = creature);
        perish(g, creature, burning);
        return;
    }
    narrate(g, "{Who} {sinks} into the lava, but it only burns slightly!", .who = creature);
    EACH (item, item, items_now(g, &creature->pack)) {
        burn_up(g, item);
    }
    creature->trapped = random_between(g, FEWEST_TRIES, MOST_TRIES);
    if (!has_status(creature, STATUS_SINKING)) {
        status_set(g, creature, STATUS_SINKING, 1 + random_between(g, SOONEST_SUNK, LATEST_SUNK));
    }
}

void enter_liquid(struct game *g, struct creature *creature)
{
    if (is_aloft(g, creature) && !is_deep(g, creature->at)) {
        return;
    }
    if (is_hero(g, creature)) {
        disturb(g);
    }
    (terrain_at(g, creature->at) == TERRAIN_LAVA ? enter_lava : enter_water)(g, creature);
}

void sink_deeper(struct game *g, struct creature *creature)
{
    if (terrain_at(g, creature->at) != TERRAIN_LAVA || is_aloft(g, creature)) {
        status_set(g, creature, STATUS_SINKING, 0);
        creature->trapped = cell_at(g, creature->at)->trap ? creature->trapped : 0;
    } else if (creature->statuses[STATUS_SINKING] == 1) {
        narrate(g, "{Who} {sinks} below the surface.", .who = creature);
        perish(g, creature, burning);
    }
}
