/* For the tests of Sokoban and the Arena. */
#pragma once

#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"

/* A level with no hero. It is ended with world_free(). */
struct game *built_in(int seed, enum branch branch, int depth);
/* A sturdy hero who has come to a level by teleport. It is ended with arena_free(). */
struct game *started_in(int seed, enum branch branch, int depth);

/* Puts the hero on the stairs of that kind, and gives the command. */
void take_stairs(struct game *g, enum terrain kind);
/* Steps by commands and without a diagonal, round traps and boulders and through doors. */
void walk_to(struct game *g, struct pos goal);

/* On the whole floor: those of a kind, and those of a class. */
int count_kind(const struct game *g, enum object kind);
int count_class(const struct game *g, enum object_class class);

#define assert_place(g, the_branch, the_depth) \
    (assert_int_equal(here(g)->branch, the_branch), assert_int_equal(here(g)->depth, the_depth))
