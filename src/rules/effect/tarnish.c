/* Effects that wear away at gear: on one piece of what a creature wears, or on the item that struck. */
#include "rules/body/immortal.h"
#include "rules/body/vitality.h"
#include "rules/effect/handlers.h"
#include "rules/item/erode.h"
#include "rules/item/gear.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

typedef bool vulnerability(const struct game *g, const struct effect *effect, const struct item *item);

static struct item *pick_worn(struct game *g, const struct effect *effect, const struct creature *wearer,
                              vulnerability *is_vulnerable)
{
    struct item *picked = NULL;
    int seen = 0;
    EACH (item, item, &wearer->pack) {
        picked = item_is_worn(item) && is_vulnerable(g, effect, item) && one_in(g, ++seen) ? item : picked;
    }
    return picked;
}

static bool is_open_to_erosion(const struct game *g, const struct effect *effect, const struct item *item)
{
    enum erosion erosion = effect->recipe->erosion;
    int level = erosion_defs[erosion].secondary ? item->corrosion : item->erosion;
    return object_of(item)->class == CLASS_ARMOR && can_erode(g, item, erosion) && level < WORST_EROSION &&
           !worn_over(item_carrier(g, item), item->slot);
}

enum outcome tarnish_item(struct game *g, const struct effect *effect, struct item *item)
{
    return erode(g, item, effect->recipe->erosion) ? OUTCOME_UNNOTICED : OUTCOME_NOTHING;
}

enum outcome effect_tarnish(struct game *g, const struct effect *effect, struct creature *target)
{
    if (form_of(target)->ruined_by == effect->recipe->erosion) {
        bool noticed =
            narrate(g, "{Who} {verb} through!", .who = target, .verb = erosion_defs[effect->recipe->erosion].verb);
        harm(g, target, target->hp.now, effect->cause);
        return noticed_if(noticed);
    }
    struct item *armor = pick_worn(g, effect, target, is_open_to_erosion);
    return armor ? tarnish_item(g, effect, armor) : OUTCOME_NOTHING;
}

static bool is_enchanted(const struct game *g, const struct effect *effect, const struct item *item)
{
    (void)effect;
    return item_enchantment(g, item) > 0;
}

enum outcome disenchant_item(struct game *g, const struct effect *effect, struct item *item)
{
    if (!is_enchanted(g, effect, item)) {
        return OUTCOME_NOTHING;
    }
    if (spare_belonging(g, item)) {
        return OUTCOME_RESISTED;
    }
    item->enchantment--;
    if (is_hero(g, item_carrier(g, item))) {
        settle_vigor(g);
    }
    return noticed_if(narrate(g, "{Item} {seems} less effective.", .item = item));
}

enum outcome effect_disenchant(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *piece = pick_worn(g, effect, target, is_enchanted);
    return piece ? disenchant_item(g, effect, piece) : OUTCOME_NOTHING;
}

enum outcome effect_mar_weapon(struct game *g, const struct effect *effect, struct creature *target)
{
    enum { WORST_MARRING = -7 };
    struct item *weapon = equipped(target, SLOT_WEAPON);
    if (!weapon || !object_is_gear(weapon->kind) || weapon->enchantment <= WORST_MARRING) {
        return OUTCOME_NOTHING;
    }
    int loss = roll(g, effect->dice);
    weapon->enchantment = (int8_t)max(weapon->enchantment - loss, WORST_MARRING);
    return noticed_if(narrate(g, "{Item} {shudders}, and {seems} the worse for it.", .whom = target, .item = weapon));
}

static bool can_singe(const struct game *g, const struct item *item)
{
    return is_flammable(g, item) && item->erosion < WORST_EROSION;
}

/* On what is not gear, the burn is only for show. */
enum outcome effect_singe(struct game *g, const struct effect *effect, struct creature *target)
{
    struct draw draw = {.wanted = effect->recipe->amount};
    EACH (item, item, &target->pack) {
        draw.left += can_singe(g, item);
    }

    bool noticed = false;
    EACH (item, item, &target->pack) {
        if (can_singe(g, item) && is_drawn(g, &draw)) {
            item->erosion++;
            noticed |= narrate(g, "{Item} {smoulders}.", .item = item);
        }
    }
    restack(g, &target->pack);
    return noticed_if(noticed);
}
