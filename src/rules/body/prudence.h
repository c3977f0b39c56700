/*
 * Second thoughts. Each of these asks the player if, from what the hero knows, an act may be the death of them or of a
 * conduct. It is true if the act is to go ahead.
 */
#pragma once

#include "world/state.h"

/* Says why the act is deadly, and asks. */
bool braves_death(struct game *g, const char *warning);

/* Whether the hero knows that they can be on a square of water or lava and stay on top. This one asks nothing. */
bool trusts_liquid(const struct game *g, struct pos at);
/* Going onto a square: its trap and what hangs over it and, unless the step has seen to that, its water or lava. */
bool braves_square(struct game *g, struct pos to);
/* Setting off a trap on purpose, which is asked about only for a conduct's sake. */
bool braves_springing(struct game *g, enum trap trap);
/* Giving up an item's support, or with NULL that of a spell, where the hero is. */
bool braves_descent(struct game *g, const struct item *support);
/* Ending an artifact's lasting power, as by letting it out of the pack. */
bool braves_quelling(struct game *g, const struct item *item);
/* A fall that is sure to come, with what is in the hero's hand. */
bool braves_tumble(struct game *g);

/* Taking an item in hand. */
bool braves_handling(struct game *g, const struct item *item);
bool braves_wearing(struct game *g, const struct item *item);
bool braves_removing(struct game *g, const struct item *item);
bool braves_stowing(struct game *g, const struct item *item, const struct item *container);
/* Letting things fall where the hero stands, if that is an altar. */
bool braves_altar(struct game *g);
/* Breaking a wand, whose magic then falls on the hero and on all around. */
bool braves_snapping(struct game *g, const struct item *wand);

/* Touching a creature with a part that is bare unless something is in the slot `guard`. */
bool braves_touch(struct game *g, const struct creature *target, enum slot guard);
/* Attacking it, with a weapon or else with that part. */
bool braves_blow(struct game *g, const struct creature *target, const struct item *weapon, enum slot guard);

/* Eating an item, which says nothing of what is in a tin; and eating of a species. */
bool braves_eating(struct game *g, const struct item *food);
bool braves_flesh(struct game *g, enum species species);
/* Turning on themselves the magic of a kind that they know, or of OBJECT_NONE. */
bool braves_dose(struct game *g, enum object kind);
