/* Effects that the Wizard keeps for whoever has taken the Amulet. */
#include "rules/body/changes.h"
#include "rules/effect/handlers.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/magic/teleport.h"
#include "rules/society/ledger.h"
#include "rules/society/market.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/position.h"

/* He means to hinder, and so lets be whoever needs what they have on to stay out of the water or the lava. */
static bool is_on_firm_ground(const struct game *g, const struct creature *creature)
{
    return !square_is(g, creature->at, FOOTING_LIQUID) && !creature->host.id;
}

enum outcome effect_swap_stairs(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    (void)target;
    struct link *up = link_upward(g);
    struct link *down = link_downward(g);
    if (!up || !down) {
        return OUTCOME_NOTHING;
    }
    struct pos was_up = up->at;
    up->at = down->at;
    down->at = was_up;
    set_terrain(g, up->at, up->by);
    set_terrain(g, down->at, down->by);
    return OUTCOME_UNNOTICED;
}

static bool comes_loose(const struct game *g, const struct creature *wearer, const struct item *item)
{
    bool in_use = item->slot == SLOT_WEAPON || (item_is_worn(item) && item->slot < SLOT_SADDLE);
    const struct item *cover =
        item->slot == SLOT_SUIT || item->slot == SLOT_SHIRT ? worn_over(wearer, item->slot) : item;
    return in_use && cover == item && !is_stuck(g, item) && !is_embedded(wearer, item);
}

enum outcome effect_disarray(struct game *g, const struct effect *effect, struct creature *target)
{
    (void)effect;
    struct item *chosen = NULL;
    int seen = 0;
    EACH (item, item, &target->pack) {
        chosen = comes_loose(g, target, item) && one_in(g, ++seen) ? item : chosen;
    }
    if (!chosen || !is_on_firm_ground(g, target)) {
        return OUTCOME_NOTHING;
    }
    bool noticed = narrate(g, "{Item} {slips} into {who's} pack!", .who = target, .item = chosen);
    unequip(g, target, chosen);
    disturb(g);
    return noticed_if(noticed);
}

/* Not in a shop, where what is left on the floor becomes the keeper's. */
enum outcome effect_dispossess(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *item = find_item(&target->pack, effect->recipe->object);
    if (!item || is_stuck(g, item) || !is_on_firm_ground(g, target) || level_is(g, LEVEL_NO_TELEPORT) ||
        debt_holds(g, target) || (is_hero(g, target) && host_of_hero(g))) {
        return OUTCOME_NOTHING;
    }
    struct pos from = target->at;
    bool noticed = narrate(g, "{Who} {is} snatched away, and {the item} is not!", .who = target, .item = item);
    unequip(g, target, item);
    item_put_on_floor(g, item, from);
    teleport_away(g, target);
    return noticed_if(noticed);
}
