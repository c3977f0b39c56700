/* Attributes: what they come to, and how they change. */
#include "rules/body/attributes.h"

#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "sense/narrate.h"
#include "view.h"
#include "world/chance.h"

enum { DUNCE = 6, HIGHEST = 25, ORDINARY = 10, USUAL_POINTS = 75, LEVELS_PER_MIGHT = 3 };

/* One attribute in so many is dealt somewhat better or worse. */
enum { QUIRK_ODDS = 20, WORST_QUIRK = -2, BEST_QUIRK = 4 };

static int monster_attribute(const struct creature *monster, enum attribute attribute)
{
    bool bodily = attribute == ATTRIBUTE_STRENGTH || attribute == ATTRIBUTE_CONSTITUTION;
    if (bodily && creature_is(monster, TRAIT_STRONG)) {
        return STRENGTH_18;
    }
    if (attribute == ATTRIBUTE_INTELLIGENCE &&
        (creature_is(monster, TRAIT_ANIMAL) || creature_is(monster, TRAIT_MINDLESS))) {
        return LOWEST_ATTRIBUTE;
    }
    return ORDINARY;
}

static bool boosts(const struct creature *wearer, const struct item *item, enum attribute attribute)
{
    bool hidden = item_is(item, QUALITY_BECOMING) && equipped(wearer, SLOT_CLOAK);
    return hidden ? attribute == ATTRIBUTE_WISDOM : set_has(object_of(item)->boosts, attribute);
}

static int hero_modifier(const struct game *g, enum attribute attribute)
{
    int modifier = 0;
    EACH (item, item, &g->you->pack) {
        if ((!item->enchantment && attribute != ATTRIBUTE_CHARISMA) || !item_is_worn(item)) {
            continue;
        }
        if (boosts(g->you, item, attribute)) {
            modifier += item_enchantment(g, item);
        }
        if (attribute == ATTRIBUTE_CHARISMA && object_of(item)->made_for && magic_works(g)) {
            modifier += object_of(item)->made_for == g->you->role ? 1 : -1;
        }
    }
    if (race_defs[g->you->race].mighty && attribute <= ATTRIBUTE_CONSTITUTION) {
        modifier += g->you->level / LEVELS_PER_MIGHT;
    }
    modifier -= attribute == ATTRIBUTE_STRENGTH && g->hero.hunger >= HUNGER_WEAK;
    modifier -= attribute == ATTRIBUTE_DEXTERITY && wounded_legs(g->you) > 0;
    return modifier;
}

int attribute_of(const struct game *g, const struct creature *creature, enum attribute attribute)
{
    if (!is_hero(g, creature)) {
        return monster_attribute(creature, attribute);
    }
    if (attribute == ATTRIBUTE_STRENGTH && equipped_with(creature, SLOT_GLOVES, QUALITY_MIGHTY) && magic_works(g)) {
        return STRENGTH_25;
    }
    bool mental = attribute == ATTRIBUTE_INTELLIGENCE || attribute == ATTRIBUTE_WISDOM;
    if (mental && creature_has(g, creature, PROP_STUPIDITY)) {
        return DUNCE;
    }
    if (mental && creature_has(g, creature, PROP_BRILLIANCE)) {
        return HIGHEST;
    }
    int highest = attribute == ATTRIBUTE_STRENGTH ? STRENGTH_25 : HIGHEST;
    bool brawny = attribute == ATTRIBUTE_STRENGTH && !in_own_form(creature) && creature_is(creature, TRAIT_STRONG);
    return clamp((brawny ? STRENGTH_18_100 : g->hero.attributes[attribute]) + hero_modifier(g, attribute),
                 LOWEST_ATTRIBUTE, highest);
}

