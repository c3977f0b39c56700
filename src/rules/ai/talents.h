/* The talents of monsters that a hero in their shape can use too. */
#pragma once

#include "world/state.h"

/* A shriek, which wakes the level and may bring company. */
void raise_alarm(struct game *g, struct creature *shrieker);
