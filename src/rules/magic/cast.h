/* Casting a spell. */
#pragma once

#include "world/state.h"

/* The hero tries to cast one of their spells. Returns whether it took the action. */
bool cast_spell(struct game *g, const struct spell *spell);

/* What Intelligence adds to the damage of a spell, and what skill and Dexterity add to the accuracy of its ray. */
int spell_damage_bonus(const struct game *g, const struct creature *caster);
int spell_hit_bonus(const struct game *g, const struct creature *caster, enum grade grade);
