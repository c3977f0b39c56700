/* Wizard mode's wishes for a trap or a feature of the dungeon. */
#pragma once

#include "world/state.h"

/* Makes what the words name, under the hero, or says why not. False if they name nothing of the kind. */
bool wish_for_landscape(struct game *g, const char *words);
