/* Taking things off, one or many at a time. */
#include "play/undress.h"

#include "play/commands.h"
#include "play/occupation.h"
#include "rules/body/prudence.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "sense/ask.h"
#include "sense/narrate.h"

/* Each comes before whatever it would be in the way of. */
static const enum slot workable_order[] = {
    SLOT_FACE, SLOT_WEAPON, SLOT_SHIELD, SLOT_GLOVES, SLOT_LEFT_RING, SLOT_RIGHT_RING, SLOT_CLOAK,
    SLOT_HELM, SLOT_NECK,   SLOT_SUIT,   SLOT_SHIRT,  SLOT_BOOTS,     SLOT_ALTERNATE,  SLOT_QUIVER,
};

static bool curse_is_in_the_way(struct game *g, struct item *cover)
{
    if (!is_stuck(g, cover)) {
        return false;
    }
    cover->blessing_known = true;
    narrate(g, "{Item} {is} in the way, and will not come off.", .item = cover);
    return true;
}

static bool weapon_is_in_the_way(const struct item *weapon, enum slot slot)
{
    bool needs_both_hands = slot == SLOT_LEFT_RING || slot == SLOT_SUIT || slot == SLOT_SHIRT;
    return slot == SLOT_GLOVES || slot == SLOT_RIGHT_RING || (needs_both_hands && item_is(weapon, QUALITY_TWO_HANDED));
}

bool slot_is_blocked(struct game *g, enum slot slot)
{
    struct item *weapon = equipped(g->you, SLOT_WEAPON);
    if (weapon && weapon_is_in_the_way(weapon, slot) && weld_is_felt(g, weapon)) {
        return true;
    }
    if (slot == SLOT_BOOTS && g->you->trapped) {
        narrate(g, "Your {feet} are not at liberty.");
        return true;
    }
    if (slot == SLOT_LEFT_RING || slot == SLOT_RIGHT_RING) {
        return curse_is_in_the_way(g, equipped(g->you, SLOT_GLOVES));
    }
    return curse_is_in_the_way(g, worn_over(g->you, slot)) ||
           (slot == SLOT_SHIRT && curse_is_in_the_way(g, equipped(g->you, SLOT_SUIT)));
}

static bool will_come_off(struct game *g, struct item *item)
{
    if (weld_is_felt(g, item) || slot_is_blocked(g, item->slot)) {
        return false;
    }
    if (is_embedded(g->you, item)) {
        narrate(g, "You can't.  {It} {is} embedded in your skin.", .item = item);
        return false;
    }
    if (is_stuck(g, item)) {
        item->blessing_known = true;
        narrate(g,
                item_is(item, QUALITY_CONFINING) ? "{Item} must be wriggled out of, on its own."
                                                 : "You can't.  {It} {is} cursed.",
                .item = item);
        return false;
    }
    return true;
}

/* Whatever covers it must come off and go back on. */
static int actions_to_remove(const struct game *g, const struct item *item)
{
    if (!item_is_worn(item)) {
        return 1;
    }
    int actions = max(object_of(item)->delay, 1);
    static const enum slot layers[] = {SLOT_CLOAK, SLOT_SUIT};
    for (int i = 0; i < COUNT_OF(layers) && worn_over(g->you, item->slot) && layers[i] != item->slot; i++) {
        const struct item *cover = equipped(g->you, layers[i]);
        actions += cover ? 2 * max(object_of(cover)->delay, 1) : 0;
    }
    return actions;
}

static void finish_removing(struct game *g, struct item *item)
{
    if (!item_is_worn(item)) {
        narrate(g, "You put away {item}.", .item = item);
    } else if (object_of(item)->delay > 0) {
        narrate(g, "You finish taking off {item}.", .item = item);
    } else {
        narrate(g, "You were wearing {an item}.", .item = item);
    }
    unequip(g, g->you, item);
}

static struct item *next_to_remove(const struct game *g)
{
    for (int i = 0; i < COUNT_OF(workable_order); i++) {
        struct item *item = equipped(g->you, workable_order[i]);
        if (item && set_has(g->hero.task.slots, workable_order[i])) {
            return item;
        }
    }
    return NULL;
}

