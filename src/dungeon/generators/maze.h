/* Mazes, whose junctions lie on squares with two odd coordinates. */
#pragma once

#include "world/state.h"

#define MAZE_JUNCTIONS ((struct room){.low = {3, 3}, .high = {MAP_WIDTH - 3, MAP_HEIGHT - 2}})

/* Which way the passages of a maze tend to run. */
enum grain {
    GRAIN_WINDING, /* any */
    GRAIN_AVENUES, /* straight on */
    GRAIN_WHORLS,  /* round a row of centers */
    GRAIN_PARQUET, /* across and down, in alternate blocks */
    GRAIN_COUNT
};

/* Fills the level with walls around single squares of rock. */
void lay_maze_grid(struct game *g);

/* Carves a maze from a junction, through all the rock within some bounds that steps of two can reach. */
void carve_maze(struct game *g, struct room junctions, struct pos start, enum grain grain);
/* Opens a way out from a square, and carves a winding maze from there over the whole level. */
void walk_maze(struct game *g, struct pos from, enum direction way);
