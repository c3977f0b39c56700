/* What comes of breaking things. */
#pragma once

#include "world/state.h"

/* Destroys a stack that has been broken, without a word. It may cost Luck, if the breaker, who may be null, is the
 * hero. */
void smash(struct game *g, const struct creature *breaker, struct item *item);

/* Destroys a stack that whoever carries it did not mean to part with, without a word. */
void lose_to_mishap(struct game *g, struct item *item);

/* If what has hit the target is food that splashes, one of it is spent on that in place of a wound. */
bool splatters_on(struct game *g, struct creature *attacker, struct item *weapon, struct creature *target);
