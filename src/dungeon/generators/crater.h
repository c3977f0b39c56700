/* A wooded crater. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_crater;
