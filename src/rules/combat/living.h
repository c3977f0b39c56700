/* Weapons that fight of their own accord. */
#pragma once

#include "world/state.h"

/* Once a turn: each living weapon that it wields may strike a neighboring enemy. */
void living_weapons_turn(struct game *g, struct creature *wielder);

/* Whether a blow that nobody aimed may fall on this other: it is an enemy of the wielder, and in the open. */
bool is_fair_game(const struct game *g, const struct creature *wielder, const struct creature *other);
