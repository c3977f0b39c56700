/* Making a minefield that can be cleared without a guess, and heaping gold on it. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/stockings.h"
#include "rules/spawn/mkobj.h"
#include "world/chance.h"

/* A set of the field's squares is a word with a bit for each, column by column from the door. */
enum { COLUMNS = 9, ROWS = 5, SQUARES = COLUMNS * ROWS, FEWEST_MINES = 8, MOST_MINES = 10 };
#define ONLY(square) (UINT64_C(1) << (square))
#define WHOLE_FIELD (ONLY(SQUARES) - 1)
#define FIRST_COLUMN (ONLY(ROWS) - 1)
#define TOP_ROW (WHOLE_FIELD / FIRST_COLUMN)
#define BOTTOM_ROW (TOP_ROW << (ROWS - 1))

enum { HOARD = 69105, GOLD_PER_MINE = 1000, HANDFUL = 120 };

/* What a visitor has worked out. */
struct findings {
    uint64_t safe, mined;
};

/* So many of these squares are mined. */
struct reading {
    uint64_t squares;
    int mines;
};

static int size_of(uint64_t squares)
{
    return __builtin_popcountll(squares);
}

/* With all their neighbors. */
static uint64_t spread(uint64_t squares)
{
    squares |= (squares & ~BOTTOM_ROW) << 1 | (squares & ~TOP_ROW) >> 1;
    return (squares | squares << ROWS | squares >> ROWS) & WHOLE_FIELD;
}

static int any_of(struct game *g, uint64_t squares)
{
    for (int skipped = random_below(g, size_of(squares)); skipped > 0; skipped--) {
        squares &= squares - 1;
    }
    return __builtin_ctzll(squares);
}

/* Adds mines until every square has one on it or beside it. */
static uint64_t sow(struct game *g)
{
    uint64_t mines = 0;
    for (uint64_t bare = WHOLE_FIELD; bare; bare = WHOLE_FIELD & ~spread(mines)) {
        int needy = any_of(g, bare);
        mines |= ONLY(any_of(g, spread(ONLY(needy)) & ~FIRST_COLUMN));
    }
    return mines;
}

/* If one clue has so many more mines than another that all its own squares must hold them, the other's hold none. */
static void compare(struct reading more, struct reading fewer, struct findings *findings)
{
    if (more.mines - fewer.mines == size_of(more.squares & ~fewer.squares)) {
        findings->mined |= more.squares & ~fewer.squares;
        findings->safe |= fewer.squares & ~more.squares;
    }
}

/* It takes the clues two at a time, as a player would. The first is empty, so that each is also taken alone. */
static struct findings deduce(uint64_t mines, uint64_t visited, struct findings known)
{
    struct reading clues[SQUARES + 1] = {{0}};
    int count = 1;
    for (int square = 0; square < SQUARES; square++) {
        uint64_t doubtful = spread(visited & ONLY(square)) & ~(known.safe | known.mined);
        clues[count] = (struct reading){doubtful, size_of(doubtful & mines)};
        count += doubtful != 0;
    }
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < count; b++) {
            compare(clues[a], clues[b], &known);
        }
    }
    return known;
}

/* A square gives its clue only to whoever has walked to it, over others that are known to be safe. */
static bool is_fair(uint64_t mines)
{
    struct findings known = {.safe = FIRST_COLUMN};
    uint64_t visited = FIRST_COLUMN;
    for (int progress = -1; progress < size_of(known.safe | known.mined) + size_of(visited);) {
        progress = size_of(known.safe | known.mined) + size_of(visited);
        known = deduce(mines, visited, known);
        visited = spread(visited) & known.safe;
    }
    return (visited | mines) == WHOLE_FIELD;
}

/* The least that a square can hold. */
static int clue_gold(uint64_t mines, int square)
{
    return mines & ONLY(square) ? 1 : GOLD_PER_MINE * size_of(spread(ONLY(square)) & mines);
}

/* What is left of the hoard to be spread over the safe squares. */
static int small_change(uint64_t mines)
{
    int left = HOARD;
    for (int square = 0; square < SQUARES; square++) {
        left -= clue_gold(mines, square);
    }
    return left;
}

static bool will_do(uint64_t mines)
{
    int count = size_of(mines);
    return count >= FEWEST_MINES && count <= MOST_MINES && is_fair(mines) && small_change(mines) >= 0 &&
           small_change(mines) < (GOLD_PER_MINE - 1) * (SQUARES - count);
}

static struct pos position_of(const struct room *room, int square)
{
    int column = square / ROWS;
    return pos_at(room->door.x > room->high.x ? room->high.x - column : room->low.x + column,
                  room->low.y + square % ROWS);
}

/* A room of any other size is left bare. */
static bool fits_field(const struct room *room)
{
    return room_width(*room) == COLUMNS && room_height(*room) == ROWS;
}

void lay_minefield(struct game *g, struct room *room)
{
    if (!fits_field(room)) {
        return;
    }
    uint64_t mines = sow(g);
    while (!will_do(mines)) {
        mines = sow(g);
    }
    for (int square = 0; square < SQUARES; square++) {
        struct cell *cell = cell_at(g, position_of(room, square));
        cell->mined = mines & ONLY(square);
        cell->shunned = cell->untried = true;
    }
}

void stock_minefield(struct game *g, struct room *room)
{
    if (!fits_field(room)) {
        return;
    }
    uint64_t mines = 0;
    for (int square = 0; square < SQUARES; square++) {
        mines |= cell_at(g, position_of(room, square))->mined ? ONLY(square) : 0;
    }
    int change[SQUARES] = {0};
    uint64_t unfilled = WHOLE_FIELD & ~mines;
    for (int left = small_change(mines); left > 0 && unfilled;) {
        int square = any_of(g, unfilled);
        int coins = min(roll_die(g, HANDFUL), min(left, GOLD_PER_MINE - 1 - change[square]));
        change[square] += coins;
        left -= coins;
        unfilled &= change[square] == GOLD_PER_MINE - 1 ? ~ONLY(square) : WHOLE_FIELD;
    }
    for (int square = 0; square < SQUARES; square++) {
        int gold = clue_gold(mines, square) + change[square];
        item_put_on_floor(g, make_gold(g, max(gold, 1)), position_of(room, square));
    }
}
