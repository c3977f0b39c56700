/* How hard a blow hits. */
#include "base/random.h"
#include "rules/body/attributes.h"
#include "rules/body/polymorph.h"
#include "rules/body/skills.h"
#include "rules/combat/armor.h"
#include "rules/combat/blow.h"
#include "rules/item/gear.h"
#include "rules/item/power.h"
#include "rules/role/madness.h"
#include "sense/discovery.h"
#include "view.h"
#include "world/calendar.h"
#include "world/chance.h"

enum { LEVELS_PER_RACIAL_DIE = 6, SEGMENTS_PER_DIE = 2, SHRUGGED_DIVISOR = 4 };
enum { DIE_PER_WEIGHT = 4 }; /* of an iron ball */
enum {
    FIST_DIE = 2,
    MARTIAL_DIE = 4,
    BLESSED_DIE = 4,
    SILVER_DIE = 20,
    IRON_DIE = 4,
    SAW_DIE = 6,
    LEVELS_PER_DIE = 3,
    KICK_DIVISOR = 15
};

struct dice attack_dice(const struct creature *attacker, const struct attack *attack)
{
    struct dice dice = attack->dice;
    if (form_of(attacker)->segments) {
        dice.count = (int16_t)(dice.count + attacker->tail.count / SEGMENTS_PER_DIE);
    } else if (dice.count == 0 && dice.sides > 0) {
        bool passive = delivery_of(attack) == DELIVERY_PASSIVE;
        int level = in_borrowed_form(attacker) ? form_of(attacker)->level : attacker->level;
        level /= passive && bodily_race(attacker)->species ? LEVELS_PER_RACIAL_DIE : 1;
        int per_die = form_of(attacker)->levels_per_die ? form_of(attacker)->levels_per_die : LEVELS_PER_DIE;
        dice.count = (int16_t)(1 + (passive ? level : level / per_die));
    }
    return dice;
}

bool is_proper_use(const struct blow *blow)
{
    if (!blow->weapon) {
        return true;
    }
    if (is_beam_blade(blow->weapon)) {
        return blow->weapon->lit;
    }
    enum use use = object_of(blow->weapon)->use;
    if (!blow->thrown) {
        return (use == USE_MELEE && !blow->cramped) || item_is(blow->weapon, QUALITY_BLADED);
    }
    return use == USE_THROWN || use == USE_MELEE || (use == USE_AMMO && (blow->launcher || !blow->attacker)) ||
           item_is(blow->weapon, QUALITY_BOULDER);
}

static int from_strength(int strength)
{
    if (strength <= STRENGTH_18) {
        return (strength >= 16) + (strength >= STRENGTH_18) - (strength < 6);
    }
    return 3 + (strength > STRENGTH_18 + 75) + (strength > STRENGTH_18 + 90) + (strength >= STRENGTH_18_100);
}

bool is_silver_bane(const struct game *g, const struct item *item, const struct creature *target)
{
    bool hilt_is_clear = item->lit && is_beam_blade(item);
    return !hilt_is_clear && object_material(g, item->kind) == MATERIAL_SILVER &&
           creature_is(target, TRAIT_HATES_SILVER);
}

static bool is_unfelt(const struct game *g, const struct blow *blow)
{
    const struct item *weapon = blow->weapon;
    return creature_is(blow->target, TRAIT_SPECTRAL) &&
           !(weapon && object_material(g, weapon->kind) == MATERIAL_SILVER);
}

int roll_weapon_dice(struct game *g, const struct blow *blow)
{
    const struct item *weapon = blow->weapon;
    if (!is_proper_use(blow)) {
        return roll_die(g, FIST_DIE);
    }
    const struct weapon_dice *both = weapon_dice_of(g, weapon);
    struct dice dice = form_of(blow->target)->size >= SIZE_LARGE ? both->large : both->small;
    bool keen = blow->attacker && creature_has(g, blow->attacker, PROP_KEEN_EDGE);
    dice.sides = (int16_t)(dice.sides + weapon->waxing + keen);
    int amount = blow->perfect ? dice_most(dice) : roll(g, dice);
    if (weapon->weights > 0) {
        amount = min(amount + roll_die(g, DIE_PER_WEIGHT * weapon->weights), dice_most(dice));
    }
    amount += blow->double_dice ? roll(g, dice) : 0;
    if (weapon->bloodied && blow->attacker) {
        amount += roll(g, dice) + blow->attacker->level / LEVELS_PER_DIE;
    }
    int might = blow->attacker ? racial_might(blow->attacker) : 0;
    int enchantment = item_enchantment(g, weapon) * max(1, object_of(weapon)->plus_counts);
    return amount + (might > 0 ? max(might, enchantment) : enchantment) - item_wear(weapon);
}

