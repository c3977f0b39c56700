/* Telling a dangerous meal by its smell. */
#include "rules/body/nose.h"

#include "rules/body/food.h"
#include "rules/body/status.h"
#include "rules/body/stoning.h"

static const char *danger_of(const struct game *g, const struct item *food)
{
    const struct creature *you = g->you;
    enum species meat = food->species;
    if (has_stony_flesh(meat) && !resists_status(g, you, STATUS_STONING)) {
        return "like a quarry";
    }
    if (species_is(meat, TRAIT_SLIMY) && !resists_status(g, you, STATUS_SLIMING)) {
        return "as if it could eat you back";
    }
    if (may_be_tainted(g, food) && !resists_status(g, you, STATUS_FOOD_POISONED)) {
        return "tainted";
    }
    if (food->kind == OBJECT_CORPSE && species_is(meat, TRAIT_POISONOUS) &&
        !creature_has(g, you, PROP_POISON_RESISTANCE)) {
        return "poisonous";
    }
    if (food->kind == OBJECT_CORPSE && species_is(meat, TRAIT_ACIDIC) && !creature_has(g, you, PROP_ACID_RESISTANCE)) {
        return "rather acidic";
    }
    return item_blessing(g, food) < 0 ? "rotten" : NULL;
}

const char *sniff_for_danger(struct game *g, const struct item *food)
{
    const char *danger = creature_has(g, g->you, PROP_FOOD_SENSE) ? danger_of(g, food) : NULL;
    if (danger) {
        set_intrinsic(g, g->you, PROP_FOOD_SENSE, false);
    }
    return danger;
}
