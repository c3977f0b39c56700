/* An ascension is judged as it stood at the offering, whatever the hero does in the Endgame afterwards. */
#pragma once

#include "world/state.h"

/* Before a change of level: if the hero has just ascended, puts by the whole game as it stands. */
void record_apotheosis(struct game *g);

/* Once the game is over: if one was put by, goes back to it, keeping the ending, its bonus and the messages. */
void recall_apotheosis(struct game *g);
