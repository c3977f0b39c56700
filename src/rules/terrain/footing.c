/* Slipping on ice, flailing in the air, and crashing onto sinks. */
#include "rules/terrain/footing.h"

#include "rules/body/attributes.h"
#include "rules/body/changes.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

enum { SLIP_ODDS = 2, HARDY_SLIP_ODDS = 3, CRASH_DIE = 8, CRASH_DAMAGE = 24, HEADWAY_ODDS = 4 };

static bool is_sure_footed(const struct game *g, const struct creature *walker)
{
    const struct item *boots = equipped(walker, SLOT_BOOTS);
    return is_aloft(g, walker) || steed_of(g, walker) || creature_is(walker, TRAIT_CLING) ||
           creature_is(walker, TRAIT_UNSOLID) || (boots && look_defs[g->guises[boots->kind].look].grips);
}

void risk_slipping(struct game *g, struct creature *walker)
{
    if (square_is(g, walker->at, FOOTING_SLIPPERY) && !is_sure_footed(g, walker) &&
        one_in(g, creature_has(g, walker, PROP_COLD_RESISTANCE) ? HARDY_SLIP_ODDS : SLIP_ODDS)) {
        narrate(g, "{Who} {slips} on the {text}.", .who = walker,
                .text = terrain_defs[terrain_at(g, walker->at)].called);
        sprawl(g, walker);
    }
}

bool flails(struct game *g, const struct creature *walker)
{
    if (!level_is(g, LEVEL_WEIGHTLESS) || is_aloft(g, walker) || one_in(g, HEADWAY_ODDS)) {
        return false;
    }
    narrate(g, "{Who} {tumbles} in place, with nothing to push against.", .who = walker);
    return true;
}

static void strip_levitation(struct game *g, struct creature *creature)
{
    status_set(g, creature, STATUS_LEVITATING, 0);
    status_set(g, creature, STATUS_HOVERING, 0);
    EACH (item, item, &creature->pack) {
        if (!set_has(item_grants(g, item), PROP_LEVITATION)) {
            continue;
        }
        item->invoked = false;
        if (item_is_worn(item)) {
            item_set_slot(g, item, SLOT_NONE);
            if (narrate(g, "{Item} {comes} off.", .who = creature, .item = item)) {
                discover(g, item);
            }
        }
    }
    properties_refresh(g, creature);
    /* There is no floating gently down after this. */
    set_assign(creature->settled, PROP_LEVITATION, creature_has(g, creature, PROP_LEVITATION));
}

void drain_levitation(struct game *g, struct creature *creature)
{
    enum source source = property_source(g, creature, PROP_LEVITATION, NULL);
    if (!source || !square_is(g, creature->at, FOOTING_DRAINING)) {
        return;
    }
    if (source != SOURCE_STATUS && source != SOURCE_ITEM) {
        narrate(g, "{Who} {wobbles} unsteadily for a moment.", .who = creature);
        return;
    }
    bool flies = creature_has(g, creature, PROP_FLYING);
    narrate(g, flies ? "{Who} {lurches} in the air." : "{Who} {crashes} to the floor!", .who = creature);
    strip_levitation(g, creature);
    if (!flies) {
        int damage = roll_die(g, CRASH_DIE) + CRASH_DAMAGE - attribute_of(g, creature, ATTRIBUTE_CONSTITUTION);
        harm(g, creature, max(1, damage), (struct cause){.what = "falling onto a sink"});
    }
}
