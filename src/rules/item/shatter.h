/* Things that break, and potions above all. */
#pragma once

#include "rules/effect/effect.h"

/* A potion breaks, and is destroyed, at a square: over `target` if that is not null. A hero nearby gets its vapor. */
void shatter_potion(struct game *g, struct creature *thrower, struct item *potion, struct pos at,
                    struct creature *target);

/* A potion's vapor reaches a creature, unless it has neither breath nor eyes. */
enum outcome give_whiff(struct game *g, struct item *potion, struct creature *creature);

/* A container takes a hard knock, which what is fragile in it may not survive. */
void jolt_contents(struct game *g, struct item *container);
