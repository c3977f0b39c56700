/* A level in the manner of Rogue: a grid of three by three, with a room or a junction in each part. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_grid, stock_grid;
