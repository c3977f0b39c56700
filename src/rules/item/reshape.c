/* Changing an item's kind, and keeping the rest of it consistent. */
#include "rules/item/reshape.h"

#include "base/random.h"
#include "rules/item/erode.h"
#include "rules/item/gear.h"
#include "sense/discovery.h"
#include "world/chance.h"
#include "world/timer.h"

static bool can_show_wear(const struct game *g, const struct item *item, bool secondary)
{
    for (enum erosion erosion = EROSION_NONE + 1; erosion < EROSION_COUNT; erosion++) {
        if (erosion_defs[erosion].secondary == secondary && can_erode(g, item, erosion)) {
            return true;
        }
    }
    return false;
}

static void forget_old_self(struct game *g, struct item *item)
{
    EACH (item, inner, items_now(g, &item->contents)) {
        item_destroy(g, inner);
    }
    item_set_lit(g, item, false);
    for (enum timer timer = TIMER_NONE + 1; timer < TIMER_COUNT; timer++) {
        timer_set(g, item, timer, 0);
    }
    if (item->artifact) {
        item->artifact = ARTIFACT_NONE;
        item->invoked = false;
        replace_string(&item->name, NULL);
    }
    item->species = SPECIES_NONE;
    item->eaten = item->studied = item->tameness = 0;
    item->locked = item->lock_broken = item->single_shot = false;
    item->charges = item_is(item, QUALITY_POWERED) ? 0 : item->charges;
}

void reshape_item(struct game *g, struct item *item, enum object kind)
{
    struct creature *carrier = item_carrier(g, item);
    if (item_is_worn(item)) {
        unequip(g, carrier, item);
    }
    forget_old_self(g, item);
    g->terrain_revision += item_is(item, QUALITY_BOULDER) || object_is(kind, QUALITY_BOULDER);
    item->kind = kind;
    item_reweigh(g, item);
    item->count = item_is(item, QUALITY_STACKS) ? item->count : 1;
    item->enchantment = (int8_t)(object_is_enchantable(kind) ? item->enchantment : 0);
    item->erosion = can_show_wear(g, item, false) ? item->erosion : 0;
    item->corrosion = can_show_wear(g, item, true) ? item->corrosion : 0;
    item->poisoned &= object_takes_poison(kind);
    item->drugged &= object_takes_poison(kind);
    if (!object_takes_brand(kind, item->brand)) {
        item->brand = BRAND_NONE;
        item->lesser_brand = item->living = false;
    }
    item->lifted = false;
    if (object_defs[kind].class == CLASS_POTION) {
        item->charges = dice_most(object_defs[kind].charges);
    }
    item->seen = false;
    if (item->place == ITEM_ON_FLOOR) {
        item_put_on_floor(g, item, item->at);
    } else if (item->place == ITEM_CARRIED && is_hero(g, carrier)) {
        examine(g, item);
    }
    /* It may have been an artifact that worked from the pack. */
    if (item->place == ITEM_CARRIED) {
        properties_refresh(g, carrier);
    }
}

void refashion_item(struct game *g, struct item *item, enum object kind)
{
    reshape_item(g, item, kind);
    item->charges = roll(g, object_defs[kind].charges);
    item->recharges = 0;
    item->power_known = false;
}

void deaden_item(struct game *g, struct item *item, enum object kind)
{
    reshape_item(g, item, kind);
    item->diluted = false;
    item->charges = object_defs[kind].radius ? dice_most(object_defs[kind].charges) : 0;
}
