/* Building the dungeon, and going from level to level. */
#pragma once

#include "world/state.h"

/* Lays out the graph from dat/dungeon.def and the seed, and installs the hook for level scripts. */
void dungeon_plan(struct game *g);
/* What a loaded game needs of that: the hook alone. */
void dungeon_attach(struct game *g);

/* Opens a place's level, which has never been visited, and builds it from its own random streams. */
void dungeon_build(struct game *g, int place);

/* Between actions, when the hero has a destination: takes them there, with whoever follows. */
void change_level(struct game *g);
