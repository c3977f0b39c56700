/* Two weapons at once, and the upkeep of odd ones. */
#include "rules/item/weapons.h"

#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/item/handle.h"
#include "rules/item/power.h"
#include "rules/role/madness.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { TEMPER_ODDS = 10 };

/* In ten-thousandths of the wielder's maximum hit points, each turn. */
enum { BLOOD_TOLL = 85, TOLL_SCALE = 10000 };

static bool suits_pairing(struct game *g, const struct creature *wielder, const struct item *item)
{
    if (object_of(item)->use != USE_MELEE && !object_of(item)->rate) {
        narrate(g, "{Item} {is} no weapon for that.", .who = wielder, .item = item);
    } else if (item_is(item, QUALITY_TWO_HANDED)) {
        narrate(g, "{Item} {is} not one-handed.", .who = wielder, .item = item);
    } else {
        return true;
    }
    return false;
}

static bool off_hand_holds(struct game *g, struct creature *wielder, struct item *item)
{
    if (item->artifact) {
        narrate(g, "{Item} {resists} being held second to another weapon!", .who = wielder, .item = item);
    } else if (item_blessing(g, item) < 0 || has_status(wielder, STATUS_SLIPPERY)) {
        item->blessing_known |= !has_status(wielder, STATUS_SLIPPERY);
        narrate(g, "{Item} {slips} from your left {hand}!", .who = wielder, .item = item);
        let_fall(g, wielder, item);
        be_upset(g, wielder, UPSET_LOSS);
    } else {
        return true;
    }
    return false;
}

static const char *bar_to_pairing(const struct game *g, const struct creature *wielder)
{
    if (!in_own_form(wielder)) {
        return "You can't use two weapons in your current form.";
    }
    if (!skill_grade(g, wielder, SKILL_TWO_WEAPONS)) {
        return "Your training does not run to two weapons at once.";
    }
    if (equipped(wielder, SLOT_SHIELD)) {
        return "You can't use two weapons while wearing a shield.";
    }
    if (!equipped(wielder, SLOT_WEAPON)) {
        return "Your right {hand} is empty.";
    }
    return equipped(wielder, SLOT_ALTERNATE) ? NULL : "Your left {hand} is empty.";
}

bool pair_weapons(struct game *g, struct creature *wielder)
{
    const char *excuse = bar_to_pairing(g, wielder);
    if (excuse) {
        narrate(g, excuse, .who = wielder);
    }
    struct item *second = equipped(wielder, SLOT_ALTERNATE);
    wielder->two_weapons = !excuse && suits_pairing(g, wielder, equipped(wielder, SLOT_WEAPON)) &&
                           suits_pairing(g, wielder, second) && off_hand_holds(g, wielder, second);
    return wielder->two_weapons;
}

static void bleed(struct game *g, struct creature *wielder, struct item *blade)
{
    int toll = wielder->hp.most * BLOOD_TOLL / TOLL_SCALE;
    toll /= creature_has(g, wielder, PROP_POISON_RESISTANCE) ? 2 : 1;
    harm(g, wielder, max(toll, 1), (struct cause){.what = item_as_killer(g, blade)});
}

void weapons_turn(struct game *g, struct creature *wielder)
{
    if (wielder->two_weapons && is_hero(g, wielder)) {
        pair_weapons(g, wielder);
    }
    struct item *weapon = equipped(wielder, SLOT_WEAPON);
    power_turn(g, wielder, weapon);
    power_turn(g, wielder, equipped(wielder, SLOT_ALTERNATE));
    if (weapon && weapon->bloodied && time_passes_for(g, wielder)) {
        bleed(g, wielder, weapon);
    }
}

void lose_temper(struct game *g, struct item *item)
{
    enum object former = object_of(item)->reverts_to;
    if (former && (!item->erodeproof || one_in(g, TEMPER_ODDS))) {
        item->kind = former;
        item->erodeproof = false;
    }
}
