/* What a terminal would show, given a program's output. */
#pragma once

#include "base/geometry.h"

#include <vterm.h>

struct screen {
    VTerm *terminal;
    VTermScreen *cells;
    bool cursor_hidden, alternate;
    struct text text, picture;
};

/* It must not move afterward. */
void screen_start(struct screen *screen, int width, int height);
void screen_free(struct screen *screen);
void screen_feed(struct screen *screen, const char *bytes, size_t length);

/* Some rows, each without its trailing blanks and with a newline. Good until the next call. */
const char *screen_rows(struct screen *screen, int first, int count);
const char *screen_text(struct screen *screen);
/* The text, with every color and style and the cursor's place spelled out. Good until the next call. */
const char *screen_picture(struct screen *screen);

/* A row from a cell to the side of its box, without trailing blanks. Good until the next call. */
const char *screen_stretch(struct screen *screen, struct pos from);
/* Where a text first starts, or -1,-1. */
struct pos screen_find(struct screen *screen, const char *text);

struct pos screen_cursor(const struct screen *screen);
VTermScreenCell screen_cell(const struct screen *screen, struct pos at);
/* Whether a cell has neither a color nor a style. */
bool cell_is_plain(VTermScreenCell cell);
/* A color as xterm shows it, or `usual` for the terminal's own. */
uint32_t screen_rgb(VTermColor color, uint32_t usual);
