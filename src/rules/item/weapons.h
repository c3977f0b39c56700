/* Weapons that need looking after: a pair of them, a blade that drinks and one that will not be left. */
#pragma once

#include "world/state.h"

/* Begins fighting with the alternate weapon too, or says why not and returns false. */
bool pair_weapons(struct game *g, struct creature *wielder);

/* Once a turn: a pair that has become unfit is given up, a lit blade draws power and a bloodied one blood. */
void weapons_turn(struct game *g, struct creature *wielder);

/* For any item that comes to the floor: a crysknife may be a worm tooth again. */
void lose_temper(struct game *g, struct item *item);
