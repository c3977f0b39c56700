/* For the tests of the Planes. */
#pragma once

#include "tests/unit/climb.h"

enum { HARDY_HP = 5000 };

/* A hero of level 20 with the Amulet and nothing else, newly come to a special level. End it with arena_free(). */
struct game *bearer_on(int seed, enum special special);
/* Likewise, with nobody else there. */
struct game *alone_on(int seed, enum special special);

/* Of a level with one portal: where that is, and where the hero lands. */
struct pos portal_square(const struct game *g);
struct pos landing_place(const struct game *g);

/* NULL if there is none. */
struct creature *first_with(const struct game *g, enum trait trait);
void take_step(struct game *g, enum direction direction);
void let_time_pass(struct game *g);
