/* How hard a creature is to hurt. */
#pragma once

#include "world/state.h"

/* 10 is none, and lower is better. */
int armor_class(const struct game *g, const struct creature *creature);
/* Rolls whether worn armor stops the magic of a blow. */
bool cancels_magic(struct game *g, const struct creature *creature);
/* Rolls a monster's saving throw against magic of some power: 6 for a potion, 9 a scroll, 12 a wand. */
bool saves_against(struct game *g, const struct creature *creature, int power);
