/* The end of a game. */
#pragma once

#include "world/state.h"

/*
 * Once the game is over: writes its dumplogs, its lines in the logs, its score and its bones, if the host has not had
 * them for this game already. `seconds` is the time spent playing.
 */
void record_ending(struct game *g, int64_t seconds);

/* Then offers the player each disclosure, asking `g->client` directly. */
void disclose(struct game *g);
