/* Treasure in the rock. */
#pragma once

#include "world/state.h"

/* Buries gold and gems here and there in the solid rock of a finished level. */
void lay_veins(struct game *g);
/* Likewise for a mine, which has more; the deeper in its branch, the more. */
void lay_rich_veins(struct game *g);
