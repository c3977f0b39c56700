/* Regions, such as gas, that hang over squares for a while. */
#pragma once

#include "world/state.h"

/* Over the open squares within `radius`. The maker, who may be null, is blamed for what it does. */
NEVER_NULL struct cloud *make_cloud(struct game *g, enum region region, struct pos center, int radius, int turns,
                                    const struct creature *maker);

/* Once a turn: each works on whoever is in it, and thins. */
void clouds_turn(struct game *g);
