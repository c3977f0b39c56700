/* Skill with weapons and spells. A monster's follows from its form. */
#pragma once

#include "world/state.h"

/* GRADE_NONE if it is restricted. */
enum grade skill_grade(const struct game *g, const struct creature *creature, enum skill skill);
/* What the flat bonuses of a skill go by. Only the hero has any. */
int ranks_above_unskilled(const struct game *g, const struct creature *creature, enum skill skill);
/* The skill that fighting with an item, or with NULL for bare hands, calls on. */
enum skill fighting_skill(const struct creature *creature, const struct item *weapon);

int skill_to_hit(const struct game *g, const struct creature *creature, enum skill skill);
int skill_damage(const struct game *g, const struct creature *creature, enum skill skill);
/* The grade at which the hero fights with a weapon while there is one in each hand. */
const struct grade_def *paired_grade(const struct game *g, enum skill skill);
void practice(struct game *g, const struct creature *creature, enum skill skill, int amount);

/* These skills can be trained to Expert, and any that were lent before no longer. Their training is kept for them. */
void lend_skills(struct game *g, struct skill_set lent);
/* Lets the hero train a restricted skill as far as Basic, unless they are sworn to another weapon. */
void unlock_skill(struct game *g, enum skill skill);
/* Sets the newborn hero's caps and grades, from the role, the race and the weapons in the pack. */
void skills_begin(struct game *g);
/* Slots that the hero has earned and not spent. */
int skill_slots(const struct game *g);
/* Whether the hero has practiced enough for the next grade, be it within the cap and the slots or not. */
bool skill_practiced(const struct game *g, enum skill skill);
bool can_advance(const struct game *g, enum skill skill);
bool can_advance_any(const struct game *g);
void advance_skill(struct game *g, enum skill skill);
/* After losing a level: undoes the latest advances, until the slots suffice. */
void forfeit_skills(struct game *g);
