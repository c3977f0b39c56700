/* What water does to items. */
#pragma once

#include "world/state.h"

/*
 * Puts out, blanks, dilutes or rusts it, or gets at what it holds, unless grease keeps it dry. It tells of it. True if
 * anything is the worse for it; the item may then be gone.
 */
bool wet_item(struct game *g, struct item *item);

/* A creature goes under. Each thing that it carries is wetted, or with luck is not. */
void soak_pack(struct game *g, struct creature *creature);
