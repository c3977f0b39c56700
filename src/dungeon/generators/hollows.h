/* Thin caves, each shut up by itself in the rock. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_hollows, stock_hollows;
