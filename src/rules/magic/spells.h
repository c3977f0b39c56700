/* The hero's spells. */
#pragma once

#include "world/state.h"

/* The hero knows the spell of this book, afresh. */
void learn_spell(struct game *g, enum object book);
