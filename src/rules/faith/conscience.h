/* Which deed it is, when the hero does something to another creature. */
#pragma once

#include "world/state.h"

void answer_for_kill(struct game *g, const struct creature *victim);
/* It was at peace until now. */
void answer_for_anger(struct game *g, struct creature *monster);
/* Before a blow, by anyone. */
void answer_for_blow(struct game *g, const struct creature *attacker, const struct creature *target);
/* Before wounds are healed, by anyone. */
void answer_for_healing(struct game *g, const struct creature *healer, const struct creature *patient);
/* The hero has eaten of a species, in whatever way. */
void answer_for_meal(struct game *g, enum species species);

/* For each species that the hero wipes out. */
void answer_for_genocide(struct game *g, enum species species);
