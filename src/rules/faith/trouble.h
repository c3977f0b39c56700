/* The troubles that prayer can mend. */
#pragma once

#include "world/state.h"

enum trouble { NO_TROUBLE, MINOR_TROUBLE, MAJOR_TROUBLE };

enum trouble worst_trouble(const struct game *g);
/* Mends the worst one, if it is at least so bad. False if there is none. */
bool mend_trouble(struct game *g, enum trouble least);

/* With a glow that the hero may see. */
void lift_curse(struct game *g, struct item *item);
