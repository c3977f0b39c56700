/* Lays the parts of a frame over one another, a row of cells at a time, wherever a port has put them. */
#pragma once

#include "win/row.h"
#include "win/terminal.h"

enum { MAP_COLUMNS = MAP_WIDTH - 1 };

/* The boxes of a framed screen. Neighbors share a side. */
enum { BOX_MESSAGES, BOX_MAP, BOX_STATUS, BOX_PANELS, BOX_COUNT = BOX_PANELS + PANEL_COUNT };

/* Zeroed, and then filled in by a layout as far as `boxed`. */
struct canvas {
    struct extent size; /* always room for the map */
    struct pane messages, map, status, panels[PANEL_COUNT];
    struct pane boxes[BOX_COUNT]; /* without a frame, only the panels have them, and only their top sides show */
    bool framed;
    bool boxed; /* an overlay has a line around it, with its footer in the lower side */

    struct pane overlay; /* with its margins and its footer */
    struct pane overlay_text;
    int message_count;
    bool started;
    bool hidden;             /* only the overlay shows */
    bool stale[MOST_HEIGHT]; /* the rows that may differ from the frame before */
};

struct shape canvas_shape(const struct canvas *canvas);

/* How much room an overlay takes, margins and footer included. */
struct extent canvas_overlay_size(const struct canvas *canvas, const struct overlay *overlay);

/* Moves on to a frame, whose overlay, if it has one, goes in `overlay`. */
void canvas_advance(struct canvas *canvas, const struct frame *frame, struct pane overlay);
/* Draws on a blank row, as wide as the canvas. */
void canvas_row(const struct canvas *canvas, const struct frame *frame, int y, cell *row);
struct pos canvas_cursor(const struct canvas *canvas, const struct frame *frame);
/* What the last frame has at a place on the screen. */
struct spot canvas_spot(const struct canvas *canvas, struct pos at);
