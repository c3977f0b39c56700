/* What dressing needs of undressing. */
#pragma once

#include "world/state.h"

/* If a curse or a trap keeps anything from going into this slot or out of it, says so and returns true. */
bool slot_is_blocked(struct game *g, enum slot slot);

/* Takes off one worn item, or says why not. Returns whether it took the action. */
bool take_off(struct game *g, struct item *item);

/* wriggle.c: what take_off() does for a garment that binds the arms. It takes the action. */
bool start_wriggling(struct game *g, struct item *garment);
