/* The hero, in a form that eats metal or tunnels. */
#pragma once

#include "world/state.h"

/* Whether the item is not food, and the hero's form can eat it all the same. */
bool can_gnaw(const struct game *g, const struct item *item);
/* One of a stack, or a whole heap of coins, in one bite. */
void gnaw(struct game *g, struct item *stack);

bool can_chew_through(const struct game *g, struct pos at);
void start_chewing(struct game *g, struct pos at);
