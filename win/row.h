/* Writing text and lines into a row of cells. */
#pragma once

#include "win/cell.h"

enum { LABEL_MARGINS = 2 };

struct pane {
    int x, y, width, height;
};

static inline bool pane_holds_row(struct pane pane, int y)
{
    return y >= pane.y && y < pane.y + pane.height;
}

/* The part of a row that is being written, from `x` up to `end`. */
struct writer {
    cell *row;
    int x, end;
};

static inline struct writer writer_in(cell *row, struct pane pane)
{
    return (struct writer){row, pane.x, pane.x + pane.width};
}

/* Blanks whatever is left of a wide character that it cuts in two. */
void row_blank(struct writer writer);
/* NULL writes nothing. */
void row_write(struct writer *writer, const char *text, cell pen);
void row_write_line(struct writer writer, const struct screen_line *line);
/* For a square of the map, which has one column whatever is in it. */
cell row_square(struct tile tile);

/* Adds the sides of a box to `joins`, which say of each column which ways a line leaves it. */
void row_trace_box(uint8_t *joins, struct pane box, int y);
void row_draw_joins(cell *row, const uint8_t *joins, int width, cell pen);
/* For a row that only crosses a box. */
void row_draw_uprights(cell *row, struct pane box, cell pen);
/* Writes a title near the start of a side and a note near its end, as far as they fit. Either may be NULL. */
void row_label(struct writer side, const char *title, const char *note);

int line_columns(const struct screen_line *line);
