/* Printing the level that is open. */
#pragma once

#include "world/state.h"

/* A map with nothing hidden, and a list of what is on it. */
void print_level(struct game *g, bool color);
void print_level_json(struct game *g, const char *id);
