/* Going to the Endgame, and leaving it. */
#pragma once

#include "world/state.h"

/* Sends the hero there, when this action is over. */
void meet_destiny(struct game *g, enum destiny destiny);

/* The hero takes its portal, and the game is won. */
void pass_beyond(struct game *g);

/* True, with a message, if the hero is in no position to give up. */
bool must_endure(struct game *g);
