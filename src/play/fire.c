/* Throwing, and firing from the quiver. */
#include "play/commands.h"
#include "play/things.h"
#include "rules/body/attributes.h"
#include "rules/body/bearings.h"
#include "rules/body/load.h"
#include "rules/body/prudence.h"
#include "rules/body/vitality.h"
#include "rules/combat/aim.h"
#include "rules/item/handle.h"
#include "rules/item/throw.h"
#include "rules/role/monk.h"
#include "rules/role/taboo.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "view.h"

static bool able_to_throw(struct game *g)
{
    if (creature_is(g->you, TRAIT_HANDLESS)) {
        narrate(g, "You can't throw or shoot without hands.");
        return false;
    }
    return !arms_are_tied(g) && !too_loaded_to_act(g);
}

static bool is_too_mighty(struct game *g, const struct item *item)
{
    if (!item_has_power(g, item, POWER_RETURNS)) {
        return false;
    }
    if (item->slot != SLOT_WEAPON) {
        return narrate(g, "{The item} must be wielded before {it} can be thrown.", .item = item);
    }
    return object_of(item)->use != USE_THROWN && attribute_of(g, g->you, ATTRIBUTE_STRENGTH) < STRENGTH_25 &&
           narrate(g, "It's too heavy.");
}

static bool aim_and_throw(struct game *g, struct item *item, int limit, const struct command *command)
{
    if (!can_let_go(g, item, "throw") || is_too_mighty(g, item) || !braves_parting(g, item, limit) ||
        !braves_quelling(g, item)) {
        return false;
    }
    enum direction direction = muddled(g, g->you, aim_shot(g, expected_throw(g, item)));
    if (direction == DIRECTION_SELF) {
        narrate(g, "You cannot throw an object at yourself.");
    }
    if (direction == DIRECTION_NONE || direction == DIRECTION_SELF) {
        return false;
    }
    bool quick = has_sleight_with(g, g->you, item);
    throw_at_most(g, g->you, item, direction, command->count > 0 ? min(command->count, limit) : limit);
    return !(quick && claim_free_action(g));
}

static bool is_for_throwing(const struct game *g, const struct item *item)
{
    const struct object_def *def = object_of(item);
    if (def->class == CLASS_GEM) {
        return is_ammo_for(item, equipped(g->you, SLOT_WEAPON));
    }
    bool last_in_hand = item->slot == SLOT_WEAPON && item->count == 1 && !item_has_power(g, item, POWER_RETURNS);
    return def->class == CLASS_COIN || (def->class == CLASS_WEAPON && def->use != USE_LAUNCHER && !last_in_hand);
}

bool command_throw(struct game *g, const struct command *command)
{
    if (!able_to_throw(g)) {
        return false;
    }
    struct chosen chosen =
        ask_item(g, "throw", .likely = is_for_throwing, .allow_count = true, .even_if_unlikely = true);
    return chosen.item && aim_and_throw(g, chosen.item, chosen.count, command);
}

/* Higher is better, and 0 will not do. Gems may be worth too much to sling. */
static int merit_in_quiver(const struct game *g, const struct item *item)
{
    const struct object_def *def = object_of(item);
    if (item->slot || (def->class == CLASS_GEM && (!object_known(g, item->kind) || def->cost > 1))) {
        return 0;
    }
    if (is_ammo_for(item, equipped(g->you, SLOT_WEAPON))) {
        return 4;
    }
    if (def->use == USE_AMMO) {
        return is_ammo_for(item, equipped(g->you, SLOT_ALTERNATE)) ? 1 : 0;
    }
    if (def->fuse) {
        return 0;
    }
    if (item_is(item, QUALITY_MISSILE) || item_is(item, QUALITY_LOOPS)) {
        return 3;
    }
    return def->use && item_is(item, QUALITY_STACKS) ? 2 : 0;
}

static void autoquiver(struct game *g)
{
    struct item *best = NULL;
    EACH (item, item, &g->you->pack) {
        if (merit_in_quiver(g, item) > (best ? merit_in_quiver(g, best) : 0)) {
            best = item;
        }
    }
    if (best && confirm(g, TOPIC_AUTOQUIVER, phrase(g, "Ready {item}?", .item = best))) {
        item_set_slot(g, best, SLOT_QUIVER);
        announce_item(g, best);
    }
}

/* The one that firing means, if any: in hand, or in the other hand if no quiver and no other launcher comes first. */
static struct item *blaster_meant(const struct game *g)
{
    struct item *weapon = equipped(g->you, SLOT_WEAPON);
    struct item *spare = equipped(g->you, SLOT_ALTERNATE);
    if (weapon && (object_of(weapon)->discharges || object_of(weapon)->use == USE_LAUNCHER)) {
        return object_of(weapon)->discharges ? weapon : NULL;
    }
    return spare && object_of(spare)->discharges && !equipped(g->you, SLOT_QUIVER) ? spare : NULL;
}

static bool aim_and_blast(struct game *g, struct item *blaster, const struct command *command)
{
    if (blaster->slot != SLOT_WEAPON && !off_hand_launcher(g, g->you)) {
        narrate(g, "You must take {item} in hand to fire it.", .item = blaster);
        return false;
    }
    if (item_charges(g, blaster) <= 0) {
        narrate(g, "{Item} {is} out of power.", .item = blaster);
        return false;
    }
    enum direction direction = muddled(g, g->you, aim_shot(g, (struct shot){.range = object_of(blaster)->range}));
    if (direction == DIRECTION_SELF) {
        narrate(g, "Things are not as bad as that.");
    }
    if (direction == DIRECTION_NONE || direction == DIRECTION_SELF) {
        return false;
    }
    discharge(g, g->you, blaster, direction, command->count > 0 ? command->count : blaster->charges);
    return true;
}

bool command_fire(struct game *g, const struct command *command)
{
    if (!able_to_throw(g)) {
        return false;
    }
    if (blaster_meant(g)) {
        return aim_and_blast(g, blaster_meant(g), command);
    }
    bool took_time = false;
    if (!equipped(g->you, SLOT_QUIVER)) {
        autoquiver(g);
    }
    if (!equipped(g->you, SLOT_QUIVER)) {
        narrate(g, "You have no ammunition readied.");
        took_time = ask_for_quiver(g, "fire");
    }
    struct item *ammo = equipped(g->you, SLOT_QUIVER);
    return (ammo && aim_and_throw(g, ammo, ammo->count, command)) || took_time;
}