int plain_attribute(const struct game *g, const struct creature *creature, enum attribute attribute)
{
    int value = attribute_of(g, creature, attribute);
    if (attribute != ATTRIBUTE_STRENGTH || value <= STRENGTH_18) {
        return value;
    }
    int by_hundredths = 19 + (min(value, STRENGTH_18_100) - STRENGTH_18) / 50;
    return max(by_hundredths, value - 100);
}

int brawn(const struct game *g, const struct creature *creature)
{
    return (plain_attribute(g, creature, ATTRIBUTE_STRENGTH) + attribute_of(g, creature, ATTRIBUTE_DEXTERITY) +
            attribute_of(g, creature, ATTRIBUTE_CONSTITUTION)) /
           3;
}

int racial_might(const struct creature *creature)
{
    return race_defs[creature->race].mighty ? (creature->level + 1) / LEVELS_PER_MIGHT : 0;
}

int wounded_legs(const struct creature *creature)
{
    return has_status(creature, STATUS_LEFT_LEG_WOUNDED) + has_status(creature, STATUS_RIGHT_LEG_WOUNDED);
}

int attribute_limit(const struct game *g, enum attribute attribute)
{
    return race_defs[g->you->race].limits[attribute - 1];
}

/* By the role's weights, among those with room to grow. */
static enum attribute pick_attribute(struct game *g)
{
    enum attribute picked = ATTRIBUTE_NONE;
    int total = 0;
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        int weight = role_defs[g->you->role].weights[attribute - 1];
        if (g->hero.attributes[attribute] < attribute_limit(g, attribute)) {
            total += weight;
            picked = chance(g, weight, total) ? attribute : picked;
        }
    }
    return picked;
}

void attributes_begin(struct game *g)
{
    const struct role_def *role = &role_defs[g->you->role];
    int *attributes = g->hero.attributes;
    int points = role->points ? role->points : race_defs[g->you->race].points;
    int least = max(LOWEST_ATTRIBUTE, race_defs[g->you->race].least);
    points = points ? points : USUAL_POINTS;
    EACH_VARIANT (variant, g->birth.character) {
        points = variant->points ? variant->points : points;
    }
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        attributes[attribute] = clamp(role->minimums[attribute - 1], least, attribute_limit(g, attribute));
        points -= attributes[attribute];
    }
    for (enum attribute attribute; points > 0 && (attribute = pick_attribute(g)); points--) {
        attributes[attribute]++;
    }
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        int quirk = one_in(g, QUIRK_ODDS) ? random_between(g, WORST_QUIRK, BEST_QUIRK) : 0;
        attributes[attribute] = clamp(attributes[attribute] + quirk, least, attribute_limit(g, attribute));
    }
}

bool change_attribute(struct game *g, struct creature *creature, enum attribute attribute, int amount)
{
    if (!is_hero(g, creature) || creature_has(g, creature, PROP_SUSTAIN_ABILITY)) {
        return false;
    }
    int *value = &g->hero.attributes[attribute];
    int change = clamp(*value + amount, LOWEST_ATTRIBUTE, max(*value, attribute_limit(g, attribute))) - *value;
    if (change == 0) {
        return false;
    }
    *value += change;
    g->hero.lost[attribute] = max(0, g->hero.lost[attribute] - change);
    settle_vigor(g);
    narrate(g, abs(change) > 1 ? "You feel very {text}!" : "You feel {text}!",
            .text = change > 0 ? attribute_defs[attribute].high : attribute_defs[attribute].low);
    return true;
}

void forfeit_attribute(struct game *g, enum attribute attribute)
{
    g->hero.attributes[attribute] = max(LOWEST_ATTRIBUTE, g->hero.attributes[attribute] - 1);
    settle_vigor(g);
}

bool restore_attribute(struct game *g, struct creature *creature, enum attribute attribute)
{
    if (!is_hero(g, creature) || g->hero.lost[attribute] == 0) {
        return false;
    }
    g->hero.attributes[attribute] += g->hero.lost[attribute];
    g->hero.lost[attribute] = 0;
    settle_vigor(g);
    return true;
}
