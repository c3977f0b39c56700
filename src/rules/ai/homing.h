/* The way to the hero on foot. One distance map serves every monster, and is measured only when one needs it. */
#pragma once

#include "world/state.h"

/* Whether making straight for the hero would get it there: one can see across water, and past corners. */
bool has_clear_run(const struct game *g, const struct creature *monster);
/* The next square on the way, if that is at most `limit` steps long; or NOWHERE. */
struct pos way_to_hero(struct game *g, struct pos from, int limit);
