/* Square rooms in a maze that has many ways through it. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_catacombs;
