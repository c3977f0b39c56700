/*
 * Laying out a warehouse. Its chambers stand north and south of the middle by turns, and the holes of each run across
 * toward the next. The passage then turns a corner, round which no block can follow.
 */
#include "dungeon/generators/warehouse.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/streams.h"

#include <string.h>

/* Rows, by their distance from the middle one. */
enum { MIDDLE_ROW = MAP_HEIGHT / 2, PASSAGE_ROW = 2, MOUTH_ROW = 3 };
enum { PORCH_SIDE = 3, LAST_PASSAGE = 2, NARROWEST_HALL = 11, WIDEST_HALL = 15 };
/* The squares of the last passage, counted back from the hall's door. */
enum { STORE_SQUARE = 1, HOLE_SQUARE, BLOCK_SQUARE };

/* The level is worked out from west to east, in columns that count from 0. */
struct site {
    struct warehouse *plan;
    int origin;  /* the map's column for column 0 */
    int onward;  /* 1, or -1 if the level runs from east to west */
    int side;    /* 1 if the next chamber is in the south, or -1 */
    int left;    /* that chamber's first column */
    int passage; /* the column from which the passage sets out for it */
};

static struct pos square(const struct site *site, int column, int row)
{
    return pos_at(site->origin + site->onward * column, MIDDLE_ROW + site->side * row);
}

static struct pos chamber_square(const struct site *site, struct pos on_board)
{
    return square(site, site->left + on_board.x, MOUTH_ROW + on_board.y);
}

static void open_square(struct site *site, struct pos at, enum mark mark)
{
    area_add(&site->plan->floor, at);
    area_add(&site->plan->marks[mark], at);
}

static void open_room(struct site *site, int left, int width, int near_row, int far_row, enum mark mark)
{
    for (int row = near_row; row <= far_row; row++) {
        for (int column = left; column < left + width; column++) {
            open_square(site, square(site, column, row), mark);
        }
    }
}

static void open_passage(struct site *site, int to, enum mark mark)
{
    open_room(site, site->passage, to + 1 - site->passage, PASSAGE_ROW, PASSAGE_ROW, mark);
}

static struct pos add_push(struct warehouse *plan, struct pos from, struct pos to)
{
    plan->solution[plan->pushes++] = (struct push){from, direction_between(from, to)};
    return to;
}

/* A block that is out goes on over the holes that have been filled. */
static void add_solution(struct site *site, const struct puzzle *puzzle)
{
    int filled = 0;
    for (int i = 0; i < puzzle->pushes; i++) {
        struct push push = puzzle->solution[i];
        struct pos to = step_toward(push.block, push.way);
        struct pos at = add_push(site->plan, chamber_square(site, push.block), chamber_square(site, to));
        for (int hole = 1; to.y == 0 && hole <= filled; hole++) {
            at = add_push(site->plan, at, chamber_square(site, pos_at(to.x, -hole)));
        }
        filled += to.y == 0;
    }
    site->plan->shunts += puzzle->shunts;
    site->plan->dead_ends += puzzle->dead_ends;
}

static void add_chamber(struct site *site, const struct puzzle *puzzle, enum mark mark)
{
    for (board left = puzzle->floor & ~puzzle->mouth & ~puzzle->way_in; left; left &= left - 1) {
        open_square(site, chamber_square(site, board_pos(left)), puzzle->blocks & left & -left ? MARK_BLOCKS : mark);
    }
    open_square(site, chamber_square(site, board_pos(puzzle->way_in)), MARK_GROUND);
    int mouth = board_pos(puzzle->mouth).x;
    for (int i = 0; i < MOST_HOLES; i++) {
        open_square(site, chamber_square(site, pos_at(mouth, -i)),
                    i < board_count(puzzle->blocks) ? MARK_HOLES : MARK_GROUND);
    }
    add_solution(site, puzzle);
    site->passage = site->left + mouth;
    site->side = -site->side;
}

