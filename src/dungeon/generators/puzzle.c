/* Inventing a chamber: its walls are moved a square at a time, for as long as that makes it no easier. */
#include "dungeon/generators/puzzle.h"

enum { FLOOR_PERCENT = 70, OPENINGS_APART = 2, SHUNT_WORTH = 1000, MOST_DRAFTS = 1000 };
/* A draft is given up after so many changes in a row that have added no shunt. */
enum { ROUGH_PATIENCE = 60, PATIENCE = 30 };
enum { ROUGH_BLOCKS = 2, POSITIONS_PER_EFFORT = 1000 };

struct inventor {
    const struct chamber_def *terms;
    struct rng *rng;
    struct puzzle best; /* of those that meet the terms */
    int positions;      /* looked at so far */
};

static board random_square(const struct chamber_def *terms, struct rng *rng)
{
    int x = rng_below(rng, terms->width);
    return board_at(x, 1 + rng_below(rng, terms->depth));
}

/* Whether two squares of floor meet only at their corners, where one could squeeze between the walls. */
static bool has_chink(board floor)
{
    board east = floor >> 1;
    board south = floor >> BOARD_STRIDE;
    board southeast = south >> 1;
    return (floor & southeast & ~east & ~south) || (~floor & ~southeast & east & south);
}

/* Whether a square has walls on three sides. */
static bool has_nook(const struct puzzle *puzzle)
{
    board floor = puzzle->floor;
    board west = floor << 1;
    board east = floor >> 1;
    board north = floor << BOARD_STRIDE;
    board south = floor >> BOARD_STRIDE;
    board two_ways = (west & east) | (north & south) | ((west | east) & (north | south));
    return floor & ~two_ways & ~puzzle->mouth & ~puzzle->way_in;
}

static bool is_shapely(const struct puzzle *puzzle)
{
    board run_up = puzzle->mouth << BOARD_STRIDE | puzzle->mouth << 2 * BOARD_STRIDE;
    return (puzzle->floor & run_up) == run_up && !has_chink(puzzle->floor) && !has_nook(puzzle) &&
           board_flood(puzzle->mouth, puzzle->floor) == puzzle->floor;
}

/* Walls up or opens a square, or two. */
static void alter(struct puzzle *puzzle, const struct chamber_def *terms, struct rng *rng)
{
    board before = puzzle->floor;
    do {
        puzzle->floor = before ^ random_square(terms, rng);
        if (rng_below(rng, 2)) {
            puzzle->floor ^= random_square(terms, rng);
        }
    } while (puzzle->floor == before || !is_shapely(puzzle));
}

static void draft(struct puzzle *puzzle, const struct chamber_def *terms, struct rng *rng)
{
    int mouth = OPENINGS_APART + rng_below(rng, terms->width - 1 - OPENINGS_APART);
    int way_in = rng_below(rng, mouth + 1 - OPENINGS_APART);
    *puzzle = (struct puzzle){.way_in = board_at(way_in, 0), .mouth = board_at(mouth, 0)};
    puzzle->floor = puzzle->way_in | puzzle->mouth;
    for (int y = 1; y <= terms->depth; y++) {
        puzzle->floor |= board_at(terms->width, y) - board_at(0, y);
    }
    while (board_count(puzzle->floor) * 100 > terms->width * terms->depth * FLOOR_PERCENT) {
        board before = puzzle->floor;
        alter(puzzle, terms, rng);
        puzzle->floor = board_count(puzzle->floor) > board_count(before) ? before : puzzle->floor;
    }
}

static int worth(const struct puzzle *puzzle)
{
    return puzzle->blocks ? SHUNT_WORTH * (1 + puzzle->shunts) + puzzle->dead_ends : 0;
}

static bool meets(const struct puzzle *puzzle, const struct chamber_def *terms)
{
    return board_count(puzzle->blocks) == terms->blocks && puzzle->shunts >= terms->fewest_shunts &&
           puzzle->dead_ends >= terms->dead_ends;
}

static bool is_content(const struct inventor *inventor)
{
    const struct chamber_def *terms = inventor->terms;
    return inventor->best.blocks &&
           (inventor->best.shunts == terms->most_shunts || inventor->positions >= terms->effort * POSITIONS_PER_EFFORT);
}

static void try_out(struct inventor *inventor, struct puzzle *puzzle, int blocks)
{
    inventor->positions += puzzle_pose(puzzle, blocks, inventor->terms->most_shunts);
    if (meets(puzzle, inventor->terms) && worth(puzzle) > worth(&inventor->best)) {
        inventor->best = *puzzle;
    }
}

static void refine(struct inventor *inventor, struct puzzle *kept, int blocks, int patience)
{
    try_out(inventor, kept, blocks);
    for (int idle = 0; idle < patience && !is_content(inventor); idle++) {
        struct puzzle tried = *kept;
        alter(&tried, inventor->terms, inventor->rng);
        try_out(inventor, &tried, blocks);
        idle = tried.shunts > kept->shunts ? 0 : idle;
        if (worth(&tried) >= worth(kept)) {
            *kept = tried;
        }
    }
}

/* What is hard with a few blocks is apt to be harder with more, and is far quicker to search. */
void puzzle_invent(struct puzzle *puzzle, const struct chamber_def *terms, struct rng *rng)
{
    struct inventor inventor = {.terms = terms, .rng = rng};
    for (int drafts = 0; drafts < MOST_DRAFTS && !is_content(&inventor); drafts++) {
        draft(puzzle, terms, rng);
        refine(&inventor, puzzle, min(ROUGH_BLOCKS, terms->blocks), ROUGH_PATIENCE);
        refine(&inventor, puzzle, terms->blocks, PATIENCE);
    }
    if (inventor.best.blocks) {
        *puzzle = inventor.best;
    }
}
