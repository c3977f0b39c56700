/* What a change of body does to gear, holds and footing. */
#pragma once

#include "world/state.h"

/* Call after any change of form. The creature may come to grief where it stands. */
void refit(struct game *g, struct creature *creature);
