/* For the view itself: what the reports on kills and conduct are made of. */
#pragma once

#include "world/state.h"

/* Adds the hero's kills to `counts`, and returns their total. */
int count_kills(const struct game *g, int counts[SPECIES_COUNT]);
/* The highest in level of those with a count, or none. */
enum species toughest_of(const int counts[SPECIES_COUNT]);
/* "a jackal", "Medusa"; or for several, "jackals". */
void add_victims(enum species species, int count, struct text *out);

/* Whether a species is extinct, and not by genocide. */
bool has_died_out(const struct game *g, enum species species);

/* "You were a pacifist." */
void add_conduct_verdict(const struct game *g, enum conduct conduct, struct text *out);
