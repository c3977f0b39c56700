/* Effects that steal: the user takes something from the target, and makes off with it. */
#include "rules/ai/appraise.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/item/gear.h"
#include "rules/magic/teleport.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { SMALL_PURSE = 100, WORN_ALLURE = 5, GETAWAY_TURNS = 200, FUMBLING_ODDS = 10 };

static void make_off(struct game *g, struct creature *thief)
{
    if (is_hero(g, thief) || !creature_present(thief)) {
        return;
    }
    status_set(g, thief, STATUS_FLEEING, GETAWAY_TURNS);
    if (creature_has(g, thief, PROP_TELEPORTITIS)) {
        teleport(g, thief);
    }
}

enum outcome effect_steal_gold(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *thief = effect->origin->user;
    struct item *underfoot = find_item(&cell_at(g, target->at)->pile, OBJECT_GOLD_PIECE);
    struct item *gold = underfoot ? underfoot : find_item(&target->pack, OBJECT_GOLD_PIECE);
    if (!thief || !gold || thief->cancelled) {
        return OUTCOME_NOTHING;
    }
    int amount = underfoot || gold->count < SMALL_PURSE ? gold->count : roll_die(g, gold->count);
    bool noticed = narrate(
        g, underfoot ? "{Who} {snatches} some gold from between {whom's} feet!" : "{Whom's} purse is suddenly lighter.",
        .who = thief, .whom = target);
    item_put_in_pack(g, stack_split(g, gold, amount), thief);
    make_off(g, thief);
    return noticed_if(noticed);
}

/* What stands in for an item that is worn beneath it. */
static struct item *outermost(const struct creature *wearer, struct item *item)
{
    static const enum slot covered_by[SLOT_COUNT] = {
        [SLOT_SHIRT] = SLOT_SUIT,
        [SLOT_SUIT] = SLOT_CLOAK,
        [SLOT_LEFT_RING] = SLOT_GLOVES,
        [SLOT_RIGHT_RING] = SLOT_GLOVES,
    };
    for (enum slot slot = covered_by[item->slot]; slot; slot = covered_by[slot]) {
        item = equipped(wearer, slot) ? equipped(wearer, slot) : item;
    }
    return item;
}

static struct item *choose_loot(struct game *g, const struct creature *victim)
{
    struct item *chosen = NULL;
    int total = 0;
    EACH (item, item, &victim->pack) {
        int allure = item_is_worn(item) ? WORN_ALLURE : item->kind != OBJECT_GOLD_PIECE;
        total += allure;
        chosen = allure && chance(g, allure, total) ? item : chosen;
    }
    return chosen ? outermost(victim, chosen) : NULL;
}

/* An animal has only its fingers, where others have charm. */
static bool can_wrest(struct game *g, const struct creature *thief, const struct item *loot)
{
    if (!creature_is(thief, TRAIT_ANIMAL)) {
        return true;
    }
    bool fastened = item_is_worn(loot) && object_of(loot)->delay > 1;
    return can_carry(g, thief, loot) && !is_stuck(g, loot) && (!fastened || one_in(g, FUMBLING_ODDS));
}

enum outcome effect_steal_item(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *thief = effect->origin->user;
    if (!thief || thief->cancelled) {
        return OUTCOME_NOTHING;
    }
    struct item *loot = choose_loot(g, target);
    if (!loot) {
        bool noticed = narrate(g, "{Who} {finds} nothing on {whom} worth taking.", .who = thief, .whom = target);
        make_off(g, thief);
        return noticed_if(noticed);
    }
    if (!can_wrest(g, thief, loot)) {
        return noticed_if(
            narrate(g, "{Who} {tugs} at {item}, but {gives} up.", .who = thief, .whom = target, .item = loot));
    }
    if (item_is_worn(loot) && object_of(loot)->class == CLASS_ARMOR && !creature_is(thief, TRAIT_ANIMAL) &&
        !creature_has(g, target, PROP_HELPLESSNESS)) {
        narrate(g, "{Who} {charms} {whom} out of {item}.", .who = thief, .whom = target, .item = loot);
        status_set(g, target, STATUS_CHARMED, object_of(loot)->delay);
    }
    item_detach(g, loot);
    bool noticed = narrate(g, "{Who} {steals} {an item}!", .who = thief, .whom = target, .item = loot);
    item_put_in_pack(g, loot, thief);
    make_off(g, thief);
    return noticed_if(noticed);
}