/* One more block and hole, which whoever floats over the others can neither push nor pass. */
static void add_hall(struct site *site, int width, int half_height)
{
    int door = site->left + LAST_PASSAGE;
    struct pos block = square(site, door - BLOCK_SQUARE, PASSAGE_ROW);
    struct pos hole = square(site, door - HOLE_SQUARE, PASSAGE_ROW);
    open_passage(site, door - BLOCK_SQUARE - 1, MARK_GROUND);
    open_square(site, block, MARK_BLOCKS);
    open_square(site, hole, MARK_HOLES);
    open_square(site, square(site, door - STORE_SQUARE, PASSAGE_ROW), MARK_STORE);
    open_square(site, square(site, door, PASSAGE_ROW), MARK_GATE);
    open_room(site, door + 1, width, -half_height, half_height, MARK_EXIT);
    add_push(site->plan, block, hole);
}

/* Those of the level's story, counted up from the bottom of the branch; or of the highest that there are any for. */
static int list_chambers(const struct game *g, const struct chamber_def *chambers[MOST_CHAMBERS])
{
    int count = 0;
    for (int story = count_levels(g, here(g)->branch) + 1 - rung_of(g, here(g)); story > 0 && count == 0; story--) {
        for (enum chamber chamber = CHAMBER_NONE + 1; chamber < CHAMBER_COUNT && count < MOST_CHAMBERS; chamber++) {
            if (chamber_defs[chamber].story == story) {
                chambers[count++] = &chamber_defs[chamber];
            }
        }
    }
    return count;
}

static void draw_plan(const struct game *g, struct rng *rng, struct warehouse *plan)
{
    const struct chamber_def *chambers[MOST_CHAMBERS];
    int count = list_chambers(g, chambers);
    int hall_width = NARROWEST_HALL + rng_below(rng, WIDEST_HALL + 1 - NARROWEST_HALL);
    int span = PORCH_SIDE + 1 + LAST_PASSAGE + 1 + hall_width;
    for (int i = 0; i < count; i++) {
        span += chambers[i]->width + 1;
    }
    struct site site = {.plan = plan, .left = PORCH_SIDE + 1, .passage = PORCH_SIDE};
    site.onward = rng_below(rng, 2) ? 1 : -1;
    site.side = rng_below(rng, 2) ? 1 : -1;
    site.origin = (MAP_WIDTH - site.onward * span) / 2;

    *plan = (struct warehouse){0};
    open_room(&site, 0, PORCH_SIDE, PASSAGE_ROW - PORCH_SIDE / 2, PASSAGE_ROW + PORCH_SIDE / 2, MARK_ENTRY);
    for (int i = 0, owed = 0; i < count; i++) {
        struct chamber_def terms = *chambers[i];
        terms.fewest_shunts -= plan->shunts > owed;
        owed += chambers[i]->fewest_shunts;
        struct puzzle puzzle;
        puzzle_invent(&puzzle, &terms, rng);
        open_passage(&site, site.left + board_pos(puzzle.way_in).x, i == count / 2 ? MARK_MIDDLE : MARK_GROUND);
        add_chamber(&site, &puzzle, i == 0 ? MARK_LAIR : MARK_ROOMS);
        site.left += chambers[i]->width + 1;
    }
    add_hall(&site, hall_width, MOUTH_ROW + rng_below(rng, 2));
}

void plan_warehouse(const struct game *g, struct warehouse *plan)
{
    struct rng rng = terrain_stream(g);
    draw_plan(g, &rng, plan);
}

void lay_warehouse(struct game *g, struct sketch *sketch)
{
    struct warehouse *plan = scratch(g, 1, sizeof *plan);
    begin_terrain(g);
    draw_plan(g, &g->rng, plan);
    EACH_SQUARE_IN (at, &plan->floor) {
        cell_at(g, at)->terrain = area_has(&plan->marks[MARK_GATE], at) ? TERRAIN_DOORWAY : TERRAIN_FLOOR;
    }
    memcpy(sketch->marks, plan->marks, sizeof sketch->marks);
}
