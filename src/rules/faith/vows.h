/* Conducts that the world keeps for the hero, on a level that is steadfast. */
#pragma once

#include "world/state.h"

/* Whether a deed would break one of them. A rule that can lead to such a deed asks first, and does something else. */
bool is_forsworn(const struct game *g, enum deed kind);
/* The same, and the hero is told so. */
bool abstains(struct game *g, enum deed kind);

/* Whether it would break one to eat of this species. */
bool refuses_flesh(const struct game *g, enum species species);
/* The gravest deed that eating this might be. */
enum deed deed_of_eating(const struct item *food);

/* On arrival and once a turn: food that the hero has no use for vanishes, and a shape never changed is held. */
void vows_turn(struct game *g);
