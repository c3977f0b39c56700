/* Whether a blow hits. */
#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/tally.h"
#include "rules/faith/luck.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "rules/item/power.h"
#include "sense/sight.h"
#include "view.h"
#include "world/chance.h"
#include "world/position.h"

enum { ATTACK_DIE = 20, EDGE_AGAINST_HERO = 10, LAST_NOVICE_LEVEL = 2 };
enum { AGAINST_DISTRACTED = 2, AGAINST_HELPLESS = 4, BLESSED_AGAINST_EVIL = 2, AGAINST_SKEWERED = 2, AGAINST_FISH = 4 };
enum { HERO_TRAPPED = -3, MONSTER_HAMPERED = -2 };
enum {
    MISSILE_EDGE = 2,
    POINT_BLANK = 3,
    WORST_FOR_RANGE = -4,
    MISSILE_MISUSED = -4,
    UNAIMED_LEVEL = 7,
    AGAINST_GIGANTIC = 5
};

static int from_strength(int strength)
{
    if (strength < 8) {
        return strength < 6 ? -2 : -1;
    }
    return (strength >= 17) + (strength > STRENGTH_18 + 50) + (strength >= STRENGTH_18_100);
}

int dexterity_to_hit(int dexterity)
{
    return dexterity < 8 ? dexterity / 2 - 4 : max(0, dexterity - 14);
}

int deftness(const struct game *g, const struct creature *creature)
{
    return from_strength(attribute_of(g, creature, ATTRIBUTE_STRENGTH)) +
           dexterity_to_hit(attribute_of(g, creature, ATTRIBUTE_DEXTERITY)) + (creature->level <= LAST_NOVICE_LEVEL);
}

static int from_quarry(const struct game *g, const struct blow *blow)
{
    const struct skill_def *skill = &skill_defs[object_of(blow->weapon)->skill];
    const struct creature *target = blow->target;
    if (skill->fishes && creature_has(g, target, PROP_SWIMMING) && terrain_at(g, target->at) == TERRAIN_WATER) {
        return AGAINST_FISH;
    }
    return strchr(skill->skewers, form_of(target)->symbol.symbol) ? AGAINST_SKEWERED : 0;
}

static int from_weapon(const struct game *g, const struct blow *blow)
{
    if (!blow->weapon) {
        return 0;
    }
    bool is_weapon = object_of(blow->weapon)->use && (blow->weapon->lit || !is_beam_blade(blow->weapon));
    int bonus = is_weapon ? object_of(blow->weapon)->to_hit + item_enchantment(g, blow->weapon) : 0;
    if (item_blessing(g, blow->weapon) > 0 && is_evil(blow->target)) {
        bonus += BLESSED_AGAINST_EVIL;
    }
    bonus += blow->launcher ? object_of(blow->launcher)->to_hit + item_enchantment(g, blow->launcher) : 0;
    return bonus + from_quarry(g, blow);
}

static int from_balance(const struct blow *blow)
{
    enum use use = object_of(blow->weapon)->use;
    if (use == USE_AMMO) {
        return blow->launcher ? 0 : MISSILE_MISUSED;
    }
    return use == USE_THROWN || item_is(blow->weapon, QUALITY_BALANCED) ? MISSILE_EDGE : -MISSILE_EDGE;
}

static int from_flight(const struct game *g, const struct blow *blow)
{
    if (!blow->thrown) {
        return 0;
    }
    int range = blow->attacker ? distance(blow->attacker->at, blow->target->at) : POINT_BLANK;
    int for_range = max(WORST_FOR_RANGE, POINT_BLANK - range);
    if (!is_hero(g, blow->attacker)) {
        return for_range + (is_proper_use(blow) ? MISSILE_EDGE : MISSILE_MISUSED);
    }
    enum size size = form_of(blow->target)->size;
    return for_range + from_balance(blow) + (size == SIZE_GIGANTIC ? AGAINST_GIGANTIC : (int)size - SIZE_MEDIUM);
}

