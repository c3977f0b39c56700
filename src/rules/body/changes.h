/* What follows from gaining, losing or having a property, whatever its source. */
#pragma once

#include "world/state.h"

/*
 * Reacts to what has changed since the last call: floating up, coming down, fading from sight. The loop
 * calls it after each action; a rule calls it to learn at once whether the hero noticed anything.
 */
bool settle_properties(struct game *g, struct creature *creature);

/* Ends a levitation that the creature has command of. False if it has none. */
bool descend_at_will(struct game *g, struct creature *creature);

/* It has lost its feet, and takes a noisy moment to find them. */
void sprawl(struct game *g, struct creature *creature);

/* What properties do of their own accord each turn, such as teleportitis and fumbling. */
void properties_turn(struct game *g, struct creature *creature);

/* False if properties_turn() would do nothing to a monster that has no item and no status. */
static inline bool has_fits(const struct game *g, const struct creature *monster)
{
    return monster->ward > 0 || monster->lycanthropy || creature_has(g, monster, PROP_SLEEPINESS) ||
           creature_has(g, monster, PROP_TELEPORTITIS) || creature_has(g, monster, PROP_STRANGULATION) ||
           creature_has(g, monster, PROP_POLYMORPHITIS) || species_is(monster->species, TRAIT_SHAPESHIFTER) ||
           species_is(monster->species, TRAIT_WERE) || creature_is(monster, TRAIT_SEGMENTED);
}
