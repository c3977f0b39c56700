/* Items that come alive: eggs and figurines. */
#pragma once

#include "world/state.h"

/* Sets an egg to hatch, if it is fertile. */
void start_incubating(struct game *g, struct item *egg);
/* Once a turn: a cursed figurine in the hero's pack starts to stir. */
void stir_figurines(struct game *g);
/* When the timer of either ends. */
void quicken(struct game *g, struct item *item);
