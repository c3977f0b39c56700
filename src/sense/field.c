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
    const struct cell *cells;
    int eye;                   /* the index of its square, */
    int ahead, aside;          /* and what a rank and a file add to that */
    int last_rank;             /* that is on the map and in reach */
    int first_file, last_file; /* that are on the map */
    int reach;                 /* the greatest square of a distance */
    struct area *field;
};

static inline bool blocks_view(const struct cell *cell)
{
    const struct item_list *pile = &cell->pile;
    return terrain_is(cell->terrain, FOOTING_OPAQUE) ||
           (pile->count > 0 && item_is(pile->at[pile->count - 1], QUALITY_BOULDER));
}

static bool blocks_line(const struct game *g, struct pos at)
{
    return !on_map(at) || blocks_view(cell_at(g, at));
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
    const struct cell *cells = quarter->cells;
    uint64_t *seen = quarter->field->bits;
    int aside = quarter->aside;
    for (bool open = true; open && rank <= quarter->last_rank; rank++) {
        int first = max(higher_file(low, rank), quarter->first_file);
        int last = min(lower_file(high, rank), quarter->last_file);
        /* Only at the wedge's edges can a square's middle be outside it. */
        int first_shown = first + (first * low.ahead < rank * low.aside);
        int last_shown = last - (last * high.ahead > rank * high.aside);
        int spare_reach = quarter->reach - rank * rank;
        unsigned index = (unsigned)(quarter->eye + rank * quarter->ahead + first * aside);
        open = false;
        for (int file = first; file <= last; file++, index += (unsigned)aside) {
            bool blocks = blocks_view(&cells[index]);
            if ((blocks || (file >= first_shown && file <= last_shown)) && file * file <= spare_reach) {
                bits_assign(seen, index, true);
            }
            if (blocks != open) {
                continue;
            }
            struct slope edge = {2 * file - 1, 2 * rank};
            if (blocks) {
                sweep(quarter, rank + 1, low, edge);
            } else if (file > first) {
                low = edge;
            }
            open = !open;
        }
    }
}

void add_field_of_view(const struct game *g, struct pos eye, int radius, struct area *field)
{
    int north = eye.y;
    int south = MAP_HEIGHT - 1 - eye.y;
    int west = eye.x - 1;
    int east = MAP_WIDTH - 1 - eye.x;
    const struct cell *cells = g->level->cells;
    int index = (int)square_index(eye);
    int reach = radius * (radius + 1);
    const struct quarter quarters[] = {
        {cells, index, -MAP_WIDTH, 1, min(north, radius), -west, east, reach, field},
        {cells, index, MAP_WIDTH, 1, min(south, radius), -west, east, reach, field},
        {cells, index, -1, MAP_WIDTH, min(west, radius), -north, south, reach, field},
        {cells, index, 1, MAP_WIDTH, min(east, radius), -north, south, reach, field},
    };
    area_add(field, eye);
    for (int i = 0; i < COUNT_OF(quarters) && on_map(eye); i++) {
        sweep(&quarters[i], 1, (struct slope){-1, 1}, (struct slope){1, 1});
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
        low_side |= blocks_line(g, square_from(from, ahead, rank, lower_file(slope, rank)));
        high_side |= blocks_line(g, square_from(from, ahead, rank, higher_file(slope, rank)));
    }
    return !(low_side && high_side);
}
