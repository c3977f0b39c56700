/* The disciplines of a monk. */
#include "rules/role/monk.h"

#include "rules/body/attributes.h"
#include "rules/body/skills.h"
#include "rules/terrain/jump.h"

enum { TRAMMELED = -20, OPEN_HAND = 2, LEVELS_PER_ACCURACY = 3 };
enum { PLAIN_WISDOM = 11, LEVELS_PER_ARMOR = 6, DRINKS_PER_ARMOR = 9 };
enum { MASTERS_REACH = 4 }; /* for each grade of martial arts past Expert */

/* A monster's own dice and armor class already say how well it fights. */
static bool has_poise(const struct game *g, const struct creature *creature)
{
    return creature->race && creature_has(g, creature, PROP_POISE);
}

bool is_trammeled(const struct game *g, const struct creature *creature)
{
    const struct item *suit = equipped(creature, SLOT_SUIT);
    return has_poise(g, creature) && suit && !item_is(suit, QUALITY_SKIMPY);
}

int poise_to_hit(const struct game *g, const struct creature *attacker, bool thrown)
{
    if (is_trammeled(g, attacker)) {
        return TRAMMELED;
    }
    bool open_handed = !thrown && !equipped(attacker, SLOT_WEAPON) && !equipped(attacker, SLOT_SHIELD);
    return has_poise(g, attacker) && in_own_form(attacker) && open_handed
               ? OPEN_HAND + attacker->level / LEVELS_PER_ACCURACY
               : 0;
}

static int drunken_weaving(const struct game *g, const struct creature *creature)
{
    int drinks = is_hero(g, creature) ? g->hero.deeds[DEED_CAROUSE] : 0;
    return drinks >= creature->level && creature_has(g, creature, PROP_CONFUSION) ? 1 + drinks / DRINKS_PER_ARMOR : 0;
}

int poise_armor(const struct game *g, const struct creature *creature, int dodging)
{
    if (!has_poise(g, creature) || is_trammeled(g, creature)) {
        return 0;
    }
    int forgiven = dodging < 0 ? dodging / 2 - dodging : 0;
    int insight = max(0, (attribute_of(g, creature, ATTRIBUTE_WISDOM) - PLAIN_WISDOM) / 2);
    return forgiven + insight + 1 + creature->level / LEVELS_PER_ARMOR + drunken_weaving(g, creature);
}

bool is_meditating(const struct game *g)
{
    return g->hero.last_motion == DIRECTION_SELF && creature_has(g, g->you, PROP_ASCETICISM);
}

int frugality(const struct game *g)
{
    bool fasting = g->hero.hunger >= HUNGER_HUNGRY && creature_has(g, g->you, PROP_ASCETICISM);
    return (1 + fasting) * (1 + is_meditating(g));
}

void reflect_on_diet(struct game *g)
{
    enum hunger hunger = g->hero.hunger;
    if (creature_has(g, g->you, PROP_ASCETICISM) && (hunger == HUNGER_WEAK || hunger == HUNGER_SATIATED)) {
        exercise(g, ATTRIBUTE_WISDOM, hunger == HUNGER_WEAK);
    }
}

int vaulting_reach(const struct game *g)
{
    const struct item *staff = equipped(g->you, SLOT_WEAPON);
    if (!staff || !item_is(staff, QUALITY_VAULTING) || !creature_has(g, g->you, PROP_ACROBATICS)) {
        return 0;
    }
    int with_staff = skill_grade(g, g->you, object_of(staff)->skill);
    int martial = skill_grade(g, g->you, SKILL_MARTIAL_ARTS);
    int mastery = with_staff >= GRADE_EXPERT ? max(0, martial - GRADE_EXPERT) : 0;
    return jumping_reach((enum grade)min(with_staff, martial)) + MASTERS_REACH * mastery;
}

bool has_sleight_with(const struct game *g, const struct creature *creature, const struct item *item)
{
    return creature && item_is(item, QUALITY_QUICK) && creature_has(g, creature, PROP_SLEIGHT_OF_HAND);
}
