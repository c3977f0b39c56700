/* Open air, and a bank of cloud across it. */
#pragma once

#include "dungeon/generators/generator.h"

generator_step lay_cloudbank;
