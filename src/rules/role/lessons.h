/* Experience that comes of something other than killing. */
#pragma once

#include "world/state.h"

/* The hero has come to a level for the first time. */
void see_the_sights(struct game *g);
/* The healer, who may be null, has restored so many hit points. */
void learn_by_healing(struct game *g, const struct creature *healer, const struct creature *patient, int restored);
/* A monster has grown from a kill. */
void learn_from_growth(struct game *g, const struct creature *monster);
