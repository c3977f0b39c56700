/* The Amulet and the invocation items, without which the game cannot be won, stay where the hero can get at them. */
#pragma once

#include "world/state.h"

/*
 * If the item is one of them, and the square is no place to leave it, it is put on the nearest that is.
 * Returns whether it was.
 */
bool cast_up_relic(struct game *g, struct item *item, struct pos at);

/* Once a turn: any that the ground has closed over, by whatever means, soon works its way out. */
void relics_turn(struct game *g);
