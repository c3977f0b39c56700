/* Choosing a species at random. */
#include "rules/spawn/species.h"

#include "rules/spawn/makemon.h"
#include "world/chance.h"

#include <ctype.h>
#include <limits.h>

enum { MOST_BIRTHS = 120, DEPTH_PER_LEAST_DIFFICULTY = 6 };

struct window {
    int easiest, hardest;
    char symbol;      /* or 0 for any */
    enum trait trait; /* likewise */
};

bool is_extinct(const struct game *g, enum species species)
{
    int limit = species_defs[species].births ? species_defs[species].births : MOST_BIRTHS;
    return is_genocided(g, species) || g->born[species] >= (species_is(species, TRAIT_UNIQUE) ? 1 : limit);
}

int count_present(const struct game *g, enum species species)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += creature_present(creature) && creature->species == species;
    }
    return count;
}

/* Whether it has an attack that takes time to come back. */
static bool must_recharge(const struct species_def *def)
{
    for (const struct attack *attack = def->attacks; attack < def->attacks + def->attack_count; attack++) {
        enum delivery delivery = attack_kind_defs[attack->kind].delivery;
        if (delivery == DELIVERY_CAST || delivery == DELIVERY_BREATH || delivery == DELIVERY_GAZE ||
            delivery == DELIVERY_ENGULF || attack->damage == DAMAGE_SEDUCE) {
            return true;
        }
    }
    return false;
}

bool turns_up_here(const struct game *g, enum species species)
{
    bool barred = species_is(species, TRAIT_UNIQUE) || species_is(species, TRAIT_SPECIAL_ONLY) ||
                  species_is(species, level_is(g, LEVEL_HELLISH) ? TRAIT_NOT_HELL : TRAIT_HELL_ONLY);
    barred |= !time_passes_here(g) && must_recharge(&species_defs[species]);
    return species_defs[species].frequency > 0 && !barred && !is_extinct(g, species);
}

static int weight_in(const struct game *g, struct window window, enum species species)
{
    const struct species_def *def = &species_defs[species];
    bool fits = def->difficulty >= window.easiest && def->difficulty <= window.hardest &&
                (!window.symbol || def->symbol.symbol == window.symbol) &&
                (!window.trait || species_is(species, window.trait));
    bool barred = fits && level_is(g, LEVEL_CAPITALS) && !window.symbol && !isupper((unsigned char)def->symbol.symbol);
    return fits && !barred && turns_up_here(g, species) ? def->frequency : 0;
}

static enum species draw_from(struct game *g, struct window window)
{
    int totals[SPECIES_COUNT];
    int total = 0;
    for (enum species species = SPECIES_NONE; species != SPECIES_COUNT; species++) {
        totals[species] = total += weight_in(g, window, species);
    }
    int lot = random_below(g, total);
    for (enum species species = SPECIES_NONE; species != SPECIES_COUNT; species++) {
        if (lot < totals[species]) {
            return species;
        }
    }
    return SPECIES_NONE;
}

static enum species named_by(struct game *g, const struct denizen *denizen)
{
    const struct fauna_def *roster = &fauna_defs[denizen->among];
    return denizen->among ? roster->denizens[random_below(g, roster->denizen_count)].monster : denizen->monster;
}

static enum species draw_denizen(struct game *g, const struct fauna_def *fauna, struct window window)
{
    enum species chosen = SPECIES_NONE;
    window.hardest = fauna->hardest ? min(window.hardest, fauna->hardest) : window.hardest;
    for (int i = 0, total = 0; i < fauna->denizen_count; i++) {
        const struct denizen *denizen = &fauna->denizens[i];
        if (denizen->depth && here(g)->depth < denizen->depth) {
            continue;
        }
        window.symbol = denizen->symbol;
        window.trait = denizen->trait;
        enum species species = denizen->monster || denizen->among ? named_by(g, denizen) : draw_from(g, window);
        if (species && !is_extinct(g, species)) {
            total += denizen->weight;
            chosen = chance(g, denizen->weight, total) ? species : chosen;
        }
    }
    return chosen;
}

enum species random_denizen(struct game *g, enum fauna fauna)
{
    return draw_denizen(g, &fauna_defs[fauna], (struct window){.hardest = INT_MAX});
}

/* One from the level's own table, or none if this is not the table's turn. */
static enum species draw_native(struct game *g, struct window window)
{
    enum fauna table = here(g)->fauna ? here(g)->fauna : band_defs[band_of(g, here(g))].fauna;
    const struct fauna_def *fauna = &fauna_defs[table];
    bool native = !window.symbol && table && chance(g, fauna->share, 100);
    return native ? draw_denizen(g, fauna, window) : SPECIES_NONE;
}

bool is_native(const struct game *g, enum species species)
{
    const struct fauna_def *fauna = &fauna_defs[here(g)->fauna];
    for (int i = 0; i < fauna->denizen_count; i++) {
        if (fauna->denizens[i].monster == species) {
            return true;
        }
    }
    return false;
}

int felt_depth(const struct game *g)
{
    bool hunted = g->you && (bears_amulet(g->you) || level_is(g, LEVEL_FINAL));
    int relief = level_is(g, LEVEL_CALM) ? max(0, rung_of(g, here(g)) - count_levels(g, here(g)->branch) / 2) : 0;
    return max(hunted ? g->hero.deepest : here(g)->depth - relief, 1);
}

enum species random_species(struct game *g, char symbol)
{
    int depth = felt_depth(g);
    struct window window = {depth / DEPTH_PER_LEAST_DIFFICULTY, (depth + hero_level(g)) / 2, symbol, TRAIT_NONE};
    enum species species = draw_native(g, window);
    species = species ? species : draw_from(g, window);
    return species ? species : draw_from(g, (struct window){0, INT_MAX, symbol, TRAIT_NONE});
}

static struct companion pick_companion(struct game *g, const struct companion *choices, int count)
{
    for (int i = 0; i < count; i++) {
        if (choices[i].species == g->birth.pet) {
            return choices[i];
        }
    }
    return count > 0 ? choices[random_below(g, count)] : (struct companion){0};
}

struct companion choose_pet(struct game *g)
{
    const struct role_def *role = &role_defs[g->you->role];
    const struct companion *choices = role->pets;
    int count = role->pet_count;
    const struct race_def *race = &race_defs[role->estranged ? RACE_NONE : g->you->race];
    const struct companion steed = {race->steed, .saddled = true};
    if (count > 0 && (choices->saddled ? race->steed : race->pet_count > 0)) {
        count = choices->saddled ? 1 : race->pet_count;
        choices = choices->saddled ? &steed : race->pets;
    }
    EACH_VARIANT (variant, g->birth.character) {
        if (variant->pet_count > 0) {
            choices = variant->pets;
            count = variant->pet_count;
        }
    }
    return pick_companion(g, choices, count);
}
