/* Changing the form of a trick weapon. */
#include "rules/item/trick.h"

#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "sense/discovery.h"
#include "sense/narrate.h"

static bool lacks_second_hand(const struct creature *wielder, const struct item *weapon)
{
    if (weapon->slot == SLOT_ALTERNATE) {
        return wielder->two_weapons;
    }
    return weapon->slot == SLOT_WEAPON && (equipped(wielder, SLOT_SHIELD) || wielder->two_weapons);
}

const char *bar_to_transforming(const struct game *g, const struct creature *wielder, const struct item *weapon)
{
    const struct object_def *def = object_of(weapon);
    const struct item *half = find_item(&wielder->pack, def->joins);
    if (!def->becomes || (def->joins && !half)) {
        return "You do not have the other half of {item}.";
    }
    if (weapon->owner.id || (half && half->owner.id)) {
        return "You had better pay for that before you tinker with it.";
    }
    if (object_is(def->becomes, QUALITY_TWO_HANDED) && lacks_second_hand(wielder, weapon)) {
        return "You would need both {hands} for that.";
    }
    if (def->sheds && is_hero(g, wielder) && !has_spare_letter(g)) {
        return "You have no room for both halves.";
    }
    return is_stuck(g, half) ? "The other half is welded to your {hand}." : NULL;
}

static void shed_half(struct game *g, struct creature *wielder, const struct item *weapon, enum object kind)
{
    struct item *half = item_new(g, kind);
    half->blessing = weapon->blessing;
    half->blessing_known = weapon->blessing_known;
    if (object_is_gear(kind)) {
        half->enchantment = weapon->enchantment;
        half->brand = weapon->brand;
        half->lesser_brand = weapon->lesser_brand;
        half->power_known = weapon->power_known;
        half->erodeproof = weapon->erodeproof;
        half->proofing_known = weapon->proofing_known;
    }
    half = is_hero(g, wielder) ? hero_receives(g, half, "") : item_put_in_pack(g, half, wielder);
    if (weapon->slot == SLOT_WEAPON && object_of(half)->use && !equipped(wielder, SLOT_ALTERNATE)) {
        item_set_slot(g, half, SLOT_ALTERNATE);
    }
}

static void take_in_half(struct game *g, struct item *weapon, struct item *half)
{
    /* A pair is only as good as its worse half, or splitting would breed enchantment. */
    if (object_is_gear(half->kind) && half->enchantment < weapon->enchantment) {
        weapon->enchantment = half->enchantment;
    }
    item_destroy(g, half);
}

void transform(struct game *g, struct creature *wielder, struct item *weapon)
{
    const struct object_def *was = object_of(weapon);
    bool known = object_known(g, weapon->kind);
    bool seen = narrate(g,
                        was->joins   ? "{Who} {latches} the two halves together."
                        : was->sheds ? "{Who} {parts} {his item}."
                                     : "With a clack, {who} {transforms} {his item}.",
                        .who = wielder, .item = weapon);
    if (was->joins) {
        take_in_half(g, weapon, find_item(&wielder->pack, was->joins));
    }
    weapon->kind = was->becomes;
    if (known && seen) {
        discover(g, weapon);
    }
    if (is_hero(g, wielder)) {
        announce_item(g, weapon);
    }
    if (was->sheds) {
        shed_half(g, wielder, weapon, was->sheds);
    }
}

void set_bloodied(struct game *g, const struct creature *wielder, struct item *blade, bool bloodied)
{
    blade->bloodied = bloodied;
    narrate(g, bloodied ? "{Who} {sheathes} {his item} in {his} own blood." : "{Who} {flicks} {his item} clean.",
            .who = wielder, .item = blade);
}
