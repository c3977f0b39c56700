/* The moated keep that stands round the portal to a branch that is `guarded`. */
#pragma once

#include "world/state.h"

/* Builds one for each such link of this level, over whatever is there, and puts the portal in it. It cuts nothing off.
 */
void raise_keeps(struct game *g);
