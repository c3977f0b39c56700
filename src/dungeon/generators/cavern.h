/* Caverns, and the buildings that dat/dungeon.def stands in them. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step stock_cavern, lay_cavern, lay_town, lay_delving;
