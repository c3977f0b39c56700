/* A half-dragon's breath. */
#include "rules/role/dragon.h"

#include "base/random.h"
#include "rules/body/bearings.h"
#include "rules/combat/aim.h"
#include "rules/magic/bolt.h"
#include "sense/ask.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { ADULT_LEVEL = 14, LEVELS_PER_DIE = 3, BREATH_DIE = 6 };

static bool matches(const struct item *armor, const struct lineage_def *lineage)
{
    return armor && object_of(armor)->material == MATERIAL_DRAGON_HIDE &&
           set_has(object_of(armor)->grants, lineage->resists);
}

struct dice breath_dice(const struct creature *breather)
{
    const struct lineage_def *lineage = &lineage_defs[breather->lineage];
    int pieces = matches(equipped(breather, SLOT_SUIT), lineage) + matches(equipped(breather, SLOT_SHIELD), lineage);
    int count = 1 + breather->level / LEVELS_PER_DIE + (breather->level >= ADULT_LEVEL ? lineage->adult_dice : 0);
    return DICE(count, BREATH_DIE + pieces * BREATH_DIE / 2);
}

static void exhale(struct game *g, struct creature *breather, enum direction direction)
{
    const struct lineage_def *lineage = &lineage_defs[breather->lineage];
    const struct breath_def *breath = &breath_defs[lineage->breath];
    bool adult = breather->level >= ADULT_LEVEL;
    struct bolt bolt = {.steps = breath->effects,
                        .count = breath->effect_count,
                        .aim = AIM_RAY,
                        .ray = breath->ray,
                        .piercing = adult,
                        .leaves = adult ? lineage->adult_cloud : REGION_NONE};
    struct dice dice = breath_dice(breather);
    if (lineage->lasting) {
        dice = (struct dice){.bonus = (int16_t)(lineage->lasting * roll(g, dice))};
    }
    narrate(g, "{Who} {breathes} {text}!", .who = breather, .text = breath->name);
    send_bolt(g, &bolt,
              (struct origin){.user = breather, .direction = direction, .dice = dice, .power = breather->level});
}

bool use_breath(struct game *g)
{
    struct creature *you = g->you;
    if (you->energy.now < BREATH_ENERGY) {
        narrate(g, "You don't have enough energy to breathe!");
        return false;
    }
    if (creature_has(g, you, PROP_MUTENESS) || !magic_works(g)) {
        narrate(g, "You manage only a cough.");
        return false;
    }
    enum direction direction = muddled(g, you, aim_ray(g));
    if (direction) {
        you->energy.now -= BREATH_ENERGY;
        exhale(g, you, direction);
    }
    return direction != DIRECTION_NONE;
}

int draconic_speed(const struct creature *creature)
{
    return has_dragon_gift(creature) ? lineage_defs[creature->lineage].gift_speed : 0;
}
