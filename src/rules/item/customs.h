/* What may not be taken into some levels. */
#pragma once

#include "world/state.h"

/* For a creature that has a destination: whatever it may not take there is left where it stands, even out of a bag. */
void clear_customs(struct game *g, struct creature *traveler);
