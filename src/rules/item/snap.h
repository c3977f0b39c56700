/* Breaking a wand on purpose. */
#pragma once

#include "world/state.h"

/* Lets out all its charges at once, about the breaker, and destroys it. */
void break_wand(struct game *g, struct creature *breaker, struct item *wand);
