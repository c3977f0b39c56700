/* Throwing and shooting, for the hero and monsters alike. */
#pragma once

#include "world/state.h"

/* Throws one of a carried stack, or a volley if the thrower is skilled; ammunition is shot if its launcher is in hand.
 */
void throw_item(struct game *g, struct creature *thrower, struct item *stack, enum direction direction);

/* Likewise, but no more than `limit` of them. Gold goes all at once. */
void throw_at_most(struct game *g, struct creature *thrower, struct item *stack, enum direction direction, int limit);

/* How many squares a creature's strength sends a weight, by hand or foot. It may be less than none. */
int range_for_weight(const struct game *g, const struct creature *thrower, int weight);

/* What the hero can tell of how one of a stack would fly from their hand. */
struct shot expected_throw(const struct game *g, const struct item *stack);

/* Fires a blaster that is in hand, at its rate, for as long as it has charges and up to `limit` times. */
void discharge(struct game *g, struct creature *shooter, struct item *blaster, enum direction direction, int limit);

/* Sends an item that is nowhere flying from a square, until it hits or falls. The thrower may be null. */
void launch(struct game *g, struct creature *thrower, struct item *missile, struct pos from, enum direction direction,
            int range);

/* An item that is nowhere falls on a square from a height, and may break. */
void item_falls(struct game *g, struct creature *thrower, struct item *item, struct pos at);

/* The alternate weapon, if it is a launcher that can be fired from there; or NULL. */
struct item *off_hand_launcher(const struct game *g, const struct creature *shooter);

bool fits_launcher(enum object ammo, enum object launcher);
/* The launcher may be null. */
bool is_ammo_for(const struct item *ammo, const struct item *launcher);
