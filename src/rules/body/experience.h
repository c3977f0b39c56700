/* Experience levels, for the hero and for monsters. */
#pragma once

#include "rules/body/harm.h"

/* The hero gains points, and perhaps a level; a monster grows, and perhaps grows up. */
void reward_kill(struct game *g, struct creature *killer, const struct creature *victim);

/* The points at which the hero reaches a level. */
int64_t experience_for(int level);
/* What killing a creature is worth. */
int experience_worth(const struct game *g, const struct creature *victim);
/* The hero gains points, and at most one level. */
void gain_experience(struct game *g, int points);

void gain_level(struct game *g, struct creature *creature);
/* Gives the hero back a drained level, and writes off another. False if none is owed. */
bool regain_level(struct game *g);
/* With no level left to lose, it dies of the cause. */
void lose_level(struct game *g, struct creature *creature, struct cause cause);
