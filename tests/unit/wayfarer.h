/* A hardy hero who goes about the real dungeon. */
#pragma once

#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"

/* End it with arena_free(). */
struct game *wayfarer_new(int seed);
/* A branch's level, counted from 1 at its top. */
struct place *rung_in(const struct game *g, enum branch branch, int rung);

/* Puts the hero on the stairs that lead to a place, and has them climb. */
void take_stairs_to(struct game *g, const struct place *place);
/* A controlled level teleport. Returns where the hero then is. */
const struct place *teleport_toward(struct game *g, int depth);
/* Invokes the Eye of the Aethiopica, and asks for a branch if that is offered. Likewise. */
const struct place *open_portal_to(struct game *g, enum branch branch);
