/* Applying the weapons that fold, split, join and drink. None of it takes any time. */
#include "play/things.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

/* The half that a lesser one fits onto, or else the item itself. */
static struct item *greater_half(const struct game *g, struct item *item)
{
    EACH (item, other, &g->you->pack) {
        if (object_of(other)->joins == item->kind) {
            return other;
        }
    }
    return item;
}

static bool can_transform(struct game *g, struct item *weapon, struct item *half)
{
    const struct object_def *def = object_of(weapon);
    bool hand_is_taken = equipped(g->you, SLOT_SHIELD) || g->you->two_weapons;
    if (!def->becomes || (def->joins && !half)) {
        narrate(g, "You do not have the other half of {item}.", .item = weapon);
    } else if (weapon->owner.id || (half && half->owner.id)) {
        narrate(g, "You had better pay for that before you tinker with it.");
    } else if (weapon->slot == SLOT_WEAPON && object_is(def->becomes, QUALITY_TWO_HANDED) && hand_is_taken) {
        narrate(g, "You would need both {hands} for that.", .who = g->you);
    } else if (def->sheds && !pack_has_room(g, weapon)) {
        narrate(g, "You have no room for both halves.");
    } else {
        return !half || !weld_is_felt(g, half);
    }
    return false;
}

static void shed_half(struct game *g, const struct item *weapon, enum object kind)
{
    struct item *half = item_new(g, kind);
    half->blessing = weapon->blessing;
    half->blessing_known = weapon->blessing_known;
    if (object_is_gear(kind)) {
        half->enchantment = weapon->enchantment;
        half->power_known = weapon->power_known;
        half->erodeproof = weapon->erodeproof;
    }
    half = hero_receives(g, half, "");
    if (weapon->slot == SLOT_WEAPON && object_of(half)->use && !equipped(g->you, SLOT_ALTERNATE)) {
        item_set_slot(g, half, SLOT_ALTERNATE);
    }
}

bool transform_weapon(struct game *g, struct item *tool)
{
    struct item *weapon = greater_half(g, tool);
    const struct object_def *was = object_of(weapon);
    struct item *half = find_item(&g->you->pack, was->joins);
    if (lacks_free_hand(g, "work that") || !can_transform(g, weapon, half)) {
        return false;
    }
    bool known = object_known(g, weapon->kind);
    narrate(g,
            half         ? "You latch the two halves together."
            : was->sheds ? "You part {item}."
                         : "With a clack, {item} {changes} shape.",
            .item = weapon);
    /* A pair is only as good as its worse half, or splitting would breed enchantment. */
    if (half && object_is_gear(half->kind) && half->enchantment < weapon->enchantment) {
        weapon->enchantment = half->enchantment;
    }
    if (half) {
        item_destroy(g, half);
    }
    weapon->kind = was->becomes;
    if (known) {
        discover(g, weapon);
    }
    announce_item(g, weapon);
    if (was->sheds) {
        shed_half(g, weapon, was->sheds);
    }
    return false;
}

bool bloody_weapon(struct game *g, struct item *tool)
{
    if (tool->slot != SLOT_WEAPON) {
        return hero_wields(g, tool);
    }
    tool->bloodied = !tool->bloodied;
    narrate(g, tool->bloodied ? "You sheathe {item} in your own blood." : "You flick {item} clean.", .item = tool);
    return false;
}
