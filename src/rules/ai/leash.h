/* Pets on leashes. A leash holds for as long as the hero has it in hand and the pet is tame. */
#pragma once

#include "world/state.h"

enum { MOST_LEASHED = 2, LEASH_SLACK = 2 };

/* After the hero has moved from a square: each leash that is the tauter for it tugs, chokes or snaps. */
void strain_leashes(struct game *g, struct pos from);
/* After the hero has teleported: the leashed come too. */
void draw_leashed(struct game *g);
