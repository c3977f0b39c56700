/* The gear that monsters are born with. dat/outfits.def lists it. */
#pragma once

#include "rules/ai/appraise.h"

/* Gives a new monster its gear, with the armor already on. */
void outfit_monster(struct game *g, struct creature *monster);

/* Rolls one line of gear into a monster's pack. */
void issue_gear(struct game *g, struct creature *monster, const struct issue *issue);
/* A potion, scroll or wand that serves a purpose. */
void issue_magic(struct game *g, struct creature *monster, enum purpose purpose);
/* Perhaps one for each purpose, as its level and its wits allow. */
void issue_usual_magic(struct game *g, struct creature *monster);
