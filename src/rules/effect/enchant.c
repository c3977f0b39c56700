/* Effects on what a creature wields, wears and carries. */
#include "rules/body/immortal.h"
#include "rules/body/status.h"
#include "rules/effect/handlers.h"
#include "rules/item/charge.h"
#include "rules/item/gear.h"
#include "rules/item/smash.h"
#include "sense/ask.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "world/chance.h"

/* The highest enchantment that can be added to without risk. */
enum { SAFE_WEAPON = 5, SAFE_ARMOR = 3, SAFE_FINE_ARMOR = 5, MOST_ENCHANTMENT = 99 };
enum { LEAST_STUN = 10, MOST_STUN = 19 };

static struct item *wielded_weapon(const struct creature *creature)
{
    struct item *item = equipped(creature, SLOT_WEAPON);
    return item && object_is_weapon(item->kind) ? item : NULL;
}

static struct item *random_outer_armor(struct game *g, const struct creature *creature)
{
    struct item *found = NULL;
    int seen = 0;
    EACH (item, item, &creature->pack) {
        bool outer = item_is_worn(item) && object_of(item)->class == CLASS_ARMOR && !worn_over(creature, item->slot);
        found = outer && one_in(g, ++seen) ? item : found;
    }
    return found;
}

static enum outcome lacks_gear(struct game *g, const struct creature *target, enum gear gear)
{
    return strange_feeling(g, target, gear == GEAR_WEAPON ? "Your {hands} twitch." : "Your skin itches.");
}

static bool glows(struct game *g, const struct item *item, const char *color, const char *rest)
{
    bool blind = creature_has(g, g->you, PROP_BLINDNESS);
    const char *format = blind ? "{Item} {vibrates} %s" : "{Item} {glows} {text} %s";
    return narrate(g, scratch_format(g, format, rest), .item = item, .text = color);
}

static int points_for(struct game *g, const struct item *item, int blessing)
{
    if (blessing == 0) {
        return 1;
    }
    return blessing < 0 ? -1 : roll_die(g, clamp(3 - item->enchantment / 3, 1, 3));
}

/* What is made for one role is fine only on that role. */
static bool is_fine(const struct game *g, const struct item *item)
{
    enum role only = object_of(item)->made_for;
    return item_is(item, QUALITY_FINE) && (!only || only == item_carrier(g, item)->role);
}

static enum outcome enchant(struct game *g, struct item *item, int points, const char *color, int safe)
{
    bool noticed = glows(g, item, points < 0 ? "black" : color, points > 1 ? "for a while." : "for a moment.");
    item->enchantment = (int8_t)clamp(item->enchantment + points, -MOST_ENCHANTMENT, MOST_ENCHANTMENT);
    if (item->enchantment > safe && (is_fine(g, item) || item->artifact)) {
        narrate(g, "{Item} unexpectedly {vibrates}.", .item = item);
    }
    return noticed_if(noticed);
}

static enum outcome evaporate(struct game *g, struct item *item, const char *color)
{
    bool noticed = glows(g, item, color, "violently for a while, and then {evaporates}.");
    lose_to_mishap(g, item);
    return noticed_if(noticed);
}

static enum outcome harden(struct game *g, struct item *item, const char *words)
{
    bool noticed = narrate(g, words, .item = item);
    item->kind = object_of(item)->hardens_to;
    item->blessing = (int8_t)max(0, item->blessing);
    properties_refresh(g, item_carrier(g, item));
    return noticed_if(noticed);
}

enum outcome effect_enchant_weapon(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *weapon = wielded_weapon(target);
    if (!weapon) {
        return lacks_gear(g, target, GEAR_WEAPON);
    }
    if (object_of(weapon)->hardens_to && effect->blessing >= 0) {
        return harden(g, weapon, "{Item} {is} much sharper now.");
    }
    int points = points_for(g, weapon, effect->blessing);
    if (points > 0 && weapon->enchantment > SAFE_WEAPON && !one_in(g, 3)) {
        return evaporate(g, weapon, "blue");
    }
    if (points > 0 && weapon->blessing < 0) {
        weapon->blessing = 0;
    }
    return enchant(g, weapon, points, "blue", SAFE_WEAPON);
}

