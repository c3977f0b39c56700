/* Dipping things in potions and in open water. */
#pragma once

#include "world/state.h"

/* The hero dips a carried stack in one of another stack, of potions. */
void dip_in_potion(struct game *g, struct item *item, struct item *potion);
/* Or in a pool or a fountain. */
void dip_in_water(struct game *g, struct item *item);
