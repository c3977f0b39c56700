/* For tests that play on the real levels of a branch. */
#pragma once

#include "tests/unit/survey.h"
#include "tests/unit/wayfarer.h"
#include "tests/unit/workbench.h"

/* The level of Gehennom that a branch is entered from. */
struct place *mouth_of(const struct game *g, enum branch branch);
/* A hero of level 14 with BENCH_HP, in the usual lit room. It is ended with arena_free(). */
struct game *veteran(int seed);
/* Gives the level that the hero is on a trait, as if they had come to it so. */
void bring_about(struct game *g, enum level_trait trait);
void idle(struct game *g, int actions);
