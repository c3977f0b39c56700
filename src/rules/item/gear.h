/* Wearing and wielding, for the hero and monsters alike. */
#pragma once

#include "world/state.h"

/* The slot in which this creature's body could wear the item, or SLOT_NONE. */
enum slot wearing_slot(const struct game *g, const struct creature *creature, const struct item *item);

/* Puts a carried item in a slot and tells of it, with all that follows from that. */
void equip(struct game *g, struct creature *creature, struct item *item, enum slot slot);
void unequip(struct game *g, struct creature *creature, struct item *item);

/* Whether a curse keeps it where it is. */
bool is_stuck(const struct game *g, const struct item *item);
