/* The hero takes up an instrument. */
#pragma once

#include "world/state.h"

/* Whether the hero knows any song. */
bool has_repertoire(const struct game *g);
/* For #ability: asks for an instrument, and applies it; or shows the songs. They return whether that took the action.
 */
bool choose_instrument(struct game *g);
bool list_songs(struct game *g);
