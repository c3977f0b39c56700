/* Building the dungeon, and going from level to level. */
#pragma once

#include "world/state.h"

struct des_level;

/* Lays out the graph from dat/dungeon.def and the seed. */
void dungeon_plan(struct game *g);
/* Installs the script of the present place. Building or changing a level does so itself; a loaded game needs it. */
void dungeon_attach(struct game *g);

/* Opens a place's level, which has never been visited, and builds it from its own random streams. */
void dungeon_build(struct game *g, int place);
/* Likewise, but from a level that was read from a file, if one is given, whatever the place should have. */
void dungeon_build_from(struct game *g, int place, const struct des_level *level);

/*
 * Has the hero's level replaced, when this action is over, by one of those in a .des source, which must be sound. They
 * arrive in it as if from elsewhere.
 */
void dungeon_redraft(struct game *g, const char *source, int index);
/* Opens the place that this was asked for. */
void dungeon_build_draft(struct game *g, int number);

/* Between actions, when the hero has a destination: takes them there, with whoever follows. */
void change_level(struct game *g);

/* NULL if this game does not have it. */
struct place *special_place(const struct game *g, enum special special);
