/* Putting on armor, rings, amulets and eyewear. Either command does for any of them. */
#include "play/commands.h"
#include "play/occupation.h"
#include "play/things.h"
#include "play/undress.h"
#include "rules/body/prudence.h"
#include "rules/item/artifact.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/role/flair.h"
#include "sense/narrate.h"

/* NONE if the hero thinks better of it. With both fingers taken, it is one of them. */
static enum slot choose_finger(struct game *g)
{
    if (equipped(g->you, SLOT_LEFT_RING)) {
        return SLOT_RIGHT_RING;
    }
    if (equipped(g->you, SLOT_RIGHT_RING)) {
        return SLOT_LEFT_RING;
    }
    char hand = ask_choice(g, TOPIC_NONE, "Which ring-finger, Right or Left?", "rl", '\0');
    if (!hand) {
        return SLOT_NONE;
    }
    return hand == 'r' ? SLOT_RIGHT_RING : SLOT_LEFT_RING;
}

static bool slot_is_open(struct game *g, const struct item *item, enum slot slot)
{
    const struct item *weapon = equipped(g->you, SLOT_WEAPON);
    const struct item *cover = worn_over(g->you, slot);
    if (equipped(g->you, slot) && object_of(item)->class == CLASS_RING) {
        narrate(g, "There are no more ring-fingers to fill.");
    } else if (equipped(g->you, slot)) {
        narrate(g, "You are already wearing {an item}.", .item = equipped(g->you, slot));
    } else if (cover) {
        narrate(g, "You cannot wear that over {item}.", .item = cover);
    } else if (slot == SLOT_SHIELD && weapon && takes_both_hands(g, g->you, weapon)) {
        narrate(g, "You cannot wear a shield while wielding a two-handed weapon.");
    } else if (slot == SLOT_SHIELD && g->you->two_weapons) {
        narrate(g, "You cannot wear a shield while wielding two weapons.");
    } else {
        return !(slot == SLOT_SHIELD && arms_are_tied(g)) && !slot_is_blocked(g, slot);
    }
    return false;
}

static void finish_dressing(struct game *g, struct item *item, enum slot slot)
{
    item_set_slot(g, item, SLOT_NONE);
    if (object_of(item)->delay > 0) {
        narrate(g, "You finish your dressing maneuver.");
    }
    equip(g, g->you, item, slot);
    if (!item_is_worn(item)) {
        return;
    }
    if (object_of(item)->class == CLASS_RING || object_of(item)->class == CLASS_AMULET) {
        announce_item(g, item);
    } else if (object_of(item)->delay == 0) {
        narrate(g, "You are now wearing {an item}.", .item = item);
    }
}

bool keep_dressing(struct game *g, struct item *item, bool last)
{
    enum slot slot = wearing_slot(g->you, item);
    if (!slot || item->place != ITEM_CARRIED || !is_hero(g, item_carrier(g, item))) {
        return false;
    }
    if (last) {
        finish_dressing(g, item, slot);
    }
    return true;
}

bool put_on(struct game *g, struct item *item)
{
    enum slot slot = wearing_slot(g->you, item);
    if (!object_of(item)->slot) {
        narrate(g, "That is a silly thing to wear.");
        return false;
    }
    if (item_is_worn(item)) {
        narrate(g, "You are already wearing that!");
        return false;
    }
    if (!slot) {
        narrate(g, "{The item} will not fit on your body.", .item = item);
        return false;
    }
    slot = object_of(item)->class == CLASS_RING ? choose_finger(g) : slot;
    if (!slot || !slot_is_open(g, item, slot) || !braves_wearing(g, item)) {
        return false;
    }
    if (!braves_artifact(g, item)) {
        return true;
    }
    if (object_of(item)->delay > 1) {
        occupy_hero(g, OCCUPATION_DRESS, object_of(item)->delay - 1, item);
    } else {
        finish_dressing(g, item, slot);
    }
    return true;
}

bool wear_or_remove(struct game *g, struct item *tool)
{
    return item_is_worn(tool) ? take_off(g, tool) : put_on(g, tool);
}

static bool is_spare_armor(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->class == CLASS_ARMOR && !item_is_worn(item);
}

static bool is_spare_accessory(const struct game *g, const struct item *item)
{
    return object_of(item)->slot && !item_is_worn(item) && !is_spare_armor(g, item);
}

static bool is_spare_wear(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->slot && !item_is_worn(item);
}

static bool has_spare_wear(const struct game *g)
{
    EACH (item, item, &g->you->pack) {
        if (is_spare_wear(g, item)) {
            return true;
        }
    }
    return false;
}

static bool ask_and_put_on(struct game *g, const char *verb, item_filter *likely, bool thorough)
{
    likely = thorough ? is_spare_wear : likely;
    struct item *item = ask_item(g, verb, .likely = likely, .even_if_unlikely = has_spare_wear(g)).item;
    if (item && thorough && !item_is_worn(item) && change_is_needed(g, item)) {
        return offer_change(g, item);
    }
    return item && put_on(g, item);
}

bool command_wear(struct game *g, const struct command *command)
{
    return ask_and_put_on(g, "wear", is_spare_armor, command->no_pickup);
}

bool command_put_on(struct game *g, const struct command *command)
{
    return ask_and_put_on(g, "put on", is_spare_accessory, command->no_pickup);
}
