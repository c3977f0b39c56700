/* The ordinary level, of rooms and corridors. */
#pragma once

#include "world/state.h"

/* Builds it on a blank level, starting in the stream of its terrain. */
void generate_rooms(struct game *g);
