/* Whether a blow hits. */
#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/faith/luck.h"
#include "rules/item/gear.h"
#include "rules/item/handle.h"
#include "sense/sight.h"
#include "view.h"
#include "world/chance.h"

enum { ATTACK_DIE = 20, EDGE_AGAINST_HERO = 10, LAST_NOVICE_LEVEL = 2 };
enum { AGAINST_DISTRACTED = 2, AGAINST_HELPLESS = 4, BLESSED_AGAINST_EVIL = 2 };
enum { HERO_TRAPPED = -3, MONSTER_HAMPERED = -2 };
enum { MISSILE_EDGE = 2, POINT_BLANK = 3, WORST_FOR_RANGE = -4, MISSILE_MISUSED = -4, UNAIMED_LEVEL = 7 };

static int from_strength(int strength)
{
    if (strength < 8) {
        return strength < 6 ? -2 : -1;
    }
    return (strength >= 17) + (strength > STRENGTH_18 + 50) + (strength >= STRENGTH_18_100);
}

static int from_dexterity(int dexterity)
{
    return dexterity < 8 ? dexterity / 2 - 4 : max(0, dexterity - 14);
}

int deftness(const struct game *g, const struct creature *creature)
{
    return from_strength(attribute_of(g, creature, ATTRIBUTE_STRENGTH)) +
           from_dexterity(attribute_of(g, creature, ATTRIBUTE_DEXTERITY)) + (creature->level <= LAST_NOVICE_LEVEL);
}

static int from_weapon(const struct game *g, const struct blow *blow)
{
    if (!blow->weapon) {
        return 0;
    }
    int bonus = object_of(blow->weapon)->use ? object_of(blow->weapon)->to_hit + item_enchantment(g, blow->weapon) : 0;
    if (item_blessing(g, blow->weapon) > 0 && creature_is(blow->target, TRAIT_UNDEAD)) {
        bonus += BLESSED_AGAINST_EVIL;
    }
    return bonus + (blow->launcher ? item_enchantment(g, blow->launcher) : 0);
}

static int from_flight(const struct blow *blow)
{
    if (!blow->thrown) {
        return 0;
    }
    int range = blow->attacker ? distance(blow->attacker->at, blow->target->at) : POINT_BLANK;
    return max(WORST_FOR_RANGE, POINT_BLANK - range) + (is_proper_use(blow) ? MISSILE_EDGE : MISSILE_MISUSED);
}

static int from_opening(const struct game *g, const struct creature *target)
{
    bool sleeping = target->dozing || has_status(target, STATUS_ASLEEP);
    int distractions = creature_has(g, target, PROP_STUNNING) + has_status(target, STATUS_FLEEING) + sleeping;
    return distractions * AGAINST_DISTRACTED + (has_status(target, STATUS_PARALYZED) ? AGAINST_HELPLESS : 0);
}

/* Luck, attributes, skill and load are the hero's alone. */
static int heros_edge(const struct game *g, const struct blow *blow)
{
    const struct creature *you = g->you;
    enum load load = load_with(g, you, 0);
    int edge = 1 + (you->level <= LAST_NOVICE_LEVEL) + luck(g) + from_opening(g, blow->target);
    edge += blow->thrown ? 0 : from_strength(attribute_of(g, you, ATTRIBUTE_STRENGTH));
    edge += from_dexterity(attribute_of(g, you, ATTRIBUTE_DEXTERITY));
    edge += is_proper_use(blow) ? skill_to_hit(g, you, fighting_skill(g, you, blow->weapon)) : 0;
    edge += worn_bonus(g, you, BONUS_ACCURACY);
    edge += creature_is(you, TRAIT_ELF) && creature_is(blow->target, TRAIT_ORC);
    return edge + (you->trapped ? HERO_TRAPPED : 0) + (load ? 1 - 2 * (int)load : 0);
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

int accuracy(struct game *g, const struct blow *blow)
{
    int armor = armor_class(g, blow->target);
    if (armor < 0 && is_hero(g, blow->target)) {
        armor = -roll_die(g, -armor);
    }
    int total = armor + from_weapon(g, blow) + from_flight(blow);
    if (!blow->attacker) {
        return total + UNAIMED_LEVEL;
    }
    return total + blow->attacker->level + (is_hero(g, blow->attacker) ? heros_edge(g, blow) : monsters_edge(g, blow));
}

bool blow_hits(struct game *g, const struct blow *blow)
{
    if (blow->attacker && engulfer_of(g, blow->attacker) == blow->target) {
        return true;
    }
    int total = accuracy(g, blow);
    return total > roll_die(g, ATTACK_DIE + blow->earlier_blows);
}
