/* Armor class, magic cancellation and saving throws. */
#include "rules/combat/armor.h"

#include "rules/body/attributes.h"
#include "rules/body/skills.h"
#include "rules/combat/tally.h"
#include "rules/role/kensei.h"
#include "rules/role/madness.h"
#include "rules/role/monk.h"
#include "world/chance.h"

enum { UNARMORED = 10, PLAIN_DEXTERITY = 11, HEAVIEST_LIGHT_SUIT = 150, HEAVIEST_MEDIUM_SUIT = 350 };
enum { SAVING_DIE = 100, HIGHEST_SAVING_LEVEL = 50 };

int protection_of(const struct game *g, const struct item *item)
{
    const struct object_def *object = object_of(item);
    if (!item_is_worn(item)) {
        return 0;
    }
    if (object->class != CLASS_ARMOR) {
        return object->bonus == BONUS_PROTECTION ? item_enchantment(g, item) : 0;
    }
    return object->ac - min(object->ac, item_wear(item)) + item_enchantment(g, item) + item_artifact(g, item)->ac;
}

/* Nimbleness counts for less under a heavy suit; clumsiness counts in full. */
static int dodging(const struct game *g, const struct creature *creature)
{
    int dexterity = attribute_of(g, creature, ATTRIBUTE_DEXTERITY);
    int points = (dexterity - PLAIN_DEXTERITY - (dexterity < PLAIN_DEXTERITY)) / 2;
    const struct item *suit = equipped(creature, SLOT_SUIT);
    int weight = suit ? object_of(suit)->weight : 0;
    if (points <= 0 || weight <= HEAVIEST_LIGHT_SUIT) {
        return points;
    }
    return weight <= HEAVIEST_MEDIUM_SUIT ? points / 2 : 0;
}

void tally_armor(const struct game *g, const struct creature *creature, int terms[ARMOR_TERMS])
{
    bool own_shape = creature->race && in_own_form(creature);
    terms[ARMOR_BARE] = own_shape ? UNARMORED : form_of(creature)->ac;
    terms[ARMOR_NIMBLENESS] = own_shape ? dodging(g, creature) : 0;
    terms[ARMOR_RACE] = own_shape ? racial_might(creature) + race_defs[creature->race].armor : 0;
    terms[ARMOR_SHIELD_SKILL] = equipped(creature, SLOT_SHIELD) ? ranks_above_unskilled(g, creature, SKILL_SHIELD) : 0;
    terms[ARMOR_TRAINING] = poise_armor(g, creature, terms[ARMOR_NIMBLENESS]) + parrying(g, creature);
    terms[ARMOR_BLESSING] = creature->bonuses[BONUS_PROTECTION];
    terms[ARMOR_WARD] = creature->ward;
    terms[ARMOR_MADNESS] = -madness_exposure(g, creature);
}

int armor_class(const struct game *g, const struct creature *creature)
{
    int terms[ARMOR_TERMS];
    tally_armor(g, creature, terms);
    int armor = terms[ARMOR_BARE];
    for (int term = ARMOR_BARE + 1; term < ARMOR_TERMS; term++) {
        armor -= terms[term];
    }
    EACH (item, item, &creature->pack) {
        armor -= protection_of(g, item);
    }
    return armor;
}

bool cancels_magic(struct game *g, const struct creature *creature)
{
    static const int percent_stopped[] = {0, 33, 65, 98};
    int best = 0;
    EACH (item, item, &creature->pack) {
        best = item_is_worn(item) ? max(best, object_of(item)->mc) : best;
    }
    return best > 0 && chance(g, percent_stopped[best], 100);
}

bool saves_against(struct game *g, const struct creature *creature, int power)
{
    int level = clamp(creature->level, 1, HIGHEST_SAVING_LEVEL);
    return !is_hero(g, creature) && chance(g, form_of(creature)->mr, SAVING_DIE + power - level);
}
