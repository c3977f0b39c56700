/* Wishes. */
#pragma once

#include "world/state.h"

/* Asks the hero until the answer makes sense or they decline. In wizard mode, there are no limits. */
void grant_wish(struct game *g);
