/* What monsters have to say. dat/sounds.def has the words. */
#pragma once

#include "world/state.h"

/* It answers the hero as its kind and mood have it. False if its kind is silent. */
bool speak(struct game *g, const struct creature *monster);
