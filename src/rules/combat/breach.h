/* How the monsters and the traps of a harsh level get past the usual defenses. */
#pragma once

#include "world/state.h"

/* Rolls whether an attack ignores reflection, magic resistance or magic cancellation. The attacker may be null. */
bool breaches(struct game *g, const struct creature *attacker);

/* Whether it has a property by its very substance or from outside itself, and not merely as an intrinsic. */
bool is_shielded(const struct game *g, const struct creature *creature, enum property property);

/* How much of an element's damage reaches a target that resists it. With no attacker, it is the level's own doing. */
int seepage(const struct game *g, const struct creature *attacker, const struct creature *target, enum element element,
            int amount);
