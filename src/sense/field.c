/*
 * Symmetric shadowcasting. Each quarter of the view is swept outward in ranks, carrying the wedge of
 * slopes that is still open. An obstacle shades the slopes that cross its width at the middle of its rank.
 */
#include "sense/field.h"

#include "sense/sight.h"

/* Squares to the side, for squares ahead. */
struct slope {
    int aside, ahead;
};

struct quarter {
    const struct game *g;
    struct pos eye;
    struct pos ahead; /* one step along the middle of the quarter */
    int radius;
    struct area *field;
};

static bool blocks_view(const struct game *g, struct pos at)
{
    if (!on_map(at)) {
        return true;
    }
    const struct cell *cell = cell_at(g, at);
    return terrain_is(cell->terrain, FOOTING_OPAQUE) || (cell->pile.count > 0 && boulder_at(g, at));
}

static struct pos square_from(struct pos eye, struct pos ahead, int rank, int file)
{
    return ahead.x ? pos_at(eye.x + ahead.x * rank, eye.y + file) : pos_at(eye.x + file, eye.y + ahead.y * rank);
}

/* The file in which a slope crosses a rank. Between two, it is the higher. */
static int higher_file(struct slope slope, int rank)
{
    /* No slope is below -1, so adding the rank keeps the division from rounding upward. */
    return (2 * rank * (slope.aside + slope.ahead) + slope.ahead) / (2 * slope.ahead) - rank;
}

static int lower_file(struct slope slope, int rank)
{
    return -higher_file((struct slope){-slope.aside, slope.ahead}, rank);
}

static void sweep(const struct quarter *quarter, int rank, struct slope low, struct slope high)
{
    if (rank > quarter->radius) {
        return;
    }
    bool open = false;
    int first = higher_file(low, rank);
    int last = lower_file(high, rank);
    for (int file = first; file <= last; file++) {
        struct pos at = square_from(quarter->eye, quarter->ahead, rank, file);
        bool blocks = blocks_view(quarter->g, at);
        bool middle_shows = file * low.ahead >= rank * low.aside && file * high.ahead <= rank * high.aside;
        if ((blocks || middle_shows) && within_radius(quarter->eye, at, quarter->radius)) {
            area_add(quarter->field, at);
        }
        struct slope edge = {2 * file - 1, 2 * rank};
        if (blocks && open) {
            sweep(quarter, rank + 1, low, edge);
        } else if (!blocks && !open && file > first) {
            low = edge;
        }
        open = !blocks;
    }
    if (open) {
        sweep(quarter, rank + 1, low, high);
    }
}

void add_field_of_view(const struct game *g, struct pos eye, int radius, struct area *field)
{
    area_add(field, eye);
    for (enum direction direction = NORTH; direction <= WEST; direction += 2) {
        struct quarter quarter = {g, eye, step_toward(NOWHERE, direction), radius, field};
        sweep(&quarter, 1, (struct slope){-1, 1}, (struct slope){1, 1});
    }
}

bool clear_line(const struct game *g, struct pos from, struct pos to)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    bool across = abs(dx) >= abs(dy);
    struct pos ahead = across ? pos_at(sign(dx), 0) : pos_at(0, sign(dy));
    struct slope slope = {across ? dy : dx, distance(from, to)};
    /* A line that runs between two squares may graze obstacles on one side, but not on both. */
    bool low_side = false;
    bool high_side = false;
    for (int rank = 1; rank < slope.ahead && !(low_side && high_side); rank++) {
        low_side |= blocks_view(g, square_from(from, ahead, rank, lower_file(slope, rank)));
        high_side |= blocks_view(g, square_from(from, ahead, rank, higher_file(slope, rank)));
    }
    return !(low_side && high_side);
}
