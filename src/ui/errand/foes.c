/* Judging creatures by their apparent species, as anyone might who had looked them up. */
#include "ui/errand/foes.h"

enum { CRAWLING_SPEED = 1 };

static int attacks_delivered(enum species species, enum delivery delivery)
{
    const struct species_def *def = &species_defs[species];
    int count = 0;
    for (int i = 0; i < def->attack_count; i++) {
        count += attack_kind_defs[def->attacks[i].kind].delivery == delivery;
    }
    return count;
}

static int reprisals_of(enum species species)
{
    return attacks_delivered(species, DELIVERY_PASSIVE) + attacks_delivered(species, DELIVERY_DEATH);
}

bool stays_put(const struct creature_view *creature)
{
    enum species species = creature->species;
    return creature->asleep ||
           (species && (species_defs[species].speed <= CRAWLING_SPEED || species_is(species, TRAIT_STATIONARY)));
}

bool seems_menacing(const struct creature_view *creature)
{
    enum species species = creature->species;
    return seems_hostile(creature) && !creature->asleep &&
           (!species || species_defs[species].attack_count > reprisals_of(species));
}

bool seems_on_the_prowl(const struct creature_view *creature)
{
    return seems_menacing(creature) && !stays_put(creature);
}

bool punishes_touch(const struct creature_view *creature)
{
    return reprisals_of(creature->species) > 0 || species_is(creature->species, TRAIT_PETRIFIES);
}

bool nearest_creature(const struct game *g, bool (*test)(const struct creature_view *creature),
                      struct creature_view *nearest)
{
    struct pos here = view_hero_pos(g);
    struct creature_view creature;
    bool found = false;
    for (int cursor = 0; view_next_creature(g, &cursor, &creature);) {
        if (test(&creature) && (!found || distance_squared(creature.at, here) < distance_squared(nearest->at, here))) {
            *nearest = creature;
            found = true;
        }
    }
    return found;
}
