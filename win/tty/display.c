/* The shadow screen, and its differences from what is wanted. */
#include "win/tty/display.h"

#include <string.h>

/* Fewer cells than this are written again sooner than skipped. */
enum { SHORTEST_LEAP = 4 };
/* How many erasures of a row it costs to draw again a row of the map. */
enum { SPOILED_ROW_COST = 5 };

void display_clear(struct display *display, struct extent size)
{
    display->size = size;
    free(display->shown);
    display->shown = allocate((size_t)size.width * (size_t)size.height, sizeof(cell));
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
    controls_write_run(controls, row + controls->cursor.x, gap);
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

/* Goes on from a cell that has just been put, for as long as that takes a byte a cell, and returns how far. */
static int put_run(struct display *display, struct pos start, const cell *wanted, int limit)
{
    cell *shown = shown_row(display, start.y);
    int end = start.x;
    for (int x = end; x < limit && x < end + SHORTEST_LEAP && controls_ready_for(&display->controls, wanted[x]); x++) {
        end = wanted[x] != shown[x] && wanted[x] != CELL_BLANK ? x + 1 : end;
    }
    if (end > start.x) {
        display_move(display, start);
        controls_write_run(&display->controls, wanted + start.x, end - start.x);
        memcpy(shown + start.x, wanted + start.x, (size_t)(end - start.x) * sizeof(cell));
    }
    return end;
}

static int blank_from(const cell *row, int width)
{
    while (width >= 4 && (row[width - 1] | row[width - 2] | row[width - 3] | row[width - 4]) == CELL_BLANK) {
        width -= 4;
    }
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

/* Whether erasing all from `x` on would spoil more than one cell that is right already. */
static bool is_worth_keeping(const cell *shown, const cell *wanted, int x, int end)
{
    int right = 0;
    for (; x < end && right <= 1; x++) {
        right += shown[x] == wanted[x] && shown[x] != CELL_BLANK;
    }
    return right > 1;
}

/* It may start anywhere among the blanks before `at`. */
static void erase_rest_of_row(struct display *display, struct pos at)
{
    struct controls *controls = &display->controls;
    cell *shown = shown_row(display, at.y);
    struct pos first = pos_at(blank_from(shown, at.x), at.y);
    struct pos nearest = pos_at(clamp(controls->cursor.x, first.x, at.x), at.y);
    bool nearer = nearest.x > first.x && controls_move_cost(controls, nearest) < controls_move_cost(controls, first);
    display_move(display, nearer ? nearest : first);
    controls_erase_rest_of_row(controls);
    memset(shown + at.x, CELL_BLANK, (size_t)(display->size.width - at.x) * sizeof(cell));
}

/* Erases from a cell that should be blank, if that takes fewer bytes than spaces would. */
static bool erase(struct display *display, struct pos at, const cell *wanted, int end)
{
    struct controls *controls = &display->controls;
    cell *shown = shown_row(display, at.y);
    int length = length_to_blank(shown, wanted, at.x, end);
    if (length > controls->erase_cost && !is_worth_keeping(shown, wanted, at.x + length, end)) {
        erase_rest_of_row(display, at);
        return true;
    }
    /* Spaces also move the cursor, which otherwise has to follow. */
    if (length <= 2 * controls->blanking_cost + 1) {
        return false;
    }
    display_move(display, at);
    controls_blank(controls, length);
    memset(shown + at.x, CELL_BLANK, (size_t)length * sizeof(cell));
    return true;
}

bool display_row(struct display *display, int y, const cell *wanted, int prompt_end)
{
    int width = display->size.width;
    const cell *shown = shown_row(display, y);
    if (memcmp(shown, wanted, (size_t)width * sizeof(cell)) == 0) {
        return false;
    }
    int x = 0;
    while (shown[x] == wanted[x]) {
        x++;
    }
    for (int end = max(blank_from(wanted, width), blank_from(shown, width)); x < end;) {
        bool in_prompt = x < prompt_end;
        if (!in_prompt &&
            (shown[x] == wanted[x] || (wanted[x] == CELL_BLANK && erase(display, pos_at(x, y), wanted, end)))) {
            x++;
        } else {
            put(display, pos_at(x, y), wanted[x]);
            x = put_run(display, pos_at(x + 1, y), wanted, min(end, width - 1));
        }
    }
    return true;
}

void display_repeat(struct display *display, struct pos end)
{
    for (int x = 0; x < end.x; x++) {
        put(display, pos_at(x, end.y), shown_row(display, end.y)[x]);
    }
}

void display_bookmark(struct display *display)
{
    struct controls *controls = &display->controls;
    if (controls->cursor_known && controls->cursor.x > 0) {
        controls_bookmark(controls, pos_at(controls->cursor.x - 1, controls->cursor.y));
    }
}

void display_wipe(struct display *display, int left)
{
    struct controls *controls = &display->controls;
    struct pos end = controls->cursor;
    if (!controls->erases_above || !controls->cursor_known) {
        return;
    }
    int spoiled = 0;
    for (int y = 0; y <= end.y; y++) {
        spoiled += blank_from(shown_row(display, y), left) > 0;
    }
    if (spoiled * SPOILED_ROW_COST > end.y) {
        return;
    }
    controls_erase_above(controls);
    memset(display->shown, CELL_BLANK, (size_t)(end.y * display->size.width + end.x + 1) * sizeof(cell));
}

void display_flush(struct display *display)
{
    struct text *out = &display->controls.out;
    terminal_write(out);
    display->sent_since_clear += out->length;
    text_truncate(out, 0);
}
