/* Names for other adventurers, living and dead, from the score table and from dat/names.def. */
#pragma once

#include "world/state.h"

/* As often from the score table, if that has any, as from the game's own names. */
void name_rival(struct game *g, struct creature *monster);

/* If it is the nameless corpse or statue of a player monster, names it: from the score table, unless that is empty. */
void name_remains(struct game *g, struct item *item);
