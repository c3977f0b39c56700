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

/* Settles whether and when a fresh corpse will get up of its own accord, and does so when that time has come. */
void plan_revival(struct game *g, struct item *corpse);
void revive_on_time(struct game *g, struct item *corpse);
/* A Rider's corpse does not wait to be carried off. True if this was one, whether or not it found room to rise. */
bool rises_if_disturbed(struct game *g, struct item *item);
