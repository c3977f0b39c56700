/* Cancelling items and creatures. */
#include "rules/magic/cancel.h"

#include "rules/body/polymorph.h"
#include "rules/body/vitality.h"
#include "rules/item/reshape.h"
#include "sense/narrate.h"
#include "sense/sight.h"

void cancel_item(struct game *g, struct item *item)
{
    const struct object_def *def = object_of(item);
    if (item_is_immutable(item) || object_has_effect(item->kind, EFFECT_CANCEL)) {
        return;
    }
    item->blessing = item->enchantment = 0;
    if (object_is_charged(item->kind) && item_is(item, QUALITY_MAGICAL)) {
        item->charges = def->class == CLASS_WAND ? CANCELLED_WAND : 0;
    }
    enum object remains = def->cancels_to ? def->cancels_to : object_class_defs[def->class].washes_to;
    if (remains && remains != item->kind) {
        item->diluted &= def->cancels_to != OBJECT_NONE;
        reshape_item(g, item, remains);
    }
    if (is_hero(g, item_carrier(g, item))) {
        settle_vigor(g);
    }
}

bool cancel_creature(struct game *g, struct creature *creature, struct cause cause)
{
    if (creature_is(creature, TRAIT_INSCRIBED)) {
        bool noticed = narrate(g, "Some writing vanishes from {who's} head!", .who = creature);
        harm(g, creature, creature->hp.now, cause);
        return noticed;
    }
    creature->cancelled |= !is_hero(g, creature);
    bool shifted = creature_is(creature, TRAIT_WERE) || species_is(creature->species, TRAIT_SHAPESHIFTER);
    return shifted && revert_form(g, creature) && hero_perceives(g, creature);
}
