/* What charging does to each kind of thing, and what too much of it does. */
#include "rules/item/charge.h"

#include "rules/body/harm.h"
#include "rules/item/light.h"
#include "rules/item/power.h"
#include "rules/item/smash.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* A wand stands this many rechargings at the most, and a ring as many points. */
enum { BREAKING_POINT = 7, BRITTLE_RING = -5, RING_DAMAGE_PER_POINT = 3 };
enum { AIMED_LEAST = 4, AIMED_MOST = 8, AIMLESS_LEAST = 11, AIMLESS_MOST = 15 };

static bool is_adjustable_ring(const struct item *item)
{
    return object_of(item)->class == CLASS_RING && item_is(item, QUALITY_ENCHANTABLE);
}

static bool has_refill(const struct item *item)
{
    return object_of(item)->refill.most > 0;
}

bool is_worn_out(const struct item *item)
{
    return object_of(item)->refill.times && item->recharges >= object_of(item)->refill.times;
}

bool seems_chargeable(const struct game *g, const struct item *item)
{
    enum object_class class = object_of(item)->class;
    bool mystery = !item->seen || !object_known(g, item->kind);
    return class == CLASS_WAND ||
           (mystery ? class == CLASS_RING || class == CLASS_TOOL : is_adjustable_ring(item) || has_refill(item));
}

static void tell_of_glow(struct game *g, const struct item *item, const char *how)
{
    bool blind = creature_has(g, g->you, PROP_BLINDNESS);
    narrate(g, blind ? "{Item} {vibrates} briefly." : "{Item} {glows} {text}.", .item = item, .text = how);
}

static void explode_in_hand(struct game *g, struct creature *holder, struct item *item, int damage, const char *what)
{
    narrate(g, "{Item} {vibrates} violently, and {explodes}!", .item = item);
    lose_to_mishap(g, item);
    harm(g, holder, damage, (struct cause){.what = what});
}

static void drain(struct game *g, struct item *item)
{
    snuff(g, item);
    if (item->charges <= 0 || (item_blessing(g, item) > 0 && object_of(item)->class == CLASS_WAND)) {
        narrate(g, "Nothing happens.", .item = item);
        return;
    }
    narrate(g, "{Item} {vibrates} briefly.", .item = item);
    item->charges = 0;
}

static int wand_fill(struct game *g, const struct object_def *def, int blessing)
{
    if (def->refill.most) {
        return roll(g, blessing > 0 ? def->refill.blessed : def->refill.uncursed);
    }
    int full = def->aim ? random_between(g, AIMED_LEAST, AIMED_MOST) : random_between(g, AIMLESS_LEAST, AIMLESS_MOST);
    return blessing > 0 ? full : roll_die(g, full);
}

static void charge_wand(struct game *g, struct creature *holder, struct item *wand, int blessing)
{
    int before = min(wand->recharges, BREAKING_POINT);
    bool bursts =
        is_worn_out(wand) || chance(g, before * before * before, BREAKING_POINT * BREAKING_POINT * BREAKING_POINT);
    if (!bursts && blessing >= 0) {
        int fill = wand_fill(g, object_of(wand), blessing);
        wand->charges = max(fill, wand->charges + 1);
        bursts = has_refill(wand) && wand->charges > object_of(wand)->refill.most;
    }
    wand->recharges++;
    if (bursts) {
        explode_in_hand(g, holder, wand, roll_die(g, max(1, 2 * holder->hp.most / 3)), "an exploding wand");
    } else if (blessing < 0) {
        drain(g, wand);
    } else {
        tell_of_glow(g, wand, blessing > 0 ? "blue for a moment" : "briefly");
    }
}

static void charge_ring(struct game *g, struct creature *holder, struct item *ring, int blessing)
{
    if (ring->enchantment <= BRITTLE_RING || chance(g, ring->enchantment, BREAKING_POINT)) {
        int damage = roll_die(g, RING_DAMAGE_PER_POINT * abs(ring->enchantment));
        explode_in_hand(g, holder, ring, damage, "an exploding ring");
        return;
    }
    int points = blessing < 0 ? -roll_die(g, 2) : roll_die(g, blessing > 0 ? 3 : 1);
    narrate(g, "{Item} {spins} {text} for a moment.", .item = ring,
            .text = points < 0 ? "counterclockwise" : "clockwise");
    ring->enchantment = (int8_t)(ring->enchantment + points);
}

static void charge_tool(struct game *g, struct item *tool, int blessing)
{
    const struct refill *refill = &object_of(tool)->refill;
    bool spent = is_worn_out(tool);
    tool->recharges += tool->recharges < BREAKING_POINT;
    if (blessing < 0) {
        drain(g, tool);
        return;
    }
    if (spent) {
        narrate(g, "{Item} {has} taken all that {it} ever will.", .item = tool);
        return;
    }
    bool lit = tool->lit;
    snuff(g, tool);
    int gain = roll(g, blessing > 0 ? refill->blessed : refill->uncursed);
    tool->charges = max(tool->charges, clamp(max(tool->charges, 0) + gain, refill->least, refill->most));
    if (lit) {
        kindle(g, tool);
    }
    tell_of_glow(g, tool, blessing > 0 ? "blue for a moment" : "white for a moment");
}

void charge(struct game *g, struct creature *holder, struct item *item, int blessing)
{
    if (object_of(item)->class == CLASS_WAND) {
        charge_wand(g, holder, item, blessing);
    } else if (is_adjustable_ring(item)) {
        charge_ring(g, holder, item, blessing);
    } else if (item_is(item, QUALITY_POWERED)) {
        recharge_cell(g, item, blessing);
    } else if (has_refill(item)) {
        charge_tool(g, item, blessing);
    } else {
        narrate(g, "", .who = holder, .self = "You have a feeling of loss.");
    }
}
