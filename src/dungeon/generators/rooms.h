/* The ordinary level, of rooms and corridors. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_rooms, stock_rooms;

/* Carves the rooms of such a level, and nothing else. */
void place_rooms(struct game *g);
