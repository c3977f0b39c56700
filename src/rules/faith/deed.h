/* The one door for whatever a god, a conduct or a log might care about. See dat/deeds.def. */
#pragma once

#include "world/state.h"

/*
 * Only the hero's deeds count, so a rule that serves any creature may call these without asking who it is. They return
 * whether the hero was judged, and so told something. DEED_NONE is nothing.
 */
bool deed(struct game *g, enum deed kind, const struct creature *doer);
/* For one that is reckoned by amount. */
bool deed_worth(struct game *g, enum deed kind, const struct creature *doer, int amount);
