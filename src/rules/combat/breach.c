/* What gets past a defense on a harsh level. */
#include "rules/combat/breach.h"

#include "world/chance.h"

enum { BREACH_ODDS = 4, SEEPING_PART = 3 };

static bool is_harsh(const struct game *g, const struct creature *attacker)
{
    return level_is(g, LEVEL_HARSH) && !(attacker && sides_with_hero(g, attacker));
}

bool breaches(struct game *g, const struct creature *attacker)
{
    return attacker && is_harsh(g, attacker) && one_in(g, BREACH_ODDS);
}

bool is_shielded(const struct game *g, const struct creature *creature, enum property property)
{
    static const enum source shields[] = {SOURCE_FORM, SOURCE_STATUS, SOURCE_SPIRIT, SOURCE_ITEM};
    for (int i = 0; i < COUNT_OF(shields); i++) {
        if (source_gives(g, creature, shields[i], property)) {
            return true;
        }
    }
    return false;
}

int seepage(const struct game *g, const struct creature *attacker, const struct creature *target, enum element element,
            int amount)
{
    enum property resistance = element_defs[element].resisted_by;
    if (!is_harsh(g, attacker)) {
        return 0;
    }
    bool proof = resistance == PROP_MAGIC_RESISTANCE ? source_gives(g, target, SOURCE_FORM, resistance)
                                                     : is_shielded(g, target, resistance);
    return proof ? 0 : amount / SEEPING_PART;
}
