/* Wishes. */
#pragma once

#include "world/state.h"

/* Asks until the hero names something and confirms how it was understood, or declines. In wizard mode nothing limits
 * it. */
void grant_wish(struct game *g);
/* The same for one of which there are plenty more: it is not confirmed, and Escape declines it. */
void grant_idle_wish(struct game *g);

/* False for what has not been invented yet, unless the hero has heard of it on their travels. */
bool can_wish_for(const struct game *g, enum object kind);
