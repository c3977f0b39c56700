/* Which way a creature really goes or aims. */
#pragma once

#include "world/state.h"

/* The direction meant; or a random one, always if it is stunned and now and then if it is confused. */
enum direction muddled(struct game *g, const struct creature *creature, enum direction meant);
