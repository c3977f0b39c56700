/* The scripts of the Planes. */
#pragma once

#include "world/state.h"

/* Now and then the Amulet, if it is worn or wielded, tells how near the way on is. */
void dowse_for_portal(struct game *g, enum level_event event);
/* Likewise; and an inferno starts at the edge that the hero arrives by. */
void loose_inferno(struct game *g, enum level_event event);
