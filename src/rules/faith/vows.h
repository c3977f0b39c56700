/* Conducts that are kept for the hero: by a question beforehand, and by the world on a level that is steadfast. */
#pragma once

#include "world/state.h"

/* Asks the player if a deed, or either of two, would end a conduct. True if it is to go ahead. */
bool braves_conduct(struct game *g, enum deed kind);
bool braves_conducts(struct game *g, enum deed kind, enum deed other);

/* Whether a deed would break one that the world keeps. A rule that can lead to such a deed asks first, and does
 * something else. */
bool is_forsworn(const struct game *g, enum deed kind);
/* The same, and the hero is told so. */
bool abstains(struct game *g, enum deed kind);

/* Whether it would break one to eat of this species. */
bool refuses_flesh(const struct game *g, enum species species);
/* The gravest deed that eating this might be. */
enum deed deed_of_eating(const struct item *food);

/* On arrival and once a turn: food that the hero has no use for vanishes, and a shape never changed is held. */
void vows_turn(struct game *g);
