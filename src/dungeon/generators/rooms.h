/* The ordinary level, of rooms and corridors. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_rooms, stock_rooms;
