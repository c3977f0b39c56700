/* Winning over the one kind of creature that a role has a way with. */
#pragma once

#include "world/state.h"

/* Whether the monster is of that kind. */
bool has_way_with(const struct game *g, const struct creature *monster);
/* The hero chats to a monster. False, and nothing is said, unless it is a hostile one of that kind. */
bool coax(struct game *g, struct creature *monster);
