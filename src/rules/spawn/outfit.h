/* The gear that monsters are born with. dat/outfits.def lists it. */
#pragma once

#include "world/state.h"

/* Gives a new monster its gear, with the armor already on. */
void outfit_monster(struct game *g, struct creature *monster);

/* Rolls one line of gear into a monster's pack. */
void issue_gear(struct game *g, struct creature *monster, const struct issue *issue);