static int roll_weapon(struct game *g, const struct blow *blow)
{
    int amount = is_unfelt(g, blow) ? 0 : roll_weapon_dice(g, blow);
    if (item_blessing(g, blow->weapon) > 0 && is_evil(blow->target)) {
        amount += roll_die(g, BLESSED_DIE);
    }
    if (is_silver_bane(g, blow->weapon, blow->target)) {
        amount += roll_die(g, SILVER_DIE);
    }
    if (object_material(g, blow->weapon->kind) == MATERIAL_IRON && creature_is(blow->target, TRAIT_HATES_IRON)) {
        amount += roll_die(g, IRON_DIE);
    }
    if (item_is(blow->weapon, QUALITY_SERRATED) &&
        (creature_is(blow->target, TRAIT_ANIMAL) || creature_is(blow->target, TRAIT_WERE))) {
        amount += roll_die(g, SAW_DIE);
    }
    return amount + artifact_damage(g, blow, amount);
}

static int roll_kick(struct game *g, const struct blow *blow, bool martial)
{
    const struct creature *kicker = blow->attacker;
    int dexterity = plain_attribute(g, kicker, ATTRIBUTE_DEXTERITY);
    int vigor = plain_attribute(g, kicker, ATTRIBUTE_STRENGTH) + plain_attribute(g, kicker, ATTRIBUTE_CONSTITUTION);
    const struct item *boots = equipped(kicker, SLOT_BOOTS);
    if (creature_is(blow->target, TRAIT_THICK_HIDE)) {
        return 0;
    }
    int amount = roll_die(g, (vigor + dexterity) / KICK_DIVISOR) + (boots ? item_enchantment(g, boots) : 0);
    return max(1, amount + (martial ? random_below(g, dexterity / 2 + 1) : 0));
}

/* A blow with no dice of its own is one that a person strikes, with what strength and skill they have. */
static int roll_trained(struct game *g, const struct blow *blow)
{
    const struct creature *attacker = blow->attacker;
    enum skill skill = fighting_skill(attacker, blow->weapon);
    if (blow->attack->kind == ATTACK_KICK) {
        return roll_kick(g, blow, kicks_martially(g, attacker));
    }
    int bare_die = skill == SKILL_MARTIAL_ARTS ? MARTIAL_DIE : FIST_DIE;
    int amount = blow->weapon ? roll_weapon(g, blow) : roll_die(g, bare_die * max(1, bodily_race(attacker)->claws));
    amount += worn_bonus(g, attacker, BONUS_DAMAGE);
    amount += blow->launcher ? 0 : from_strength(attribute_of(g, attacker, ATTRIBUTE_STRENGTH));
    if (is_proper_use(blow)) {
        amount += blow->paired ? paired_grade(g, skill)->paired_damage : skill_damage(g, attacker, skill);
    }
    return max(1, amount);
}

static int roll_force(struct game *g, const struct blow *blow)
{
    const struct creature *attacker = blow->attacker;
    if (blow->attack->damage == DAMAGE_PHYSICAL && is_unfelt(g, blow)) {
        return blow->weapon ? roll_weapon(g, blow) : roll_die(g, BLESSED_DIE); /* or it would have passed through */
    }
    if (attacker && attacker->race && !dice_most(blow->attack->dice) && blow->attack->damage == DAMAGE_PHYSICAL &&
        blow->attack->kind != ATTACK_TOUCH) {
        return roll_trained(g, blow);
    }
    int amount = attacker ? roll(g, attack_dice(attacker, blow->attack)) : 0;
    if (attacker && !blow->thrown && creature_is(attacker, TRAIT_UNDEAD) && is_midnight(g)) {
        amount += roll(g, attack_dice(attacker, blow->attack));
    }
    amount = blow->weapon ? max(1, amount + roll_weapon(g, blow)) : amount;
    int armor = is_hero(g, blow->target) && !blow->thrown ? armor_class(g, blow->target) : 0;
    return armor < 0 && amount > 0 ? max(1, amount - roll_die(g, -armor)) : amount;
}

static struct edge_set edges_of(const struct blow *blow)
{
    struct edge_set edges = blow->weapon && is_proper_use(blow) ? object_of(blow->weapon)->edge : (struct edge_set){0};
    enum edge natural = blow->weapon ? EDGE_NONE : attack_kind_defs[blow->attack->kind].edge;
    if (!set_has_any(edges)) {
        set_add(edges, natural ? natural : EDGE_BLUNT);
    }
    return edges;
}

bool is_shrugged_off(const struct blow *blow)
{
    uint64_t shrugged = form_of(blow->target)->shrugs.bits[0];
    return shrugged && blow->attack->damage == DAMAGE_PHYSICAL && !(edges_of(blow).bits[0] & ~shrugged);
}

int roll_damage(struct game *g, const struct blow *blow)
{
    bool warded = blow->attacker && is_evil(blow->attacker) && creature_has(g, blow->target, PROP_SANCTITY);
    bool cushioned = warded || creature_has(g, blow->target, PROP_HALF_PHYSICAL_DAMAGE);
    int amount = roll_force(g, blow);
    amount += blow->attacker && amount > 0 ? prowess_damage(g, blow) : 0;
    amount += blow->attacker && amount > 0 ? madness_damage(g, blow->attacker, blow->target, !blow->thrown) : 0;
    amount = is_shrugged_off(blow) ? (amount + SHRUGGED_DIVISOR - 1) / SHRUGGED_DIVISOR : amount;
    return cushioned ? (amount + 1) / 2 : amount;
}
