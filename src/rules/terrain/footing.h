/* Ground that lets a creature down. */
#pragma once

#include "world/state.h"

/* After a step: one who walks on something slippery may fall. */
void risk_slipping(struct game *g, struct creature *walker);
/* One who levitates over a drain is pulled to the floor, and out of whatever held them up. */
void drain_levitation(struct game *g, struct creature *creature);

/* Whether a step comes to nothing for want of anything to stand on. It tells of that. */
bool flails(struct game *g, const struct creature *walker);
