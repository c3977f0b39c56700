/* What the hero's fighting moves do. Private to rules/role/. */
#pragma once

#include "world/state.h"

/* Whether the hero has the hands, the legs or the conviction for it. */
bool stroke_is_possible(const struct game *g, const struct move_def *move);
/* Whether it can be done to this creature, and without being the death of the hero. */
bool stroke_suits(const struct game *g, const struct move_def *move, const struct creature *target);
/* One stroke at one target. `last` if no other will follow at the same. */
void deal_stroke(struct game *g, const struct move_def *move, struct creature *target, bool last);
