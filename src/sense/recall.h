/* The hero's memory of heaps and of what was in containers, which outlasts the sight of them. */
#pragma once

#include "world/state.h"

/* The hero takes in all that lies on a square, and whatever they know to be inside those things. */
void recall_pile(struct game *g, struct pos at);
/* Drops what is recalled of a square, so far as the memory of its map now belies it. */
void revise_recall(struct game *g, struct pos at);
/* The hero sees what is in a container. */
void look_inside(struct game *g, struct item *container);
