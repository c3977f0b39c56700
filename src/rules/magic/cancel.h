/* Cancellation: taking the magic out of things and creatures. */
#pragma once

#include "rules/body/harm.h"

/* Without a word. What is inside it is spared. */
void cancel_item(struct game *g, struct item *item);
/* A monster loses its special attacks, and one that only magic holds together dies. True if the hero noticed. */
bool cancel_creature(struct game *g, struct creature *creature, struct cause cause);
