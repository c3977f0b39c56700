/* What monsters care to eat. dat/diets.def has the menus. */
#pragma once

#include "world/state.h"

/* In rising order. */
enum taste { TASTE_INEDIBLE, TASTE_TOLERABLE, TASTE_GOOD, TASTE_TREAT };

enum taste taste_of(const struct game *g, const struct creature *monster, const struct item *item);

/* It eats one of a stack, which takes some actions. A pet is the better fed and the tamer for it.
 * A corpse does to it what it would to anyone, so it may be changed, or gone. */
void devour(struct game *g, struct creature *monster, struct item *food);
