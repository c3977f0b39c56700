/* The curses port: ncurses does the drawing, while keys and signals are handled as in the tty port. */
#include "win/console.h"
#include "win/layout.h"
#include "win/ports.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* From here on, COLOR_RED and its like are ncurses's numbers and not the game's. */
#include <curses.h>

/* ncurses does not say how much it writes, so this is the most that it takes for each thing, in bytes. */
enum { COST_OF_MOVE = 10, COST_OF_COLOR = 20, COST_OF_PEN = 40, COST_OF_CHARACTER = 4 };

struct curses {
    struct console console;
    SCREEN *library;
    FILE *output;
    bool unicode;
    cell *shown;
    int cost_since_clear;
    cell last_pen;
    short pairs[INK_COLORS][INK_COLORS]; /* by color and background; 0 until one is needed */
    short pair_count;
};

static short pair_of(struct curses *curses, struct ink ink, struct rendition rendition)
{
    short *pair = &curses->pairs[ink.color][ink.background];
    bool colored = rendition.color != OWN_COLOR || rendition.background != OWN_COLOR;
    if (!*pair && colored && curses->pair_count + 1 < COLOR_PAIRS) {
        *pair = ++curses->pair_count;
        init_pair(*pair, (short)rendition.color, (short)rendition.background);
    }
    return *pair;
}

static chtype stand_in_for(uint32_t character)
{
    const struct line_character *line = charset_find_line(character);
    if (!line) {
        return '?';
    }
    bool drawable = line->alternate && NCURSES_ACS(line->alternate) & A_ALTCHARSET;
    return drawable ? NCURSES_ACS(line->alternate) : (chtype)line->plain;
}

static void put(struct curses *curses, struct pos at, cell shown)
{
    struct rendition rendition = paints_render(&curses->console.paints, cell_ink(shown));
    attr_t attributes = (rendition.style & STYLE_BOLD ? A_BOLD : 0) |
                        (rendition.style & STYLE_INVERSE ? A_REVERSE : 0) |
                        (rendition.style & STYLE_UNDERLINE ? A_UNDERLINE : 0);
    wchar_t characters[3] = {(wchar_t)cell_character(shown), curses->unicode ? (wchar_t)cell_mark(shown) : 0};
    if (characters[0] >= 0x80 && !curses->unicode) {
        chtype stand_in = stand_in_for(cell_character(shown));
        characters[0] = (wchar_t)(stand_in & A_CHARTEXT);
        attributes |= stand_in & A_ALTCHARSET;
    }
    if (characters[0] != CELL_TAIL) {
        cchar_t converted;
        setcchar(&converted, characters, attributes, pair_of(curses, cell_ink(shown), rendition), NULL);
        mvadd_wch(at.y, at.x, &converted);
    }
}

static void count_pen(struct curses *curses, cell pen)
{
    if (pen != curses->last_pen) {
        curses->cost_since_clear += (pen | curses->last_pen) >> BACKGROUND_SHIFT ? COST_OF_PEN : COST_OF_COLOR;
    }
    curses->last_pen = pen;
}

/* ncurses would change pens twice for every gap between words, so a gap is given the pen on either side of it. */
static void bridge_gaps(cell *row, int width)
{
    for (int x = 1; x + 1 < width; x++) {
        cell pen = cell_pen(row[x - 1]);
        int next = row[x + 1] == CELL_BLANK && x + 2 < width ? x + 2 : x + 1;
        if (row[x] == CELL_BLANK && pen == cell_pen(row[next]) && !pen_marks_spaces(pen)) {
            row[x] |= pen;
        }
    }
}

static void draw_row(struct curses *curses, const struct frame *frame, int y)
{
    int width = curses->console.screen.width;
    cell *shown = curses->shown + (ptrdiff_t)y * width;
    cell row[MOST_WIDTH];
    console_row(&curses->console, frame, y, row);
    bridge_gaps(row, width);
    for (int x = 0, next = -1; x < width; x++) {
        if (row[x] != shown[x]) {
            count_pen(curses, cell_pen(row[x]));
            curses->cost_since_clear +=
                (x != next ? COST_OF_MOVE : 0) + (row[x] - cell_pen(row[x]) < 0x80 ? 1 : COST_OF_CHARACTER);
            put(curses, pos_at(x, y), row[x]);
            shown[x] = row[x];
            next = x + 1;
        }
    }
}

