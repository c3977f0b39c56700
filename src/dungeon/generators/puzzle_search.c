/*
 * Finding the hardest start for a chamber. The search runs backward from the empty chamber, pulling blocks in through
 * the mouth a run at a time, and so comes upon every position that can be won, each by the fewest runs.
 */
#include "dungeon/generators/puzzle.h"

#include <string.h>

enum { POSITION_BITS = 11, MOST_POSITIONS = 1 << POSITION_BITS, MOST_PULLS = 3 * MOST_POSITIONS };
enum { SLOT_BITS = POSITION_BITS + 1, SLOTS = 1 << SLOT_BITS };

struct position {
    board blocks;
    board reach;  /* where the pusher can walk */
    board pulled; /* the blocks that have been tried from here */
    int runs;
    int pull; /* the first that led here */
};

/* Read forward, it is a push of `block` in `position`, and the solution goes on with the pull called `next`. */
struct pull {
    board block;
    int position, next;
    int16_t pushes; /* from here to the end */
    int8_t side;
};

struct search {
    board floor, mouth;
    int blocks;
    board live; /* where a block may stand and still get out */
    int position_count, pull_count;
    bool overflowed;
    uint16_t slots[SLOTS]; /* a hash table of positions, each by one more than its index */
    struct position positions[MOST_POSITIONS];
    struct pull pulls[MOST_PULLS];
};

enum { SIDES = 4 };
static const enum direction sides[SIDES] = {NORTH, EAST, SOUTH, WEST};

static board shifted(board squares, int side)
{
    int by = side % 2 ? 1 : BOARD_STRIDE;
    return sides[side] == EAST || sides[side] == SOUTH ? squares << by : squares >> by;
}

static int opposite(int side)
{
    return (side + SIDES / 2) % SIDES;
}

static board first_of(board squares)
{
    return squares & -squares;
}

/* The slot that has this position, or else the empty one where it belongs. */
static uint16_t *slot_for(struct search *search, board blocks, board reach)
{
    const uint64_t scatter = UINT64_C(0x9e3779b97f4a7c15);
    for (uint64_t i = (blocks * scatter + reach) * scatter >> (64 - SLOT_BITS);; i = (i + 1) % SLOTS) {
        int taken = search->slots[i];
        if (!taken || (search->positions[taken - 1].blocks == blocks && search->positions[taken - 1].reach == reach)) {
            return &search->slots[i];
        }
    }
}

static board reach_from(const struct search *search, board pusher, board blocks)
{
    board hole = board_count(blocks) == search->blocks ? search->mouth : 0;
    return board_flood(pusher, search->floor & ~blocks & ~hole);
}

/* A run may go on from a position only if no fewer runs lead there. */
static void note_pull(struct search *search, board blocks, int runs, struct pull pull)
{
    board reach = reach_from(search, shifted(pull.block, opposite(pull.side)), blocks);
    uint16_t *slot = slot_for(search, blocks, reach);
    search->overflowed |= search->position_count == MOST_POSITIONS || search->pull_count == MOST_PULLS;
    if (search->overflowed) {
        return;
    }
    if (!*slot) {
        search->positions[search->position_count] = (struct position){blocks, reach, 0, runs, search->pull_count};
        *slot = (uint16_t)++search->position_count;
        search->live |= pull.block;
    }
    struct position *position = &search->positions[*slot - 1];
    if (position->runs == runs && !(position->pulled & pull.block)) {
        position->pulled |= pull.block;
        pull.position = *slot - 1;
        pull.pushes = (int16_t)(search->pulls[pull.next].pushes + 1);
        search->pulls[search->pull_count++] = pull;
    }
}

/* `block` may be the mouth, which brings a new one in. */
static void pull_each_way(struct search *search, int after, board block, int runs)
{
    const struct position *from = &search->positions[search->pulls[after].position];
    board others = from->blocks & ~block;
    for (int side = 0; side < SIDES; side++) {
        board to = shifted(block, side) & from->reach & ~search->mouth;
        if (shifted(to, side) & from->reach) {
            note_pull(search, others | to, runs, (struct pull){to, .next = after, .side = (int8_t)opposite(side)});
        }
    }
}

static void start_runs(struct search *search, const struct position *from)
{
    for (board left = from->blocks & ~from->pulled; left; left &= left - 1) {
        pull_each_way(search, from->pull, first_of(left), from->runs + 1);
    }
    if (board_count(from->blocks) < search->blocks) {
        pull_each_way(search, from->pull, search->mouth, from->runs + 1);
    }
}

static void explore(struct search *search)
{
    search->positions[0] = (struct position){.reach = search->floor};
    search->pulls[0] = (struct pull){0};
    search->position_count = search->pull_count = 1;
    *slot_for(search, 0, search->floor) = 1;
    for (int started = 0, runs = 1; started < search->position_count && !search->overflowed; runs++) {
        int continued = search->pull_count;
        for (int known = search->position_count; started < known; started++) {
            start_runs(search, &search->positions[started]);
        }
        for (; continued < search->pull_count; continued++) {
            pull_each_way(search, continued, search->pulls[continued].block, runs);
        }
    }
}

static int count_dead_ends(struct search *search, const struct position *position)
{
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        board free = search->live & ~position->blocks;
        board movable = position->blocks & shifted(position->reach, side) & shifted(free, opposite(side));
        for (; movable; movable &= movable - 1) {
            board block = first_of(movable);
            board blocks = position->blocks ^ block ^ shifted(block, side);
            count += !*slot_for(search, blocks, reach_from(search, block, blocks));
        }
    }
    return count;
}

/* Of those with equal shunts, the one with the most pushes. */
static const struct position *hardest_start(const struct search *search, board way_in, int most_shunts)
{
    const struct position *best = NULL;
    for (int i = 0; i < search->position_count; i++) {
        const struct position *start = &search->positions[i];
        int pushes = search->pulls[start->pull].pushes;
        bool fits = start->reach & way_in && start->runs - search->blocks <= most_shunts && pushes <= MOST_PUSHES &&
                    board_count(start->blocks) == search->blocks;
        if (fits && (!best || start->runs > best->runs || pushes > search->pulls[best->pull].pushes)) {
            best = start;
        }
    }
    return best;
}

static void write_out(struct search *search, const struct position *start, struct puzzle *puzzle)
{
    puzzle->blocks = start->blocks;
    puzzle->shunts = start->runs - board_count(start->blocks);
    for (const struct pull *pull = &search->pulls[start->pull]; pull->block; pull = &search->pulls[pull->next]) {
        puzzle->solution[puzzle->pushes++] = (struct push){board_pos(pull->block), sides[pull->side]};
        puzzle->dead_ends += count_dead_ends(search, &search->positions[pull->position]);
    }
}

int puzzle_pose(struct puzzle *puzzle, int blocks, int most_shunts)
{
    struct search *search = reallocate(NULL, 1, sizeof *search);
    memset(search, 0, offsetof(struct search, positions));
    search->floor = puzzle->floor;
    search->mouth = puzzle->mouth;
    search->blocks = blocks;
    explore(search);
    const struct position *start = search->overflowed ? NULL : hardest_start(search, puzzle->way_in, most_shunts);
    puzzle->blocks = 0;
    puzzle->shunts = puzzle->pushes = puzzle->dead_ends = 0;
    if (start) {
        write_out(search, start, puzzle);
    }
    int positions = search->position_count;
    free(search);
    return positions;
}
