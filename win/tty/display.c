/* The shadow screen, and its differences from what is wanted. */
#include "win/tty/display.h"

#include <string.h>

void display_clear(struct display *display, struct extent size)
{
    int count = size.width * size.height;
    display->size = size;
    display->shown = reallocate(display->shown, (size_t)count, sizeof(cell));
    for (int i = 0; i < count; i++) {
        display->shown[i] = CELL_BLANK;
    }
    display->sent_since_clear = 0;
    controls_clear(&display->controls);
}

void display_free(struct display *display)
{
    controls_free(&display->controls);
    free(display->shown);
}

static cell *shown_row(const struct display *display, int y)
{
    return display->shown + (ptrdiff_t)y * display->size.width;
}

/* A short way to the right is cheapest gone by writing again what is already there. */
static bool retrace(struct display *display, struct pos to)
{
    struct controls *controls = &display->controls;
    int gap = to.x - controls->cursor.x;
    if (!controls->cursor_known || controls->cursor.y != to.y || gap <= 0) {
        return false;
    }
    const cell *row = shown_row(display, to.y);
    for (int x = controls->cursor.x; x < to.x; x++) {
        if (!controls_ready_for(controls, row[x])) {
            return false;
        }
    }
    if (gap > 1 && gap > controls_move_cost(controls, to)) {
        return false;
    }
    while (controls->cursor.x < to.x) {
        controls_write(controls, row[controls->cursor.x]);
    }
    return true;
}

void display_move(struct display *display, struct pos to)
{
    if (!retrace(display, to)) {
        controls_move(&display->controls, to);
    }
}

static void put(struct display *display, struct pos at, cell wanted)
{
    if (cell_character(wanted) == CELL_TAIL) {
        shown_row(display, at.y)[at.x] = wanted;
        return;
    }
    bool in_last_column = at.x + cell_is_wide(wanted) == display->size.width - 1;
    if (in_last_column && at.y == display->size.height - 1 && display->controls.corner_scrolls) {
        return;
    }
    display_move(display, at);
    controls_write(&display->controls, wanted);
    shown_row(display, at.y)[at.x] = wanted;
    /* Terminals disagree on where this leaves the cursor. */
    display->controls.cursor_known = !in_last_column;
}

static int blank_from(const cell *row, int width)
{
    while (width > 0 && row[width - 1] == CELL_BLANK) {
        width--;
    }
    return width;
}

/* How many cells from `x` on would have to be written to blank all that should be, up to the next mark. */
static int length_to_blank(const cell *shown, const cell *wanted, int x, int end)
{
    int length = 0;
    for (int at = x; at < end && wanted[at] == CELL_BLANK; at++) {
        length = shown[at] == CELL_BLANK ? length : at - x + 1;
    }
    return length;
}

/* Erases from a cell that should be blank, if that takes fewer bytes than spaces would. */
static bool erase(struct display *display, struct pos at, const cell *wanted, int wanted_end, int shown_end)
{
    struct controls *controls = &display->controls;
    cell *shown = shown_row(display, at.y);
    int length = length_to_blank(shown, wanted, at.x, shown_end);
    bool rest_of_row = at.x >= wanted_end;
    /* Spaces also move the cursor, which otherwise has to follow. */
    if (length <= (rest_of_row ? controls->erase_cost : 2 * controls->blanking_cost + 1)) {
        return false;
    }
    if (rest_of_row) {
        struct pos text_end = pos_at(wanted_end, at.y);
        display_move(display,
                     controls_move_cost(controls, text_end) < controls_move_cost(controls, at) ? text_end : at);
        controls_erase_rest_of_row(controls);
    } else {
        display_move(display, at);
        controls_blank(controls, length);
    }
    for (int i = 0; i < length; i++) {
        shown[at.x + i] = CELL_BLANK;
    }
    return true;
}

void display_row(struct display *display, int y, const cell *wanted, int prompt_end)
{
    int width = display->size.width;
    const cell *shown = shown_row(display, y);
    if (memcmp(shown, wanted, (size_t)width * sizeof(cell)) == 0) {
        return;
    }
    int wanted_end = blank_from(wanted, width);
    int shown_end = blank_from(shown, width);
    int first = 0;
    while (shown[first] == wanted[first]) {
        first++;
    }
    for (int x = first, end = max(wanted_end, shown_end); x < end; x++) {
        if (shown[x] == wanted[x] && x >= prompt_end) {
            continue;
        }
        if (wanted[x] != CELL_BLANK || x < prompt_end || !erase(display, pos_at(x, y), wanted, wanted_end, shown_end)) {
            put(display, pos_at(x, y), wanted[x]);
        }
    }
}

void display_flush(struct display *display)
{
    struct text *out = &display->controls.out;
    terminal_write(out);
    display->sent_since_clear += out->length;
    text_truncate(out, 0);
}
