/* What each turn gives a creature. */
#pragma once

#include "world/state.h"

/* The movement points that it banks this turn. */
int movement_gained(struct game *g, const struct creature *creature);
/* The hero has one action a turn that takes no time, for those few that may. False if it has been had. */
bool claim_free_action(struct game *g);

/* One turn's healing and return of energy, and the toll of a heavy load. */
void regenerate(struct game *g, struct creature *creature);
/* The healing of a monster over turns that the hero was away. */
void recover_over(struct game *g, struct creature *creature, int turns);

/* Changes the maximum hit points of the hero's own body and their maximum energy, and the present ones alike. */
void add_vigor(struct game *g, struct vigor vigor);
/* Brings those maximums into step with the hero's present level, Constitution and Intelligence. */
void settle_vigor(struct game *g);
