/* The sounds of a level. dat/ambience.def lists them. */
#pragma once

#include "world/state.h"

/* A level's script: each turn, the hero may hear something of what it holds. */
void play_ambience(struct game *g, enum level_event event);
