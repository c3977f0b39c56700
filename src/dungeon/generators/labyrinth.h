/*
 * Mazes with one way through. `route` is the way from `entry` to `exit`, `ends` are the dead ends off it, and `ground`
 * is the rest. `seams` are squares that join two dead ends end-on, and are no short cut.
 */
#pragma once

#include "dungeon/generators/generator.h"

/* The whole level. On the first of a branch, the entry is in the middle of a hall, which is `rooms`. */
generator_step lay_labyrinth;
/* A strip along the west side, whose exit is a gap in its east wall. */
generator_step lay_approach;
