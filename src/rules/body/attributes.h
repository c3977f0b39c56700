/* Strength and the other five. Strength is on the scale that view.h describes. */
#pragma once

#include "world/state.h"

enum { LOWEST_ATTRIBUTE = 3 };

/* With all that modifies it. A monster's are worked out from its form. */
int attribute_of(const struct game *g, const struct creature *creature, enum attribute attribute);
/* Strength with 18/01 to 18/100 counted as 19 to 21, and all else as it is. */
int plain_attribute(const struct game *g, const struct creature *creature, enum attribute attribute);

/* The mean of Strength, Dexterity and Constitution, which doors and kicks call on. */
int brawn(const struct game *g, const struct creature *creature);
/* What a mighty race adds to its armor, and the least that its weapons' enchantment counts as. */
int racial_might(const struct creature *creature);
int wounded_legs(const struct creature *creature);

/* Deals the newborn hero's attributes. */
void attributes_begin(struct game *g);
/* The highest that the hero's race can reach unaided. */
int attribute_limit(const struct game *g, enum attribute attribute);

/* Within the limits of the race, and with a message. False if nothing changed, as for any monster. */
bool change_attribute(struct game *g, struct creature *creature, enum attribute attribute, int amount);
/* The hero gives up a point, without a word. Nothing prevents that, or restores it. */
void forfeit_attribute(struct game *g, enum attribute attribute);
/* Gives back what was lost. False if nothing was. */
bool restore_attribute(struct game *g, struct creature *creature, enum attribute attribute);

/* Exercises one of the hero's attributes or, with false, abuses it. */
void exercise(struct game *g, enum attribute attribute, bool well);
/* Once a turn: now and then, exercise and abuse take effect. */
void exercise_turn(struct game *g);
