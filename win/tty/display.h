/* A copy of what the terminal shows, so that only differences are sent. */
#pragma once

#include "win/tty/controls.h"

struct display {
    struct controls controls;
    struct extent size;
    cell *shown;
    size_t sent_since_clear;
};

/* Clears the terminal, which is now of this size. */
void display_clear(struct display *display, struct extent size);
void display_free(struct display *display);

/*
 * Brings a row up to date. Up to column `prompt_end`, nothing after the first difference is skipped, so
 * that a program that speaks or scans the output gets a prompt in one piece. False if it was up to date.
 */
bool display_row(struct display *display, int y, const cell *wanted, int prompt_end);
/* Sends a row again as far as a place, for the sake of such a program. */
void display_repeat(struct display *display, struct pos end);
/* Makes the cell that was written last cheap to come back to. */
void display_bookmark(struct display *display);
/* Erases all as far as the cursor, unless too much of it lies before column `left`, and will be wanted again. */
void display_wipe(struct display *display, int left);

void display_move(struct display *display, struct pos to);
/* Sends everything, in one write or none. */
void display_flush(struct display *display);
