/* Rooms that are joined by halls. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_halls;
