/* Building levels without a hero, and measuring them. */
#pragma once

#include "base/distances.h"
#include "tests/common/samples.h"
#include "world/state.h"

#define EACH_SEED(seed) for (int seed = 0; seed < test_effort(12, 1000); seed++)

/* Each of these is ended with world_free(). */
struct game *planned(int seed);
/* An ordinary level of the Dungeons, whatever was planned for that depth. */
struct game *built(int seed, int depth);
/* The special level of this name, or NULL if the seed has none. */
struct game *built_special(int seed, const char *name);
/* The first level of a .des source, which must be sound, at depth 8. */
struct game *built_from(int seed, const char *source);

/* Likewise, with a hero on its first stairs. It is ended with arena_free(). */
struct game *started_on(int seed, const char *source);
/* Takes the hero there, as a level teleport would. */
void warp_to(struct game *g, const struct place *place);
/* Takes away every monster, and lets no more wander in. */
void depopulate(struct game *g);

/* NOWHERE if there is none. */
struct pos first_trap(const struct game *g, enum trap trap);
/* How far each square is from the first stairs or else hole, for one who finds every secret, opens every door and never
 * squeezes. */
void measure_from_stairs(const struct game *g, struct distances *map);
/* Likewise, for one who can also jump straight over one or two squares of water. Each jump starts the count afresh. */
void measure_with_jumps(const struct game *g, struct distances *map);

int count_terrain(const struct game *g, enum terrain terrain);
int count_traps(const struct game *g, enum trap trap);
int count_species(const struct game *g, enum species species);
/* Items on the floor of that kind, and piles of that class. */
int count_lying(const struct game *g, enum object kind, enum object_class class);
/* These are NOWHERE or NULL if there is none. */
struct creature *first_living(const struct game *g, enum species species);
struct pos first_of(const struct game *g, enum terrain terrain);
const struct link *link_by(const struct game *g, enum terrain by);
struct place *top_of(const struct game *g, enum branch branch);
/* The ground that can be reached from a square without passing a door. */
struct area joined_to(const struct game *g, struct pos at);
