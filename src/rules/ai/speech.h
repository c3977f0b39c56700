/* What monsters have to say. dat/sounds.def has the words. */
#pragma once

#include "world/state.h"

/* It answers the hero as its kind and mood have it. False if the hero gets nothing from it. */
bool speak(struct game *g, const struct creature *monster);
