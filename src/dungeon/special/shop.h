/* Making shops. */
#pragma once

#include "world/state.h"

/* Gives a room that has a trade its keeper, but no stock: whatever is left on its floor becomes that. May be NULL. */
struct creature *open_shop(struct game *g, struct room *shop);
