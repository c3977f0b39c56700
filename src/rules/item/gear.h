/* Wearing and wielding, for the hero and monsters alike. */
#pragma once

#include "world/state.h"

bool body_has_place(const struct creature *creature, enum slot slot);
/* The slot in which this creature's body could wear the item, or SLOT_NONE. */
enum slot wearing_slot(const struct creature *creature, const struct item *item);

/* Puts a carried item in a slot, with all that follows from that. The hero is told of what a monster does. */
void equip(struct game *g, struct creature *creature, struct item *item, enum slot slot);
void unequip(struct game *g, struct creature *creature, struct item *item);

/* Whether a curse keeps it where it is. False for NULL. */
bool is_stuck(const struct game *g, const struct item *item);

/* The outermost armor that covers a slot, or NULL. */
struct item *worn_over(const struct creature *creature, enum slot slot);

/* The cursed garment that keeps it from wielding, throwing and bearing a shield; or NULL. */
struct item *confinement_of(const struct game *g, const struct creature *creature);
/* If there is one, takes any weapon and shield out of use. */
void confine_arms(struct game *g, struct creature *creature);

/* Whether it has a hand that no cursed thing is stuck to. */
bool has_free_hand(const struct game *g, const struct creature *creature);

/* The enchantments of all that it wears which gives this bonus, and as much as it has of its own. */
int worn_bonus(const struct game *g, const struct creature *creature, enum bonus bonus);
