/* Block puzzles: a chamber with a way in, and a mouth through which every block must be pushed out. */
#pragma once

#include "base/geometry.h"
#include "base/random.h"
#include "content/content.h"

/*
 * A set of a chamber's squares, a bit to each. Row 0 is its north wall, and has only the way in and, east of
 * that, the mouth. The last column is always empty, so that a shift never carries from one row into the next.
 */
typedef uint64_t board;
enum { BOARD_STRIDE = 9, MOST_PUSHES = 120 };

struct push {
    struct pos block; /* where it is before the push */
    enum direction way;
};

/*
 * The mouth is a hole until the first block fills it, and a block that reaches it is out. A run is all the pushes of
 * one block before another is touched, and a shunt is a run that does not end with the block out.
 */
struct puzzle {
    board floor, way_in, mouth, blocks;
    int shunts;    /* the fewest that any solution has */
    int dead_ends; /* pushes along the way that lose the game, although they leave the block where it could get out */
    int pushes;
    struct push solution[MOST_PUSHES];
};

static inline board board_at(int x, int y)
{
    return (board)1 << (y * BOARD_STRIDE + x);
}

/* The position of its first square. */
static inline struct pos board_pos(board squares)
{
    int bit = __builtin_ctzll(squares);
    return pos_at(bit % BOARD_STRIDE, bit / BOARD_STRIDE);
}

static inline int board_count(board squares)
{
    return __builtin_popcountll(squares);
}

/* All of `open` that can be walked to from some squares. */
static inline board board_flood(board from, board open)
{
    for (board before = 0; before != from;) {
        before = from;
        from |= (from << 1 | from >> 1 | from << BOARD_STRIDE | from >> BOARD_STRIDE) & open;
    }
    return from;
}

/*
 * Given the floor and its two openings, sets out so many blocks in the way that takes the most shunts, up to a limit,
 * and fills in the rest. It sets out none if they cannot all be got out, or the chamber is too roomy to search. Returns
 * the number of positions that it looked at.
 */
int puzzle_pose(struct puzzle *puzzle, int blocks, int most_shunts);

/* The hardest that the effort of its terms can find. It tries on, if it must, for one that has their least figures. */
void puzzle_invent(struct puzzle *puzzle, const struct chamber_def *terms, struct rng *rng);