bool keep_undressing(struct game *g, struct item *item, bool last)
{
    (void)last;
    item = next_to_remove(g);
    if (item && ++g->hero.task.spent >= actions_to_remove(g, item)) {
        g->hero.task.spent = 0;
        set_remove(g->hero.task.slots, item->slot);
        /* A curse may have struck meanwhile. */
        if (will_come_off(g, item)) {
            finish_removing(g, item);
        }
    }
    return next_to_remove(g);
}

static void start_undressing(struct game *g, struct slot_set slots)
{
    occupy_hero(g, OCCUPATION_UNDRESS, LARGEST_COUNT, NULL);
    g->hero.task.slots = slots;
    if (!keep_undressing(g, NULL, false)) {
        g->hero.task = (struct task){0};
    }
}

bool take_off(struct game *g, struct item *item)
{
    if (!item_is_worn(item)) {
        narrate(g, "You are not wearing that.");
        return false;
    }
    const struct item *cover = worn_over(g->you, item->slot);
    if (cover && !is_stuck(g, cover)) {
        narrate(g, "You can't take that off without taking off {item} first.", .item = cover);
        return false;
    }
    if (!cover && item == confinement_of(g, g->you)) {
        return start_wriggling(g, item);
    }
    if (!will_come_off(g, item) || !braves_removing(g, item)) {
        return false;
    }
    struct slot_set slots = {0};
    set_add(slots, item->slot);
    start_undressing(g, slots);
    return true;
}

static bool is_outer_armor(const struct game *g, const struct item *item)
{
    return item_is_worn(item) && object_of(item)->class == CLASS_ARMOR && !worn_over(g->you, item->slot);
}

static bool is_worn_accessory(const struct game *g, const struct item *item)
{
    (void)g;
    return item_is_worn(item) && object_of(item)->class != CLASS_ARMOR;
}

static bool is_worn(const struct game *g, const struct item *item)
{
    (void)g;
    return item_is_worn(item);
}

/* With only one likely item, there is no question. */
static bool ask_and_take_off(struct game *g, const char *verb, item_filter *likely, bool thorough)
{
    likely = thorough ? is_worn : likely;
    struct item *item = NULL;
    int likely_count = 0;
    int worn_count = 0;
    EACH (item, carried, &g->you->pack) {
        worn_count += item_is_worn(carried);
        likely_count += likely(g, carried);
        item = likely(g, carried) ? carried : item;
    }
    if (worn_count == 0) {
        narrate(g, "Not wearing any armor or accessories.");
        return false;
    }
    if (likely_count != 1) {
        item = ask_item(g, verb, .likely = likely, .even_if_unlikely = true).item;
    }
    if (item && thorough && item_is_worn(item) && change_is_needed(g, item)) {
        return offer_change(g, item);
    }
    return item && take_off(g, item);
}

bool command_take_off(struct game *g, const struct command *command)
{
    return ask_and_take_off(g, "take off", is_outer_armor, command->no_pickup);
}

bool command_remove(struct game *g, const struct command *command)
{
    return ask_and_take_off(g, "remove", is_worn_accessory, command->no_pickup);
}

static bool is_in_slot(const struct game *g, const struct item *item)
{
    (void)g;
    return item->slot;
}

bool command_take_off_many(struct game *g, const struct command *command)
{
    (void)command;
    bool has_any = false;
    EACH (item, item, &g->you->pack) {
        has_any |= is_in_slot(g, item);
    }
    if (!has_any) {
        narrate(g, "You are not wearing anything.");
        return false;
    }
    struct slot_set slots = {0};
    bool any_will = false;
    const struct chosen *chosen =
        ask_items(g, TOPIC_TAKE_OFF, "What do you want to take off?", &g->you->pack, is_in_slot);
    for (; chosen->item; chosen++) {
        if (will_come_off(g, chosen->item) && braves_removing(g, chosen->item)) {
            set_add(slots, chosen->item->slot);
            any_will = true;
        }
    }
    if (any_will) {
        start_undressing(g, slots);
    }
    return any_will;
}
