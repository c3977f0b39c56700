/* The terminal's control strings, and the shortest way to say things with them. */
#pragma once

#include "win/cell.h"
#include "win/charset.h"
#include "win/palette.h"
#include "win/terminal.h"

enum { KEPT_COLORS = 31 };

/* A way to go along one axis: a string for one step, and one that takes a number. Either may be missing. */
struct motion {
    const char *step, *leap;
    int step_cost, leap_cost; /* in bytes; a leap's, with a number of one digit */
    char ansi_leap;           /* its last byte, if the leap has ANSI's form */
};

/* Bytes on their way to the terminal, and the state in which they will leave it. */
struct controls {
    struct text out;
    struct pos cursor;
    bool cursor_known;
    cell pen;
    bool in_alternate_set;
    struct pos bookmark; /* what the terminal has been told to remember, along with a plain pen */
    bool bookmarked;

    enum line_drawing line_drawing;
    struct motion up, down, left, right;
    int address_cost, home_cost, return_cost, erase_cost, blanking_cost;
    bool ansi_address, keeps_bookmark, erases_above;
    struct text plain; /* ends colors and styles, but not the alternate set */
    bool plain_may_end_alternate_set;
    const struct paints *paints;
    struct color_string {
        int number;
        struct text bytes;
    } colors[KEPT_COLORS], backgrounds[KEPT_COLORS]; /* by number, modulo their count, once they have been needed */
    bool corner_scrolls;                             /* writing in the very last cell would scroll the screen */
};

/* How many colors the terminal has. */
int controls_colors(void);

/* Borrows the paints. */
void controls_start(struct controls *controls, enum line_drawing line_drawing, const struct paints *paints);
void controls_free(struct controls *controls);

/* Switches to the screen that full-screen programs use. */
void controls_enter(struct controls *controls);
/* Clears the screen, whatever state the terminal was in. */
void controls_clear(struct controls *controls);

/* How many bytes controls_move() would add. */
int controls_move_cost(const struct controls *controls, struct pos to);
void controls_move(struct controls *controls, struct pos to);
/* Makes a place cheap to come back to, if the terminal can. It may move the cursor there. */
void controls_bookmark(struct controls *controls, struct pos at);

/* Whether writing the cell would take just one byte. */
static inline bool controls_ready_for(const struct controls *controls, cell shown)
{
    bool in_pen = shown == CELL_BLANK ? !pen_marks_spaces(controls->pen) : (shown ^ controls->pen) < 0x80;
    return in_pen && !controls->in_alternate_set;
}

void controls_write(struct controls *controls, cell shown);
/* Only cells that it is ready for. */
void controls_write_run(struct controls *controls, const cell *cells, int count);
/* Erases from the top of the screen through the cursor. Only if `erases_above`. */
void controls_erase_above(struct controls *controls);
/* Only if `erase_cost` is not IMPOSSIBLE. */
void controls_erase_rest_of_row(struct controls *controls);
/* Blanks some cells from the cursor on, without moving it. Only if `blanking_cost` is not IMPOSSIBLE. */
void controls_blank(struct controls *controls, int count);

enum { IMPOSSIBLE = 10000 };
