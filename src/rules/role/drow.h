/* Creatures of the dark, and their armor. */
#pragma once

#include "world/state.h"

enum { DARKNESS_ENERGY = 10 };

/* Between actions: a hero with dark vision is blind for as long as they stand in light with bare eyes. */
void mind_the_light(struct game *g);
/* Darkens the hero's surroundings, at no cost. */
void spread_darkness(struct game *g);
/* The same, as an ability. Returns whether it took the action. */
bool call_darkness(struct game *g);

/* Once a turn: light frays the shadowsteel that a creature wears, and darkness mends it. */
void weather_shadowsteel(struct game *g, struct creature *wearer);
