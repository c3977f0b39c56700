/* The terms of armor class and accuracy, for the sums that the rules make and for the pages that explain them. */
#pragma once

#include "rules/combat/blow.h"

/* Armor class is the first of these, less all the others and less the protection of each item. */
enum armor_term {
    ARMOR_BARE,
    ARMOR_NIMBLENESS,
    ARMOR_RACE,
    ARMOR_SHIELD_SKILL,
    ARMOR_TRAINING,
    ARMOR_BLESSING,
    ARMOR_WARD,
    ARMOR_MADNESS,
    ARMOR_TERMS
};

void tally_armor(const struct game *g, const struct creature *creature, int terms[ARMOR_TERMS]);
/* The points that an item takes off its wearer's armor class. */
int protection_of(const struct game *g, const struct item *item);

/* Accuracy is the sum of these, the target's armor class, and what an artifact rolls. */
enum to_hit_term {
    TO_HIT_BASE,
    TO_HIT_LEVEL,
    TO_HIT_STRENGTH,
    TO_HIT_DEXTERITY,
    TO_HIT_SKILL,
    TO_HIT_WEAPON,
    TO_HIT_PROWESS,
    TO_HIT_JEWELRY,
    TO_HIT_LOAD,
    TO_HIT_SITUATION,
    TO_HIT_LUCK,
    TO_HIT_TERMS
};

void tally_accuracy(const struct game *g, const struct blow *blow, int terms[TO_HIT_TERMS]);
/* The percent chance that a first blow of this accuracy hits. */
int percent_to_hit(int accuracy);
