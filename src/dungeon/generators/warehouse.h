/* Sokoban's levels: a row of block puzzles, each of whose holes bar the way to the next. */
#pragma once

#include "dungeon/generators/generator.h"
#include "dungeon/generators/puzzle.h"

enum { MOST_CHAMBERS = 4, MOST_HOLES = 5, LONGEST_DELIVERY = MOST_HOLES * MOST_HOLES / 2 };

struct warehouse {
    struct area floor;
    struct area marks[MARK_COUNT];
    int shunts, dead_ends; /* of all its puzzles */
    int pushes;
    struct push solution[MOST_CHAMBERS * (MOST_PUSHES + LONGEST_DELIVERY) + 1]; /* on the map */
};

/* The layout of the present place, and its solution. The seed and the place alone decide them. */
void plan_warehouse(const struct game *g, struct warehouse *plan);

generator_step lay_warehouse;
