/* Kitchen sinks. */
#pragma once

#include "world/state.h"

/* The hero lets go of an item. True if it is a ring and goes down a sink, from which it may come back. */
bool drop_down_sink(struct game *g, struct item *item);
