/* Those who sing with the hero's songs, or against them. */
#pragma once

#include "world/state.h"

/* What the voices of a choir near the hero come to. With `aloud`, the hero is told of each. */
int chorus(struct game *g, enum choir choir, const struct item *instrument, bool aloud);
