/* The hero takes up an instrument. */
#pragma once

#include "world/state.h"

/* Whether the hero knows any song. */
bool has_repertoire(const struct game *g);
/* For #ability: one applies an instrument, and the other shows the songs. Each returns whether it took the action. */
bool choose_instrument(struct game *g);
bool list_songs(struct game *g);
