/* Sacrifice. */
#pragma once

#include "world/state.h"

/* Whether it is the sort of thing that is offered. */
bool is_offering(const struct game *g, const struct item *item);

/* The hero, who is on an altar, offers one of a stack that is carried or lies there. */
void sacrifice(struct game *g, struct item *item);
