/* Skill with weapons and spells. A monster's follows from its form. */
#pragma once

#include "world/state.h"

/* GRADE_NONE if it is restricted. */
enum grade skill_grade(const struct game *g, const struct creature *creature, enum skill skill);
/* The skill that fighting with an item, or with NULL for bare hands, calls on. */
enum skill fighting_skill(const struct game *g, const struct creature *creature, const struct item *weapon);

int skill_to_hit(const struct game *g, const struct creature *creature, enum skill skill);
int skill_damage(const struct game *g, const struct creature *creature, enum skill skill);
void practice(struct game *g, const struct creature *creature, enum skill skill, int amount);
