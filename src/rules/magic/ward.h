/* The spell of protection: a haze of armor that fades a point at a time. */
#pragma once

#include "world/state.h"

/* Adds to the ward; less so the better armored the creature is. Returns whether the hero noticed. */
bool raise_ward(struct game *g, struct creature *creature);
/* Once a turn, while it has one. */
void fade_ward(struct game *g, struct creature *creature);
