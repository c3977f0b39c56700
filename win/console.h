/* What the two terminal ports have in common: everything but how a row of cells reaches the screen. */
#pragma once

#include "win/canvas.h"
#include "win/keyboard.h"
#include "win/palette.h"

/* A watcher who joins is sent everything since the last clear, which must stay under 64 KiB. */
enum { BYTES_BETWEEN_CLEARS = 60 * 1024 };

/* The first member of a port's context. Zeroed but for the first two fields, and then laid out. */
struct console {
    struct canvas (*layout)(struct extent screen, const struct preferences *preferences);
    int colors;

    struct preferences preferences;
    struct extent screen;
    struct canvas canvas;
    struct paints paints;
    struct keyboard keyboard;
};

/* Takes the terminal's size as it now is. The next frame must be drawn whole. */
void console_lay_out(struct console *console);

/* Moves on to a frame. It leaves in the canvas which rows are stale, and returns the place for the cursor. */
struct pos console_advance(struct console *console, const struct frame *frame);
/* Fills a row of MOST_WIDTH cells, as far as the screen goes. A screen that is too small gets a notice. */
void console_row(const struct console *console, const struct frame *frame, int y, cell *row);

/* A port with all but `show`, `suspend` and `close`. */
struct port console_port(struct console *console);
