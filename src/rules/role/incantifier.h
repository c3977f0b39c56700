/* Living on magic. The hero's energy is then their nutrition; see rules/body/hunger.c. */
#pragma once

#include "world/state.h"

/* Whether the item has magic that can be eaten. */
bool has_edible_magic(const struct game *g, const struct item *item);
/* One helping, from one of a stack. False if the hero thinks better of it. */
bool eat_magic(struct game *g, struct item *stack);

/* One turn's healing: spends the energy, and returns the hit points. */
int heal_by_energy(struct game *g);
