/* Creatures that split in two. */
#pragma once

#include "world/state.h"

/* Makes a twin beside it, with half of its hit points, without a word. NULL if it is too weak or there is no room. */
struct creature *divide(struct game *g, struct creature *creature);

/* Whether it stands in a pool or a fountain. */
bool is_in_nursery(const struct game *g, const struct creature *creature);
/* It divides there and tells of it, which may dry up a fountain. False if it could not. */
bool multiply_in_water(struct game *g, struct creature *creature);
