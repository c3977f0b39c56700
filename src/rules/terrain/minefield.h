/* The mines of a minefield. They are not traps until they go off, and so nothing that looks for traps finds them. */
#pragma once

#include "world/state.h"

/* If there is one on the square, it explodes under whoever is there, and its room loses all its gold. */
bool set_off_mine(struct game *g, struct pos at);
/* While its room has gold, a mine goes off if the coin is taken from it. */
void mind_mines(struct game *g);
