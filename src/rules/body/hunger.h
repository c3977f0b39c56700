/* The hero's nutrition. */
#pragma once

#include "world/state.h"

enum { STARTING_NUTRITION = 900 };

/* What the hero's present body runs on. */
enum sustenance sustenance_of(const struct game *g);
/* Gives the newborn hero their first fill. */
void hunger_begin(struct game *g);

/* What a melee attack costs. */
void exert(struct game *g);
/* One turn's worth. */
void digest(struct game *g);
/* Feeds the hero or, with less than 0, makes them hungrier. */
void nourish(struct game *g, int nutrition);

/* It empties its stomach, of any bad food too, and is helpless for a moment. */
void vomit(struct game *g, struct creature *creature);
