/* Lays the parts of a frame over one another, a row of cells at a time, wherever a port has put them. */
#pragma once

#include "win/cell.h"
#include "win/terminal.h"

enum { MAP_COLUMNS = MAP_WIDTH - 1 };

struct pane {
    int x, y, width, height;
};

/* Zeroed, and then filled in by the port as far as `boxed`. A screen that is smaller shows its top left. */
struct canvas {
    struct extent size; /* always room for the map */
    struct pane messages, map, status;
    bool bordered; /* lines run around the screen, below the messages and above the status */
    bool boxed;    /* an overlay has a line around it, with its footer in the lower side */

    struct pane overlay; /* with its margins and its footer */
    int message_count;
    bool started;
    bool hidden;             /* only the overlay shows */
    bool stale[MOST_HEIGHT]; /* the rows that may differ from the frame before */
};

/* The size to lay out for on a screen of this size. */
struct extent canvas_size_for(struct extent screen);
struct shape canvas_shape(const struct canvas *canvas);

/* How much room an overlay takes, margins and footer included. */
struct extent canvas_overlay_size(const struct canvas *canvas, const struct overlay *overlay);

/* Moves on to a frame, whose overlay, if it has one, goes in `overlay`. */
void canvas_advance(struct canvas *canvas, const struct frame *frame, struct pane overlay);
/* Fills a row as wide as the canvas. */
void canvas_row(const struct canvas *canvas, const struct frame *frame, int y, cell *row);
struct pos canvas_cursor(const struct canvas *canvas, const struct frame *frame);