/* Whoever starts watching here needs the alternate set enabled, which ncurses does only once. */
static void clear_all(struct curses *curses)
{
    struct extent screen = curses->console.screen;
    free(curses->shown);
    curses->shown = allocate((size_t)screen.width * (size_t)screen.height, sizeof(cell));
    resize_term(screen.height, screen.width);
    clear();
    refresh();
    if (!curses->unicode) {
        struct text enabling = {0};
        terminal_add_control(&enabling, tigetstr("enacs"));
        terminal_write(&enabling);
        text_free(&enabling);
    }
    memset(curses->pairs, 0, sizeof curses->pairs);
    curses->pair_count = 0;
    curses->cost_since_clear = 0;
    curses->console.canvas.started = false;
}

static void draw(struct curses *curses, const struct frame *frame)
{
    struct pos cursor = console_advance(&curses->console, frame);
    for (int y = 0; y < curses->console.screen.height; y++) {
        if (curses->console.canvas.stale[y]) {
            draw_row(curses, frame, y);
        }
    }
    curses->cost_since_clear += getcury(curscr) != cursor.y || getcurx(curscr) != cursor.x ? COST_OF_MOVE : 0;
    count_pen(curses, 0);
    move(cursor.y, cursor.x);
}

static void curses_show(void *context, const struct frame *frame)
{
    struct curses *curses = context;
    bool afresh = frame->repaint || !curses->console.canvas.started;
    if (!afresh) {
        draw(curses, frame);
    }
    if (afresh || curses->cost_since_clear > BYTES_BETWEEN_CLEARS) {
        clear_all(curses);
        draw(curses, frame);
        /* A screen so full that it nearly calls for another clear must not get one at every key. */
        curses->cost_since_clear = min(curses->cost_since_clear, BYTES_BETWEEN_CLEARS / 2);
    }
    refresh();
}

static void leave_screen(void)
{
    endwin();
    /* After a hangup nothing that ncurses writes gets out, though the terminal may still be there. */
    if (terminal_hung_up()) {
        terminal_restore();
    } else {
        terminal_release();
    }
}

static bool curses_suspend(void *context)
{
    if (!terminal_may_suspend()) {
        return false;
    }
    leave_screen();
    terminal_suspend();
    terminal_take();
    doupdate();
    console_lay_out(context);
    return true;
}

static void curses_close(void *context)
{
    struct curses *curses = context;
    leave_screen();
    delscreen(curses->library);
    free(curses->shown);
    free(curses);
}

static bool start_library(struct curses *curses)
{
    /* Left to itself, ncurses would make room for a window of any size that the terminal claims. */
    setenv("LINES", "24", true);
    setenv("COLUMNS", "80", true);
    curses->output = fdopen(terminal_output(), "w");
    curses->library = curses->output ? newterm(NULL, curses->output, stdin) : NULL;
    if (!curses->library) {
        return false;
    }
    if (has_colors() && start_color() == OK && use_default_colors() == OK) {
        curses->console.colors = COLORS;
    }
    typeahead(-1);
    idcok(stdscr, FALSE);
    terminal_take();
    def_prog_mode();
    return true;
}

bool curses_open(struct port *port, enum line_drawing line_drawing, struct text *error)
{
    struct curses *curses = allocate(1, sizeof *curses);
    curses->unicode = line_drawing == LINES_IN_UTF8 && charset_load_utf8();
    if (!start_library(curses)) {
        text_add(error, "curses cannot drive this terminal; try -w tty");
        free(curses);
        return false;
    }
    curses->console.layout = layout_boxed;
    console_lay_out(&curses->console);
    *port = console_port(&curses->console);
    port->show = curses_show;
    port->suspend = curses_suspend;
    port->close = curses_close;
    return true;
}
