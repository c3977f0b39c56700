/* Forcing the lock of a box with the weapon in hand. */
#include "base/random.h"
#include "play/commands.h"
#include "play/occupation.h"
#include "play/things.h"
#include "rules/body/status.h"
#include "rules/item/shatter.h"
#include "rules/terrain/arrive.h"
#include "rules/tool/booby.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum {
    MOST_TRIES = 50,
    PERCENT_PER_DAMAGE = 2,
    SNAP_PER_THOUSAND = 7,
    SNAP_PER_EROSION = 10,
    WRECK_ODDS = 3,
    BREAKAGE_ODDS = 3,
    BASHING_RADIUS = 7
};

static bool pries(const struct item *weapon)
{
    return !set_has(object_of(weapon)->edge, EDGE_BLUNT);
}

static bool snaps(struct game *g, struct item *blade)
{
    int risk = SNAP_PER_THOUSAND + SNAP_PER_EROSION * item_wear(blade);
    if (item_blessing(g, blade) < 0 || !chance(g, risk - item_enchantment(g, blade), 1000)) {
        return false;
    }
    narrate(g, blade->count > 1 ? "One of {item} broke!" : "{Item} broke!", .item = blade);
    item_use_up(g, blade);
    return true;
}

static void wreck(struct game *g, struct item *box)
{
    struct pos at = box->at;
    narrate(g, "In fact, you've totally destroyed {the item}.", .item = box, .regardless = true);
    EACH (item, item, items_now(g, &box->contents)) {
        item_detach(g, item);
        if (object_of(item)->class == CLASS_POTION) {
            shatter_potion(g, g->you, item, at, NULL);
            item_destroy(g, item);
            continue;
        }
        if (one_in(g, BREAKAGE_ODDS)) {
            narrate(g, "Something inside it is smashed to pieces.");
            item_use_up(g, item);
        }
        if (item_present(item)) {
            item_lands(g, item, at);
        }
    }
    item_destroy(g, box);
}

bool keep_forcing(struct game *g, struct item *item, bool last)
{
    struct item *weapon = equipped(g->you, SLOT_WEAPON);
    if (!weapon || !item->locked || (pries(weapon) && snaps(g, weapon))) {
        return false;
    }
    if (!pries(weapon)) {
        make_noise(g, g->you->at, BASHING_RADIUS);
    }
    if (!chance(g, PERCENT_PER_DAMAGE * dice_most(object_of(weapon)->damage.large), 100)) {
        if (last) {
            narrate(g, "You give up your attempt to force the lock.");
        }
        return true;
    }
    narrate(g, "You succeed in forcing the lock.");
    bool bashed = !pries(weapon);
    break_lock(g, item);
    if (bashed && item_present(item) && one_in(g, WRECK_ODDS)) {
        wreck(g, item);
    }
    return false;
}

static const char *force_question(struct game *g, const struct item *box)
{
    return box->locked ? phrase(g, "There is {an item} here; force its lock?", .item = box) : NULL;
}

static struct item *choose_box(struct game *g)
{
    struct found found = ask_underfoot(g, force_question);
    if (!found.item && !found.quit) {
        narrate(g, "You decide not to force the issue.");
    }
    return found.item;
}

bool command_force(struct game *g, const struct command *command)
{
    (void)command;
    const struct item *weapon = equipped(g->you, SLOT_WEAPON);
    if (!weapon || object_of(weapon)->use != USE_MELEE) {
        narrate(g, "You can't force anything without a proper weapon.");
        return false;
    }
    if (floor_is_out_of_reach(g)) {
        return false;
    }
    struct item *box = choose_box(g);
    if (!box) {
        return false;
    }
    narrate(g, pries(weapon) ? "You force {item} into a crack and pry." : "You start bashing it with {item}.",
            .item = weapon);
    if (keep_forcing(g, box, false)) {
        occupy_hero(g, OCCUPATION_FORCE, MOST_TRIES - 1, box);
    }
    return true;
}
