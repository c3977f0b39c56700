/* Pairs of games that differ in everything that the hero does not know, and in nothing else. */
#pragma once

#include "world/state.h"

/* A well-furnished game, in which a level has been left behind. Each call with one seed gives the same. */
struct game *twin_new(int seed, enum status affliction, bool in_shop);
/* Changes its hidden facts. */
void twin_perturb(struct game *g);
