/* The guards of vaults. */
#pragma once

#include "world/state.h"

/* Once a turn: sends a guard to a hero who loiters in a vault, and closes up the way behind them. */
void vaults_turn(struct game *g);

/* A peaceful monster's action, if it is the guard of a vault. */
bool escort_hero(struct game *g, struct creature *guard);
