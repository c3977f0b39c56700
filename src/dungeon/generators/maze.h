/* Mazes, whose junctions lie on squares with two odd coordinates. */
#pragma once

#include "world/state.h"

/* Fills the level with walls around single squares of rock. */
void lay_maze_grid(struct game *g);

/* Opens a way out from a square, and carves a maze through all the rock that steps of two can reach. */
void walk_maze(struct game *g, struct pos from, enum direction way);
