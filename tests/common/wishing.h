/* Making wishes from a test. */
#pragma once

#include "world/state.h"

/* Clears the hero's pack and square, and wishes once. Returns what came, or NULL. */
const struct item *wish_for(struct game *g, const char *words);

/* Wishes for any words at all, and asserts that the game is sound and can name what came. True if anything did. */
bool try_wish(struct game *g, const char *words);
