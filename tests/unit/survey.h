/* Building levels without a hero, and measuring them. */
#pragma once

#include "base/distances.h"
#include "tests/common/samples.h"
#include "world/state.h"

/* Each of these is ended with world_free(). */
struct game *planned(int seed);
/* An ordinary level of the Dungeons, whatever was planned for that depth. */
struct game *built(int seed, int depth);
/* The special level of this name, or NULL if the seed has none. */
struct game *built_special(int seed, const char *name);
/* The first level of a .des source, which must be sound, at depth 7. */
struct game *built_from(int seed, const char *source);

/* Likewise, with a hero on its first stairs. It is ended with arena_free(). */
struct game *started_on(int seed, const char *source);
/* Takes the hero there, as a level teleport would. */
void warp_to(struct game *g, const struct place *place);

/* NOWHERE if there is none. */
struct pos first_trap(const struct game *g, enum trap trap);
/* How far each square is from the first stairs or else hole, for one who finds every secret, opens every door and never
 * squeezes. */
void measure_from_stairs(const struct game *g, struct distances *map);
/* Likewise, for one who can also jump straight over one or two squares of water. Each jump starts the count afresh. */
void measure_with_jumps(const struct game *g, struct distances *map);

int count_terrain(const struct game *g, enum terrain terrain);
