/* What comes of eating a creature: the guilt, and the gifts. */
#include "rules/body/food.h"
#include "rules/body/stoning.h"
#include "rules/effect/effect.h"
#include "rules/faith/conscience.h"
#include "rules/faith/deed.h"
#include "sense/narrate.h"
#include "world/chance.h"

enum { INOCULATION_ODDS = 4 };

bool is_taboo_flesh(const struct game *g, enum species species)
{
    const struct race_def *race = &race_defs[g->you->race];
    bool companion = species_is(species, TRAIT_DOMESTIC) && species_is(species, TRAIT_CARNIVORE);
    return (companion || species_is(species, race->kin)) && !race->scavenger &&
           !creature_has(g, g->you, PROP_SHAMELESSNESS);
}

void answer_for_flesh(struct game *g, enum species species)
{
    const struct race_def *race = &race_defs[g->you->race];
    answer_for_meal(g, species);
    if (!is_taboo_flesh(g, species)) {
        return;
    }
    if (species_is(species, race->kin)) {
        deed(g, DEED_EAT_OWN_KIND, g->you);
    } else {
        narrate(g, "You feel that eating the {text} was a bad idea.", .text = species_defs[species].name);
    }
    set_intrinsic(g, g->you, PROP_AGGRAVATION, true);
}

bool savor_flesh(struct game *g, enum species species, const char *cause)
{
    const struct species_def *def = &species_defs[species];
    apply_recipe(g, def->savors, def->savor_count, &(struct origin){.user = g->you, .what = cause}, g->you);
    return taste_stone(g, g->you, species);
}

static const struct boon_def *pick_boon(struct game *g, enum species species)
{
    const struct boon_def *picked = NULL;
    int seen = 0;
    for (enum boon boon = BOON_NONE + 1; boon < BOON_COUNT; boon++) {
        if (set_has(species_defs[species].conveys, boon_defs[boon].property) && one_in(g, ++seen)) {
            picked = &boon_defs[boon];
        }
    }
    return picked;
}

static bool is_inoculation(enum species species, const struct boon_def *boon)
{
    return boon->property == PROP_POISON_RESISTANCE && species_is(species, TRAIT_INOCULATES);
}

static bool takes_hold(struct game *g, enum species species, const struct boon_def *boon)
{
    return !boon->out_of || (is_inoculation(species, boon) && one_in(g, INOCULATION_ODDS)) ||
           chance(g, species_defs[species].level, boon->out_of);
}

int percent_conveyed(enum species species, enum boon boon)
{
    const struct boon_def *def = &boon_defs[boon];
    int rivals = 0;
    for (enum boon other = BOON_NONE + 1; other < BOON_COUNT; other++) {
        rivals += set_has(species_defs[species].conveys, boon_defs[other].property);
    }
    int percent = def->out_of ? min(100, 100 * species_defs[species].level / def->out_of) : 100;
    percent += is_inoculation(species, def) ? (100 - percent) / INOCULATION_ODDS : 0;
    return set_has(species_defs[species].conveys, def->property) ? percent / max(rivals, 1) : 0;
}

void absorb_flesh(struct game *g, enum species species, const char *cause)
{
    apply_effects(g, &species_defs[species], (&(struct origin){.user = g->you, .what = cause}), g->you);
    const struct boon_def *boon = pick_boon(g, species);
    if (boon && !set_has(g->you->intrinsics, boon->property) && takes_hold(g, species, boon)) {
        narrate(g, boon->gained);
        set_intrinsic(g, g->you, boon->property, true);
    }
}
