/* Regions, such as gas, that hang over squares for a while. */
#pragma once

#include "world/state.h"

/* Over the open squares within `radius`, or with NOWHERE over none yet. The maker, who may be null, is blamed for what
 * it does. */
NEVER_NULL struct cloud *make_cloud(struct game *g, enum region region, struct pos center, int radius, int turns,
                                    const struct creature *maker);

/*
 * A region that creeps lights what it takes, and never gives it back. It works on whoever it reaches, and again after
 * each action that leaves them in it, which linger() must be told of.
 */
void start_creeping(struct game *g, enum region region, const struct area *squares);
void linger(struct game *g, struct creature *creature);

/* Gives a creature a turn's worth of it, wherever that is. */
void expose_to_cloud(struct game *g, const struct cloud *cloud, struct creature *creature);
/* Once a turn: each works on whoever is in it, and thins. */
void clouds_turn(struct game *g);
