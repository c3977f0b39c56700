/* Weapons that fight of their own accord. */
#pragma once

#include "world/state.h"

/* Once a turn: each living weapon that it wields may strike a neighboring enemy. */
void living_weapons_turn(struct game *g, struct creature *wielder);
