/* Getting items into the hero's hands, and out of them. */
#pragma once

#include "world/state.h"

/* False for the levitating, the swallowed, the unskilled rider and whoever treads water. */
bool can_reach_floor(const struct game *g, const struct creature *creature);

/* "f - 2 daggers (in quiver)." */
void announce_item(struct game *g, const struct item *item);

/* Whether the hero could carry one more stack. */
bool has_spare_letter(const struct game *g);

/* Whether the hero has a letter for it, or a stack that it would join. */
bool pack_has_room(const struct game *g, const struct item *item);
/* Puts an item in the hero's pack and announces it after `preface`. Returns the stack that it is now in. */
NEVER_NULL struct item *hero_receives(struct game *g, struct item *item, const char *preface);

/* Whether the hero can part with a carried item. If not, says why they cannot `verb` it. */
bool can_let_go(struct game *g, struct item *item, const char *verb);
/* If a curse holds the item in the hero's hand, says so, and they learn of the curse. It may be null. */
bool weld_is_felt(struct game *g, struct item *weapon);

/* An item leaves a creature's hands for the floor under it, or for the inside of its engulfer. */
void let_fall(struct game *g, struct creature *creature, struct item *item);
/* A new item goes into the hero's pack and is announced or, if there is no room, falls at their feet. */
void hand_to_hero(struct game *g, struct item *item);
