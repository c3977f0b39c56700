/* Jumping, by the legs or by magic, and being sent flying. */
#pragma once

#include "world/state.h"

/* Squares of distances. */
enum { KNIGHTS_MOVE = 5, PLAIN_JUMP = 9 };

/* Asks the hero for a square at a squared distance from `least` to `most`. NOWHERE, with the reason told, if none. */
struct pos choose_landing(struct game *g, int least, int most);
/* To a square so chosen. False if it is NOWHERE. */
bool hero_jumps(struct game *g, struct pos to);
/* The square of the distance that skill of this grade can jump. */
int jumping_reach(enum grade grade);

/* Sends a creature flying in a line. Returns how many of the squares were left when a wall stopped it, or else 0. */
int hurtle(struct game *g, struct creature *creature, enum direction direction, int squares);
