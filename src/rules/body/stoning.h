/* Turning to stone: by degrees, outright, and by touching what should not be touched. */
#pragma once

#include "rules/body/harm.h"

/* The hero starts to stiffen. A monster takes a remedy that it carries, or is a statue at once. True if it took hold.
 */
bool start_stoning(struct game *g, struct creature *creature, struct cause cause);
/* False if it was not stiffening. */
bool cure_stoning(struct game *g, struct creature *creature);
/* At once, unless it resists. True if it is then gone. */
bool petrify(struct game *g, struct creature *creature, struct cause cause);

/* Whether it is the corpse of a species whose touch petrifies. False for NULL. */
bool is_petrifying(const struct item *item);
/* The same, or an egg of one, which is safe to hold. */
bool petrifies_on_impact(const struct item *item);
/* Whether it could take the item in hand and stay flesh. */
bool is_safe_to_handle(const struct game *g, const struct creature *creature, const struct item *item);

/*
 * These petrify a creature that touches such a corpse or species, unless it wears something in the slot `guard`
 * (SLOT_GLOVES for the hands; SLOT_NONE if nothing helps). True if it was petrified, even if its life was then saved.
 */
bool touch_item(struct game *g, struct creature *toucher, const struct item *item, enum slot guard);
bool touch_creature(struct game *g, struct creature *toucher, const struct creature *touched, enum slot guard);
/* The same for what it wields, on losing its gloves or, with SLOT_NONE, on falling. */
bool touch_wielded(struct game *g, struct creature *wielder, enum slot guard);
/* Whether it petrifies whoever eats of it. */
bool has_stony_flesh(enum species species);

/* The first bite of a species, from a corpse or a tin: it may petrify, or cure stoning. True if it petrified.
 */
bool taste_stone(struct game *g, struct creature *eater, enum species species);
