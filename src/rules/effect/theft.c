/* Effects that steal: the user takes something from the target, and makes off with it. */
#include "rules/ai/appraise.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"
#include "rules/body/vitality.h"
#include "rules/effect/handlers.h"
#include "rules/item/gear.h"
#include "rules/item/punishment.h"
#include "rules/magic/teleport.h"
#include "rules/role/madness.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/stack.h"

enum { SMALL_PURSE = 100, WORN_ALLURE = 5, GETAWAY_TURNS = 200, FUMBLING_ODDS = 10, CHAIN_ODDS = 4 };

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
    if (!thief || !gold) {
        return OUTCOME_NOTHING;
    }
    int amount = underfoot || gold->count < SMALL_PURSE ? gold->count : roll_die(g, gold->count);
    bool noticed = narrate(g,
                           underfoot ? "{Who} {snatches} some gold from between {whom's} {feet}!"
                                     : "{Whom's} purse is suddenly lighter.",
                           .who = thief, .whom = target);
    item_put_in_pack(g, stack_split(g, gold, amount), thief);
    be_upset(g, underfoot ? NULL : target, UPSET_LOSS);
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

static bool is_adornment(const struct item *item)
{
    return item_is_worn(item) && object_of(item)->class == CLASS_RING &&
           set_has(object_of(item)->boosts, ATTRIBUTE_CHARISMA);
}

static struct item *choose_loot(struct game *g, const struct creature *thief, const struct creature *victim)
{
    struct item *chosen = NULL;
    int total = 0;
    EACH (item, item, &victim->pack) {
        if (is_adornment(item) && !creature_is(thief, TRAIT_ANIMAL)) {
            return item;
        }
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

/* The thief has it in hand before the victim feels its loss, which may be the death of them. */
static bool take_loot(struct game *g, struct creature *thief, struct creature *victim, struct item *loot)
{
    bool was_gloves = loot->slot == SLOT_GLOVES;
    item_detach(g, loot);
    if (is_hero(g, thief) || is_hero(g, victim)) {
        examine(g, loot);
    }
    bool noticed = narrate(g, "{Who} {steals} {an item}!", .who = thief, .whom = victim, .item = loot);
    loot = item_put_in_pack(g, loot, thief);
    be_upset(g, victim, UPSET_LOSS);
    settle_vigor(g);
    touch_item(g, thief, loot, SLOT_GLOVES);
    if (was_gloves) {
        touch_wielded(g, victim, SLOT_GLOVES);
    }
    make_off(g, thief);
    return noticed;
}

enum outcome effect_steal_item(struct game *g, const struct effect *effect, struct creature *target)
{
    struct creature *thief = effect->origin->user;
    if (!thief) {
        return OUTCOME_NOTHING;
    }
    struct item *loot = choose_loot(g, thief, target);
    if (is_hero(g, target) && is_punished(g) && !creature_is(thief, TRAIT_ANIMAL) && (!loot || one_in(g, CHAIN_ODDS))) {
        narrate(g, "{Who} {slips} off your chain, and {makes} away with it!", .who = thief, .whom = target);
        unpunish(g);
        make_off(g, thief);
        return OUTCOME_NOTICED;
    }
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
        narrate(g, "{Whom} {charms} {who} out of {his item}.", .who = target, .whom = thief, .item = loot);
        status_set(g, target, STATUS_CHARMED, object_of(loot)->delay);
    }
    return noticed_if(take_loot(g, thief, target, loot));
}

static bool is_key_item(const struct item *item)
{
    return object_of(item)->prize || set_has(artifact_defs[item->artifact].powers, POWER_QUEST);
}

enum outcome effect_steal_relic(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *loot = NULL;
    int seen = 0;
    EACH (item, item, &target->pack) {
        loot = is_key_item(item) && one_in(g, ++seen) ? item : loot;
    }
    if (!loot) {
        return OUTCOME_NOTHING;
    }
    return noticed_if(take_loot(g, effect->origin->user, target, loot));
}

static const struct {
    enum property property;
    const char *loss;
} stealable[] = {
    {PROP_FIRE_RESISTANCE, "You feel warmer."},
    {PROP_COLD_RESISTANCE, "You feel cooler."},
    {PROP_POISON_RESISTANCE, "You feel a little sick!"},
    {PROP_SHOCK_RESISTANCE, "You feel conductive."},
    {PROP_SLEEP_RESISTANCE, "You feel tired."},
    {PROP_TELEPORTITIS, "You feel less jumpy."},
    {PROP_TELEPATHY, "Your senses fail!"},
    {PROP_INVISIBILITY, "You feel paranoid."},
    {PROP_SEE_INVISIBLE, "You thought you saw something!"},
    {PROP_SPEED, "You feel slower."},
    {PROP_STEALTH, "You feel clumsy."},
    {PROP_AGGRAVATION, "You feel less attractive."},
};

static bool is_innate(const struct game *g, const struct creature *creature, enum property property)
{
    return source_gives(g, creature, SOURCE_RACE, property) || source_gives(g, creature, SOURCE_ROLE, property);
}

enum outcome effect_steal_intrinsic(struct game *g, const struct effect *effect, struct creature *target)
{
    int picked = 0;
    int seen = 0;
    for (int i = 0; i < COUNT_OF(stealable); i++) {
        enum property property = stealable[i].property;
        bool has = set_has(target->intrinsics, property) || is_innate(g, target, property);
        picked = has && one_in(g, ++seen) ? i : picked;
    }
    if (seen == 0) {
        return OUTCOME_NOTHING;
    }
    if (is_innate(g, target, stealable[picked].property)) {
        set_add(target->forfeits, stealable[picked].property);
    }
    set_intrinsic(g, target, stealable[picked].property, false);
    bool noticed = narrate(g, "{Who} {chuckles}.", .who = effect->origin->user, .whom = target);
    narrate(g, "", .who = target, .self = stealable[picked].loss);
    return noticed_if(noticed);
}