static int from_opening(const struct game *g, const struct creature *target)
{
    bool sleeping = target->dozing || has_status(target, STATUS_ASLEEP);
    int distractions = creature_has(g, target, PROP_STUNNING) + has_status(target, STATUS_FLEEING) + sleeping;
    return distractions * AGAINST_DISTRACTED + (has_status(target, STATUS_PARALYZED) ? AGAINST_HELPLESS : 0);
}

/* Luck, attributes, skill and load are the hero's alone. */
static void tally_heros_edge(const struct game *g, const struct blow *blow, int terms[TO_HIT_TERMS])
{
    const struct creature *you = g->you;
    enum load load = load_with(g, you, 0);
    enum skill skill = fighting_skill(you, blow->weapon);
    if (!blow->thrown) {
        terms[TO_HIT_BASE] = 1 + (you->level <= LAST_NOVICE_LEVEL);
        terms[TO_HIT_STRENGTH] = from_strength(attribute_of(g, you, ATTRIBUTE_STRENGTH));
    }
    if (is_proper_use(blow)) {
        terms[TO_HIT_SKILL] = blow->paired ? paired_grade(g, skill)->paired_to_hit : skill_to_hit(g, you, skill);
    }
    terms[TO_HIT_DEXTERITY] = dexterity_to_hit(attribute_of(g, you, ATTRIBUTE_DEXTERITY));
    terms[TO_HIT_JEWELRY] = worn_bonus(g, you, BONUS_ACCURACY);
    terms[TO_HIT_LOAD] = load ? 1 - 2 * (int)load : 0;
    terms[TO_HIT_LUCK] = luck(g);
    terms[TO_HIT_SITUATION] += from_opening(g, blow->target) + (you->trapped ? HERO_TRAPPED : 0) +
                               (creature_is(you, TRAIT_ELF) && creature_is(blow->target, TRAIT_ORC));
}

static int monsters_edge(const struct game *g, const struct blow *blow)
{
    const struct creature *target = blow->target;
    bool helpless = creature_has(g, target, PROP_HELPLESSNESS);
    if (!is_hero(g, target)) {
        return helpless || creature_has(g, target, PROP_CONFUSION) ? AGAINST_HELPLESS : 0;
    }
    int hindrances = !creature_sees(g, blow->attacker, target) + (blow->attacker->trapped > 0);
    return EDGE_AGAINST_HERO + (helpless ? AGAINST_HELPLESS : 0) + hindrances * MONSTER_HAMPERED;
}

void tally_accuracy(const struct game *g, const struct blow *blow, int terms[TO_HIT_TERMS])
{
    memset(terms, 0, TO_HIT_TERMS * sizeof *terms);
    terms[TO_HIT_WEAPON] = from_weapon(g, blow);
    terms[TO_HIT_SITUATION] = from_flight(g, blow);
    terms[TO_HIT_LEVEL] = blow->attacker ? blow->attacker->level : UNAIMED_LEVEL;
    if (!blow->attacker) {
        return;
    }
    terms[TO_HIT_PROWESS] = prowess_to_hit(g, blow) + form_of(blow->attacker)->accuracy;
    if (is_hero(g, blow->attacker)) {
        tally_heros_edge(g, blow, terms);
    } else {
        terms[TO_HIT_SITUATION] += monsters_edge(g, blow);
    }
}

int percent_to_hit(int accuracy)
{
    return 100 * clamp(accuracy - 1, 0, ATTACK_DIE) / ATTACK_DIE;
}

int accuracy(struct game *g, const struct blow *blow)
{
    int armor = armor_class(g, blow->target);
    if (armor < 0 && blow->target == g->you) {
        armor = -roll_die(g, -armor);
    }
    int terms[TO_HIT_TERMS];
    tally_accuracy(g, blow, terms);
    int total = armor + artifact_accuracy(g, blow);
    for (int term = 0; term < TO_HIT_TERMS; term++) {
        total += terms[term];
    }
    return total;
}

int roll_to_hit(struct game *g, const struct blow *blow)
{
    bool from_within = blow->attacker && engulfer_of(g, blow->attacker) == blow->target;
    int total = accuracy(g, blow);
    int die = roll_die(g, ATTACK_DIE + blow->earlier_blows);
    return total > die || from_within || blow->perfect ? die : 0;
}
