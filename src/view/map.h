/* For the view itself: the map as the hero pictures it. */
#pragma once

#include "view.h"
#include "world/state.h"

/* The memory of a square, with any hallucination in place of its top item. */
struct memory pictured(const struct game *g, struct pos at);
