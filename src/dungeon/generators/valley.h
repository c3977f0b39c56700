/* The Valley of the Dead. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_valley;
