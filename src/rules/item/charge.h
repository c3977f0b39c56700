/* Charging wands, rings and tools. */
#pragma once

#include "world/state.h"

/* Whether it has been recharged as often as its kind can be. */
bool is_worn_out(const struct item *item);

/* Whether the hero has reason to think that charging would do it good. */
bool seems_chargeable(const struct game *g, const struct item *item);

/* Charges what a creature carries, with magic of this blessing. It may explode, and so kill. */
void charge(struct game *g, struct creature *holder, struct item *item, int blessing);
