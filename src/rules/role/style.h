/* Chains of steps and blows, and the fighting moves that they set off. dat/moves.def lists the moves. */
#pragma once

#include "world/state.h"

/* Whether the hero has any moves, in their present form. */
bool has_style(const struct game *g);
/* The hero's move for a turn of so many eighths, be it switched on or off; or none. */
enum move move_for_turn(const struct game *g, int eighths);

/*
 * The hero has done something: stepped or struck toward a compass point, rested (DIRECTION_SELF), or with
 * DIRECTION_NONE anything else. It extends the chain or breaks it, and may set off a move.
 */
void chain_motion(struct game *g, enum direction motion);
