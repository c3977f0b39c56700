/*
 * The Tower of Madness. A level of it is empty but while the hero has its trinsic, and the stairs that lead on are
 * latent until they have been used.
 */
#pragma once

#include "world/state.h"

/* For a new graph: deals the trinsics and their themes, and takes away the stairs that have to be earned. */
void plan_madness(struct game *g, struct rng *rng);

/* Writes the level's hint at each of the stairs that it has. */
void inscribe_stairs(struct game *g);
/* How far the hero can walk before the trinsic wears off, or while there is still time to be cured of it. */
int steps_to_spare(const struct game *g);

void play_madness(struct game *g, enum level_event event);
