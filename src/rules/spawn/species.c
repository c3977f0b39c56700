/* Choosing a species at random. */
#include "rules/spawn/species.h"

#include "rules/spawn/makemon.h"
#include "world/chance.h"

#include <limits.h>

enum { MOST_BIRTHS = 120, DEPTH_PER_LEAST_DIFFICULTY = 6 };

struct window {
    int easiest, hardest;
    char symbol; /* or 0 for any */
};

bool is_extinct(const struct game *g, enum species species)
{
    return g->born[species] >= (species_is(species, TRAIT_UNIQUE) ? 1 : MOST_BIRTHS);
}

static int weight_in(const struct game *g, struct window window, enum species species)
{
    const struct species_def *def = &species_defs[species];
    bool fits = def->difficulty >= window.easiest && def->difficulty <= window.hardest &&
                (!window.symbol || def->symbol.symbol == window.symbol);
    bool barred = species_is(species, TRAIT_UNIQUE) || species_is(species, TRAIT_SPECIAL_ONLY);
    return fits && !barred && !is_extinct(g, species) ? def->frequency : 0;
}

static enum species draw_from(struct game *g, struct window window)
{
    int total = 0;
    for (enum species species = SPECIES_NONE; species != SPECIES_COUNT; species++) {
        total += weight_in(g, window, species);
    }
    int lot = random_below(g, total);
    for (enum species species = SPECIES_NONE; species != SPECIES_COUNT; species++) {
        lot -= weight_in(g, window, species);
        if (lot < 0) {
            return species;
        }
    }
    return SPECIES_NONE;
}

enum species random_species(struct game *g, char symbol)
{
    int depth = max(here(g)->depth, 1);
    struct window window = {depth / DEPTH_PER_LEAST_DIFFICULTY, (depth + hero_level(g)) / 2, symbol};
    enum species species = draw_from(g, window);
    return species ? species : draw_from(g, (struct window){0, INT_MAX, symbol});
}
