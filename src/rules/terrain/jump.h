/* Jumping, by the legs or by magic. */
#pragma once

#include "world/state.h"

/* Squares of distances. */
enum { KNIGHTS_MOVE = 5, PLAIN_JUMP = 9 };

/* Asks the hero for a square at a squared distance from `least` to `most`, and jumps. False, with the reason told, if
 * not. */
bool hero_jumps(struct game *g, int least, int most);
