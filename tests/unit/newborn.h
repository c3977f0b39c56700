/* Heroes of a given role and race, for the tests of what sets them apart. */
#pragma once

#include "tests/unit/duel.h"
#include "tests/unit/workbench.h"

/* On the real first level, with the whole kit. What is left open is chosen by the seed. End it with world_free(). */
struct game *newborn(int seed, struct character character);
/* The hero of duel_as(), on a cleared bench. */
struct game *alone_as(enum role role, enum race race);
/* Sets the hero's level, and nothing else. */
void set_level(struct game *g, int level);

/* A foe of BENCH_HP that stands still and is awake, so many squares east and south of the hero. */
struct creature *dummy(struct game *g, const char *species, int east, int south);
/* How often these words are in what the puppet has been told. */
int times_said(const struct game *g, const char *words);
