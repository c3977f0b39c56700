/* Drawing on a power cell, and filling it. */
#include "rules/item/power.h"

#include "base/random.h"
#include "rules/item/charge.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/timer.h"

const struct weapon_dice *weapon_dice_of(const struct game *g, const struct item *weapon)
{
    const struct object_def *def = object_of(weapon);
    return dice_most(def->if_charged.small) > 0 && item_charges(g, weapon) > 0 ? &def->if_charged : &def->damage;
}

bool ignite(struct game *g, struct creature *wielder, struct item *blade)
{
    if (item_charges(g, blade) <= 0) {
        return false;
    }
    item_set_lit(g, blade, true);
    if (narrate(g, "A blade of light springs from {item}.", .who = wielder, .item = blade,
                .unseen = "You hear an ominous hum.")) {
        discover(g, blade);
    }
    return true;
}

static void draw_power(struct game *g, struct item *weapon, int energy)
{
    weapon->charges = max(0, weapon->charges - energy);
    if (item_charges(g, weapon) == 0) {
        narrate(g, weapon->lit ? "{Item} {sputters} and {goes} out." : "{Item} {stops} humming.", .item = weapon);
        item_set_lit(g, weapon, false);
    }
}

void spend_power(struct game *g, struct item *weapon)
{
    if (object_of(weapon)->per_hit && item_charges(g, weapon) > 0 && (weapon->lit || !is_beam_blade(weapon))) {
        draw_power(g, weapon, object_of(weapon)->per_hit);
    }
}

void power_turn(struct game *g, const struct creature *wielder, struct item *weapon)
{
    if (!weapon || !weapon->lit || !is_beam_blade(weapon)) {
        return;
    }
    if (weapon->slot == SLOT_ALTERNATE && !wielder->two_weapons) {
        narrate(g, "{Item} {goes} out.", .item = weapon);
        item_set_lit(g, weapon, false);
    } else {
        draw_power(g, weapon, time_passes_for(g, wielder));
    }
}

bool recharge_cell(struct game *g, struct item *item, int blessing)
{
    const struct refill *refill = &object_of(item)->refill;
    if (is_worn_out(item)) {
        narrate(g, "{Item} {has} taken all the recharging that {it} ever will.", .item = item);
        return false;
    }
    int charges = blessing < 0 ? refill->least : roll(g, blessing > 0 ? refill->blessed : refill->uncursed);
    int each = energy_per_charge(item->kind);
    item->charges = is_beam_blade(item) ? min(item->charges + charges * each, refill->most * each) : charges;
    item->recharges += item->recharges < UINT8_MAX;
    narrate(g, blessing < 0 ? "{Item} {gives} a feeble chirp." : "{Item} {hums} with fresh power.", .item = item);
    return true;
}

static bool seems_powered(const struct game *g, const struct item *item)
{
    return item_is(item, QUALITY_POWERED) && item_kind_known(g, item);
}

bool use_power_pack(struct game *g, struct item *tool)
{
    struct item *item = ask_item(g, "recharge", .likely = seems_powered, .even_if_unlikely = true).item;
    if (!item) {
        return false;
    }
    if (!item_is(item, QUALITY_POWERED)) {
        narrate(g, "{Item} {has} nowhere to put it.", .item = item);
        return false;
    }
    if (is_inert(g, tool->kind)) {
        narrate(g, "Nothing happens.");
    } else if (recharge_cell(g, item, item_blessing(g, tool))) {
        discover(g, tool);
        item_use_up(g, tool);
    }
    return true;
}
