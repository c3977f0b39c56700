/* For tests of the Astral Plane and the Endgame. */
#pragma once

#include "tests/unit/endings.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"

enum { DEEPEST = 45 };

/* A pious hero of BENCH_HP in the usual room, who has been to DEEPEST and kept no conduct. The host may be null. */
struct game *pilgrim(int seed, struct memory_host *memory);
void note_kills(struct game *g, enum species species, int depth, int count);

/* Takes the hero and an Amulet to the Astral Plane. */
void go_to_astral(struct game *g);
/* The altar of a god there, or with ALIGNMENT_NONE the first. */
struct pos altar_of(const struct game *g, enum alignment god);
/* Does so, clears the level, and plays the offering on the altar of a god. */
void offer_amulet_to(struct game *g, enum alignment god);
/* Makes the right offering, and skips the Endgame. */
void ascend(struct game *g);
/* Takes an atheist through the Astral Plane's portal. */
void go_unaided(struct game *g);

/* Plays a step onto the level's first portal, from beside it. */
enum game_state take_portal(struct game *g);
void wait_turns(struct game *g, int turns);
/* Removes every monster, and leaves the level's traits alone. */
void dismiss_monsters(struct game *g);
