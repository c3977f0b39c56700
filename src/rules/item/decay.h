/* What time does to items. */
#pragma once

#include "world/state.h"

/* Runs their timers. With `left_behind`, it makes up for turns that the hero was on another level. */
void items_age(struct game *g, int turns, bool left_behind);

/* Sets a fresh corpse to rot away, unless it is of a kind that keeps. */
void start_rotting(struct game *g, struct item *corpse);
