/* What time does to items. */
#pragma once

#include "world/state.h"

/* Runs their timers. With `left_behind`, it makes up for turns that the hero was on another level. */
void items_age(struct game *g, int turns, bool left_behind);
