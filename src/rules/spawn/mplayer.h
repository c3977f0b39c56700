/* Player monsters: those who follow a role, as the hero does. dat/kits.def lists their gear. */
#pragma once

#include "rules/spawn/makemon.h"

/* Reads "valkyrie", or "dwarf valkyrie" for one of a playable race, into a spawn. False if the words are neither. */
bool read_adventurer(const char *words, struct spawn *spawn);

/* The tier of one that is made on this level, if nobody asks for another. */
enum tier tier_here(const struct game *g);

/* Gives a newborn monster a role, with the level and the health of its tier. */
void take_up_role(struct game *g, struct creature *monster, enum role role, enum tier tier);

/* All of the following, and the magic that any monster may have. */
void outfit_adventurer(struct game *g, struct creature *monster, enum tier tier);
/* Its role's weapons, armor and tools, wielded and worn. */
void issue_role_kit(struct game *g, struct creature *monster, enum tier tier);
/* Potions, scrolls and wands for a fight. */
void issue_combat_magic(struct game *g, struct creature *monster);
/* What it has picked up on the way. */
void issue_loot(struct game *g, struct creature *monster);
