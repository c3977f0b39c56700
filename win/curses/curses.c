/* The curses port: ncurses does the drawing, while keys and signals are handled as in the tty port. */
#include "win/curses/layout.h"
#include "win/keyboard.h"
#include "win/ports.h"

#include <stdio.h>
#include <unistd.h>

/* From here on, COLOR_RED and its like are ncurses's numbers and not the game's. */
#include <curses.h>

struct curses {
    struct keyboard keyboard;
    struct canvas canvas;
    struct extent screen;
    SCREEN *library;
    FILE *output;
    bool unicode;
    int colors;
    short pairs[COLOR_COUNT][COLOR_COUNT]; /* by color and background; 0 until one is needed */
    short pair_count;
};

static void lay_out(struct curses *curses)
{
    curses->screen = terminal_size();
    resize_term(curses->screen.height, curses->screen.width);
    erase();
    curses->canvas = curses_layout(curses->screen);
}

static struct shape curses_shape(void *context)
{
    struct curses *curses = context;
    return canvas_shape(&curses->canvas);
}

static short pair_of(struct curses *curses, struct ink ink)
{
    short *pair = &curses->pairs[ink.color][ink.background];
    if (!*pair && (ink.color || ink.background) && curses->colors > 0 && curses->pair_count + 1 < COLOR_PAIRS) {
        *pair = ++curses->pair_count;
        init_pair(*pair, (short)hue_of(ink.color, curses->colors).number,
                  (short)hue_of(ink.background, curses->colors).number);
    }
    return *pair;
}

static attr_t attributes_of(const struct curses *curses, struct ink ink)
{
    bool bold = ink.style & STYLE_BOLD || hue_of(ink.color, curses->colors).bold;
    bool inverse = ink.style & STYLE_INVERSE || (ink.background && curses->colors == 0);
    return (bold ? A_BOLD : 0) | (inverse ? A_REVERSE : 0) | (ink.style & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

static void convert(struct curses *curses, cell shown, cchar_t *converted)
{
    struct ink ink = cell_ink(shown);
    attr_t attributes = attributes_of(curses, ink);
    wchar_t characters[2] = {(wchar_t)cell_character(shown)};
    if (characters[0] >= 0x80 && !curses->unicode) {
        const struct line_character *line = charset_find_line(cell_character(shown));
        chtype stand_in = line ? NCURSES_ACS(line->alternate) : '?';
        characters[0] = (wchar_t)(stand_in & A_CHARTEXT);
        attributes |= stand_in & A_ALTCHARSET;
    }
    setcchar(converted, characters, attributes, pair_of(curses, ink), NULL);
}

static void draw_row(struct curses *curses, const struct frame *frame, int y)
{
    cell row[MOST_WIDTH];
    cchar_t converted[MOST_WIDTH];
    canvas_row(&curses->canvas, frame, y, row);
    int width = min(curses->screen.width, curses->canvas.size.width);
    for (int x = 0; x < width; x++) {
        if (x > 0 && row[x] == row[x - 1]) {
            converted[x] = converted[x - 1];
        } else {
            convert(curses, row[x], &converted[x]);
        }
    }
    mvadd_wchnstr(y, 0, converted, width);
}

static void curses_show(void *context, const struct frame *frame)
{
    struct curses *curses = context;
    if (frame->repaint || !curses->canvas.started) {
        clearok(curscr, TRUE);
    }
    canvas_advance(&curses->canvas, frame, curses_place_overlay(&curses->canvas, frame->overlay));
    for (int y = 0; y < curses->screen.height; y++) {
        if (curses->canvas.stale[y]) {
            draw_row(curses, frame, y);
        }
    }
    struct pos cursor = canvas_cursor(&curses->canvas, frame);
    move(min(cursor.y, curses->screen.height - 1), min(cursor.x, curses->screen.width - 1));
    refresh();
}

static int curses_read_key(void *context)
{
    struct curses *curses = context;
    int key = keyboard_read(&curses->keyboard);
    if (key == INPUT_RESIZE) {
        lay_out(curses);
    }
    return key;
}

static void curses_delay(void *context, int milliseconds)
{
    (void)context;
    terminal_delay(milliseconds);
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
    lay_out(context);
    return true;
}

static void curses_close(void *context)
{
    struct curses *curses = context;
    leave_screen();
    delscreen(curses->library);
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
        curses->colors = COLORS;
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
    lay_out(curses);
    *port =
        (struct port){curses, curses_shape, curses_show, curses_read_key, curses_delay, curses_suspend, curses_close};
    return true;
}
