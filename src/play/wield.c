/* What the hero has in hand and at the ready. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/prudence.h"
#include "rules/item/artifact.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/item/throw.h"
#include "rules/item/weapons.h"
#include "rules/role/flair.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { PAIRING_DIE = 20 };

bool lacks_free_hand(struct game *g, const char *verb)
{
    if (has_free_hand(g, g->you)) {
        return false;
    }
    narrate(g, "You have no free hand to {text} with.", .text = verb);
    return true;
}

bool arms_are_tied(struct game *g)
{
    struct item *garment = confinement_of(g, g->you);
    if (garment) {
        garment->blessing_known = true;
        narrate(g, "Your arms are tied up in {item}.", .item = garment);
    }
    return garment;
}

static bool cannot_grip(struct game *g)
{
    bool handless = creature_is(g->you, TRAIT_HANDLESS);
    if (handless) {
        narrate(g, "Don't be ridiculous!");
    }
    return handless || arms_are_tied(g);
}

static bool may_wield(struct game *g, const struct item *item)
{
    if (cannot_grip(g) || weld_is_felt(g, equipped(g->you, SLOT_WEAPON))) {
        return false;
    }
    if (item && item_is_worn(item)) {
        narrate(g, "You cannot wield something you are wearing.");
    } else if (item && takes_both_hands(g, g->you, item) && equipped(g->you, SLOT_SHIELD)) {
        narrate(g, "You cannot wield a two-handed weapon while wearing a shield.");
    } else {
        return true;
    }
    return false;
}

bool hero_wields(struct game *g, struct item *item)
{
    struct item *old = equipped(g->you, SLOT_WEAPON);
    if (item == old) {
        narrate(g, item ? "You are already wielding that!" : "You are already empty handed.");
        return false;
    }
    if (!may_wield(g, item) || !braves_handling(g, item)) {
        return false;
    }
    if (item && !braves_artifact(g, item)) {
        return true;
    }
    if (item) {
        equip(g, g->you, item, SLOT_WEAPON);
        announce_item(g, item);
    } else {
        unequip(g, g->you, old);
        narrate(g, "You are empty handed.");
    }
    return true;
}

static bool is_weapon(const struct game *g, const struct item *item)
{
    (void)g;
    return object_of(item)->use && object_of(item)->class != CLASS_GEM;
}

static bool swap_weapons(struct game *g)
{
    struct item *old = equipped(g->you, SLOT_WEAPON);
    bool paired = g->you->two_weapons;
    if (!hero_wields(g, equipped(g->you, SLOT_ALTERNATE))) {
        return false;
    }
    if (old && old->slot == SLOT_WEAPON) {
        return true;
    }
    if (old) {
        item_set_slot(g, old, SLOT_ALTERNATE);
        if (paired) {
            pair_weapons(g, g->you);
        }
        announce_item(g, old);
    } else {
        narrate(g, "You have no secondary weapon readied.");
    }
    return true;
}

bool command_swap(struct game *g, const struct command *command)
{
    (void)command;
    return swap_weapons(g);
}

/* The nimble take no time over it. */
bool command_two_weapons(struct game *g, const struct command *command)
{
    (void)command;
    if (g->you->two_weapons) {
        g->you->two_weapons = false;
        narrate(g, "You switch to your primary weapon.");
        return false;
    }
    if (!pair_weapons(g, g->you)) {
        return false;
    }
    narrate(g, "You begin two-weapon combat.");
    return roll_die(g, PAIRING_DIE) > attribute_of(g, g->you, ATTRIBUTE_DEXTERITY);
}

bool command_wield(struct game *g, const struct command *command)
{
    (void)command;
    if (cannot_grip(g)) {
        return false;
    }
    struct chosen chosen = ask_item(g, "wield", .likely = is_weapon, .allow_nothing = true);
    if (chosen.item && chosen.item->slot == SLOT_ALTERNATE) {
        return swap_weapons(g);
    }
    struct item *old = equipped(g->you, SLOT_WEAPON);
    if ((!chosen.item && !chosen.nothing) || !hero_wields(g, chosen.item)) {
        return false;
    }
    if (old && !old->slot && confirm(g, TOPIC_PUSHWEAPON, "Keep the old weapon as your alternate?")) {
        item_set_slot(g, old, SLOT_ALTERNATE);
    }
    return true;
}

static bool suits_quiver(const struct game *g, const struct item *item)
{
    if (object_of(item)->class == CLASS_GEM) {
        return is_ammo_for(item, equipped(g->you, SLOT_WEAPON)) || is_ammo_for(item, equipped(g->you, SLOT_ALTERNATE));
    }
    return object_of(item)->use && item_is(item, QUALITY_STACKS);
}

/* Giving up the weapon in hand takes an action, and must be meant. */
static bool ready(struct game *g, struct item *item)
{
    bool wielded = item->slot == SLOT_WEAPON;
    if (item->slot == SLOT_QUIVER) {
        narrate(g, "That ammunition is already readied!");
        return false;
    }
    if (!can_let_go(g, item, "ready")) {
        return false;
    }
    if (wielded &&
        !confirm(g, TOPIC_NONE, phrase(g, "You are wielding {the item}.  Ready {them} instead?", .item = item))) {
        return false;
    }
    item_set_slot(g, item, SLOT_QUIVER);
    announce_item(g, item);
    return wielded;
}

bool ask_for_quiver(struct game *g, const char *verb)
{
    struct chosen chosen = ask_item(g, verb, .likely = suits_quiver, .allow_nothing = true);
    struct item *old = equipped(g->you, SLOT_QUIVER);
    if (chosen.nothing) {
        narrate(g, old ? "You now have no ammunition readied." : "You already have no ammunition readied!");
    }
    if (chosen.nothing && old) {
        item_set_slot(g, old, SLOT_NONE);
    }
    return chosen.item && ready(g, chosen.item);
}

bool command_quiver(struct game *g, const struct command *command)
{
    (void)command;
    return ask_for_quiver(g, "ready");
}
