/* Gehennom: open areas, and the tunnels that run round and between them. */
#pragma once

#include "dungeon/generators/generator.h"

/*
 * The areas are the level's rooms, and each can be reached without finding a secret. They are widest at the top of the
 * branch, and narrowest in its middle.
 */
generator_step lay_underworld;
