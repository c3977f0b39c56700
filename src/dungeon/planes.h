/* The scripts of the Planes. */
#pragma once

#include "world/state.h"

/* An inferno starts at the edge that the hero arrives by. */
void loose_inferno(struct game *g, enum level_event event);
