/* Putting items in their slots, and taking them out. */
#include "rules/item/gear.h"

#include "rules/body/changes.h"
#include "rules/body/stoning.h"
#include "rules/body/vitality.h"
#include "rules/effect/effect.h"
#include "rules/item/artifact.h"
#include "sense/discovery.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "sense/sight.h"

static bool fits_torso(const struct creature *creature, enum size smallest)
{
    enum size size = form_of(creature)->size;
    /* A race has armor cut to its size. */
    return bodily_race(creature)->species ||
           (creature_is(creature, TRAIT_HUMANOID) && size >= smallest && size < SIZE_LARGE);
}

bool body_has_place(const struct creature *creature, enum slot slot)
{
    bool has_hands = !creature_is(creature, TRAIT_HANDLESS);
    bool can_bear_armor = has_hands && form_of(creature)->size > SIZE_TINY;
    switch (slot) {
    case SLOT_SUIT:
    case SLOT_SHIRT:
        return fits_torso(creature, SIZE_MEDIUM);
    case SLOT_CLOAK:
        return fits_torso(creature, SIZE_SMALL);
    case SLOT_HELM:
        return can_bear_armor && !creature_is(creature, TRAIT_HEADLESS);
    case SLOT_BOOTS:
        return can_bear_armor && !creature_is(creature, TRAIT_SERPENTINE) && !bodily_race(creature)->bootless;
    case SLOT_NECK:
    case SLOT_FACE:
        return !creature_is(creature, TRAIT_HEADLESS);
    case SLOT_LEFT_RING:
        return has_hands;
    default:
        return can_bear_armor;
    }
}

enum slot wearing_slot(const struct creature *creature, const struct item *item)
{
    enum slot slot = object_of(item)->slot;
    if (!slot || creature_is(creature, TRAIT_UNSOLID) || !body_has_place(creature, slot)) {
        return SLOT_NONE;
    }
    return slot == SLOT_LEFT_RING && equipped(creature, slot) ? SLOT_RIGHT_RING : slot;
}

struct item *worn_over(const struct creature *creature, enum slot slot)
{
    struct item *cloak = slot == SLOT_SHIRT || slot == SLOT_SUIT ? equipped(creature, SLOT_CLOAK) : NULL;
    return !cloak && slot == SLOT_SHIRT ? equipped(creature, SLOT_SUIT) : cloak;
}

bool is_stuck(const struct game *g, const struct item *item)
{
    if (!item || item_blessing(g, item) >= 0) {
        return false;
    }
    bool weapon = object_is_weapon(item->kind);
    return item_is_worn(item) || (item->slot == SLOT_WEAPON && weapon);
}

struct item *confinement_of(const struct game *g, const struct creature *creature)
{
    struct item *suit = equipped(creature, SLOT_SUIT);
    return suit && item_is(suit, QUALITY_CONFINING) && is_stuck(g, suit) ? suit : NULL;
}

void confine_arms(struct game *g, struct creature *creature)
{
    static const enum slot arms[] = {SLOT_WEAPON, SLOT_SHIELD};
    for (int i = 0; i < COUNT_OF(arms) && confinement_of(g, creature); i++) {
        struct item *held = equipped(creature, arms[i]);
        if (held) {
            narrate(g, "With {his} arms tied, {who} can no longer hold {the item}.", .who = creature, .item = held);
            unequip(g, creature, held);
        }
    }
}

bool has_free_hand(const struct game *g, const struct creature *creature)
{
    const struct item *weapon = equipped(creature, SLOT_WEAPON);
    if (creature_is(creature, TRAIT_HANDLESS)) {
        return false;
    }
    return !is_stuck(g, weapon) ||
           (!item_is(weapon, QUALITY_TWO_HANDED) && !is_stuck(g, equipped(creature, SLOT_SHIELD)));
}

static void tell_of_welding(struct game *g, struct creature *wielder, struct item *weapon)
{
    const char *hands = item_is(weapon, QUALITY_TWO_HANDED) ? "hands" : "hand";
    const char *format = item_is_plural(g, weapon) ? "{The item} weld themselves to {who's} {text}!"
                                                   : "{The item} welds itself to {who's} {text}!";
    weapon->blessing_known |= narrate(g, format, .who = wielder, .item = weapon, .text = hands);
}

static bool moves_status_line(const struct object_def *def)
{
    return set_has_any(def->boosts) || def->bonus == BONUS_PROTECTION;
}

/* Whatever shows on the status line tells the hero what they have put on. */
static void learn_by_wearing(struct game *g, struct item *item)
{
    if (!item_is_worn(item) || !magic_works(g)) {
        return;
    }
    bool shows_bonus = moves_status_line(object_of(item)) && (item->enchantment || object_known(g, item->kind));
    if (shows_bonus || item_is(item, QUALITY_MIGHTY) || object_of(item)->made_for) {
        discover(g, item);
    }
    item->power_known |= shows_bonus || object_of(item)->class == CLASS_ARMOR;
}

static void take_effect(struct game *g, struct creature *wearer, struct item *item)
{
    const struct object_def *def = object_of(item);
    bool magical = magic_works(g);
    if (magical && item_is(item, QUALITY_SELF_CURSING) && item->blessing >= 0) {
        bool blind = g->you && creature_has(g, g->you, PROP_BLINDNESS);
        item->blessing = -1;
        item->blessing_known =
            narrate(g, blind ? "{Item} {vibrates} for a moment." : "{Item} {glows} black for a moment.", .item = item);
    }
    struct origin origin = {.user = wearer, .item = item};
    bool noticed = magical && apply_recipe(g, def->donnings, def->donned_count, &origin, wearer) == OUTCOME_NOTICED;
    if (settle_properties(g, wearer) || noticed) {
        discover(g, item);
    }
    if (magical && item_is(item, QUALITY_SPENT)) {
        narrate(g, "{The item} {disintegrates}!", .item = item);
        item_destroy(g, item);
    }
}

void equip(struct game *g, struct creature *creature, struct item *item, enum slot slot)
{
    item_set_slot(g, item, slot);
    if (is_hero(g, creature)) {
        settle_vigor(g);
        learn_by_wearing(g, item);
    } else if (slot == SLOT_WEAPON || item_is_worn(item)) {
        if (g->you && on_map(creature->at) && hero_sees_creature(g, creature)) {
            examine(g, item);
            narrate(g, slot == SLOT_WEAPON ? "{Who} {wields} {an item}!" : "{Who} {puts} on {an item}.",
                    .who = creature, .item = item);
        }
    }
    if (slot == SLOT_WEAPON && touch_wielded(g, creature, SLOT_GLOVES)) {
        return;
    }
    if (slot == SLOT_WEAPON && is_stuck(g, item)) {
        tell_of_welding(g, creature, item);
    }
    if (item_is_worn(item)) {
        take_effect(g, creature, item);
    } else if (slot == SLOT_WEAPON) {
        artifact_speaks(g, item);
    }
}

void unequip(struct game *g, struct creature *creature, struct item *item)
{
    bool was_worn = item_is_worn(item);
    item_set_slot(g, item, SLOT_NONE);
    if (is_hero(g, creature)) {
        settle_vigor(g);
    }
    if (was_worn && settle_properties(g, creature)) {
        discover(g, item);
    }
    touch_wielded(g, creature, SLOT_GLOVES);
}

int worn_bonus(const struct game *g, const struct creature *creature, enum bonus bonus)
{
    int total = creature->bonuses[bonus];
    EACH (item, item, &creature->pack) {
        total += item_is_worn(item) && object_of(item)->bonus == bonus ? item_enchantment(g, item) : 0;
    }
    return total;
}
