/* Bringing remains back to life. */
#pragma once

#include "world/state.h"

/*
 * One corpse, statue or figurine of a stack, wherever it is, becomes a monster there, without a word. The monster has
 * the item's name and contents, and a pet may still be tame. NULL, and no change, if it cannot be done.
 */
struct creature *revive_remains(struct game *g, struct item *remains);
/* The same for a corpse, telling of it. */
struct creature *raise_corpse(struct game *g, struct item *corpse);
