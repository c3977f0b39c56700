/* How monsters deal with doors and rock. */
#pragma once

#include "world/state.h"

/* Whether it has some way through a neighboring square where it cannot simply stand. */
bool can_get_past(const struct game *g, const struct creature *monster, struct pos at);

/* Takes that way. True if it can then move in, within the same action. */
bool get_past(struct game *g, struct creature *monster, struct pos at);
