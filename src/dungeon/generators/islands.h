/* A sea with islands and ruins in it, which can be crossed by jumps over at most two squares of water. */
#pragma once

#include "dungeon/generators/generator.h"

/*
 * `entry` is the first island and `exit` the middle of the last, which is bare for 12 squares to either side and 6 up
 * and down, as an ellipse. `rooms` is the floor of the ruins, and `ground` the rest of the larger islands.
 */
generator_step lay_islands;
