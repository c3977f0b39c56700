/* Casting a spell. */
#pragma once

#include "world/state.h"

/* The hero tries to cast one of their spells. Returns whether it took the action. */
bool cast_spell(struct game *g, const struct spell *spell);