enum outcome effect_enchant_armor(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *armor = random_outer_armor(g, target);
    if (!armor) {
        return lacks_gear(g, target, GEAR_ARMOR);
    }
    int safe = is_fine(g, armor) ? SAFE_FINE_ARMOR : SAFE_ARMOR;
    int points = points_for(g, armor, effect->blessing);
    if (points > 0 && armor->enchantment > safe && !one_in(g, armor->enchantment)) {
        return evaporate(g, armor, "silver");
    }
    armor->blessing = (int8_t)(effect->blessing ? effect->blessing : max(0, armor->blessing));
    if (object_of(armor)->hardens_to && effect->blessing >= 0) {
        armor->enchantment = (int8_t)min(armor->enchantment + effect->blessing, MOST_ENCHANTMENT);
        return harden(g, armor, "{Item} {merges} and {hardens}!");
    }
    return enchant(g, armor, points, "silver", safe);
}

enum outcome effect_destroy_armor(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *armor = random_outer_armor(g, target);
    if (!armor) {
        return lacks_gear(g, target, GEAR_ARMOR);
    }
    if (spare_belonging(g, armor)) {
        return OUTCOME_RESISTED;
    }
    if (effect->blessing < 0 && item_blessing(g, armor) < 0) {
        enchant(g, armor, -1, "black", MOST_ENCHANTMENT);
        status_extend(g, target, STATUS_STUNNED, random_between(g, LEAST_STUN, MOST_STUN));
        return OUTCOME_UNNOTICED;
    }
    bool noticed = narrate(g, "{Item} {crumbles} and {turns} to dust!", .item = armor);
    lose_to_mishap(g, armor);
    return noticed_if(noticed);
}

static enum outcome set_proofing(struct game *g, const struct effect *effect, const struct creature *target, bool proof)
{
    enum gear gear = effect->recipe->gear;
    struct item *item = gear == GEAR_WEAPON ? wielded_weapon(target) : random_outer_armor(g, target);
    if (!item) {
        return lacks_gear(g, target, gear);
    }
    bool seen = glows(g, item, proof ? "gold" : "a mottled purple", "for a moment.");
    item->erodeproof = proof;
    item->proofing_known = seen && !creature_has(g, g->you, PROP_BLINDNESS);
    if (proof && (item->erosion || item->corrosion)) {
        item->erosion = item->corrosion = 0;
        narrate(g, "{Item} {is} as good as new!", .item = item);
    }
    return OUTCOME_UNNOTICED;
}

enum outcome effect_erodeproof(struct game *g, const struct effect *effect, struct creature *target)
{
    return set_proofing(g, effect, target, true);
}

enum outcome effect_unproof(struct game *g, const struct effect *effect, struct creature *target)
{
    return set_proofing(g, effect, target, false);
}

enum outcome effect_lose_gold(struct game *g, const struct effect *effect, struct creature *target)
{
    struct item *gold = find_item(&target->pack, OBJECT_GOLD_PIECE);
    int parts = effect->recipe->amount;
    if (!gold || gold->count < parts) {
        return strange_feeling(g, target, "You feel a strange sensation.");
    }
    if (parts > 1) {
        gold->count -= roll_die(g, gold->count / parts);
        return noticed_if(narrate(g, "", .who = target, .self = "You lose some of your gold!"));
    }
    lose_to_mishap(g, gold);
    return noticed_if(narrate(g, "", .who = target, .self = "You notice you have no gold!"));
}

enum outcome effect_charge(struct game *g, const struct effect *effect, struct creature *target)
{
    if (!is_hero(g, target)) {
        return OUTCOME_NOTHING;
    }
    struct item *item = ask_item(g, "charge", .likely = seems_chargeable, .even_if_unlikely = true).item;
    if (item) {
        charge(g, target, item, effect->blessing);
    }
    return item ? OUTCOME_NOTICED : OUTCOME_CANCELLED;
}
