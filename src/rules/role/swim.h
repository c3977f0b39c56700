/* People in water: swimming, and diving to the bottom. */
#pragma once

#include "world/state.h"

/* Whether it is a person in their own shape, afloat by their own efforts. */
bool is_swimming(const struct game *g, const struct creature *creature);
/* Whether it is that, and not diving; the bottom is then out of reach. */
bool treads_water(const struct game *g, const struct creature *creature);
bool is_underwater(const struct game *g, const struct creature *creature);

/* Each of these two returns false, without a word, if the hero is in no place to do it. */
bool dive(struct game *g);
bool surface(struct game *g);
/* Once a turn: whoever has left the water is no longer diving. */
void swimming_turn(struct game *g);
