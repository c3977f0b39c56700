/* How a `crumbling` level falls in once the Amulet has been taken. dat/feud.def lists the ways. */
#pragma once

#include "world/state.h"

/* Once a turn. */
void collapse_turn(struct game *g);
/* One now, a few steps along the hero's shortest way up. It may lengthen a way, but never closes the last. */
void collapse(struct game *g, const struct collapse_def *def);
