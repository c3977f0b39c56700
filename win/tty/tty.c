/* The tty port: no frames, menus at the top right, and as few bytes as terminfo allows. */
#include "win/console.h"
#include "win/layout.h"
#include "win/ports.h"
#include "win/tty/display.h"

struct tty {
    struct console console;
    struct display display;
};

/* Returns whether the row had to be changed. */
static bool draw_row(struct tty *tty, const struct frame *frame, int y, int prompt_end)
{
    if (!tty->console.canvas.stale[y]) {
        return false;
    }
    cell row[MOST_WIDTH];
    console_row(&tty->console, frame, y, row);
    tty->console.canvas.stale[y] = false;
    return display_row(&tty->display, y, row, prompt_end);
}

/* What changed last in the status is nearly always the turn, and will change next. */
static void draw_status(struct tty *tty, const struct frame *frame)
{
    struct pane status = tty->console.canvas.status;
    bool changed = false;
    for (int y = status.y; y < min(status.y + status.height, tty->console.screen.height); y++) {
        changed |= draw_row(tty, frame, y, 0);
    }
    if (changed) {
        display_bookmark(&tty->display);
    }
}

static void draw(struct tty *tty, const struct frame *frame, bool afresh)
{
    struct console *console = &tty->console;
    if (afresh) {
        display_clear(&tty->display, console->screen);
        console->canvas.started = false;
    }
    struct pane menu = console->canvas.overlay;
    struct pos cursor = console_advance(console, frame);
    if (!afresh && !frame->overlay) {
        /* A menu hangs from the top of the screen, and mostly leaves the cursor at its end. */
        if (pane_holds_row(menu, tty->display.controls.cursor.y)) {
            display_wipe(&tty->display, menu.x);
        } else {
            draw_status(tty, frame);
        }
    }
    /* The cursor's row goes last, since that is where the cursor has to end. */
    for (int y = 0; y < console->screen.height; y++) {
        if (y != cursor.y) {
            draw_row(tty, frame, y, 0);
        }
    }
    if (!draw_row(tty, frame, cursor.y, frame->cursor == CURSOR_ON_MAP ? 0 : cursor.x) && frame->new_more) {
        display_repeat(&tty->display, cursor);
    }
    display_move(&tty->display, cursor);
}

static void tty_show(void *context, const struct frame *frame)
{
    struct tty *tty = context;
    struct text *out = &tty->display.controls.out;
    bool afresh = frame->repaint || !tty->console.canvas.started;
    draw(tty, frame, afresh);
    if (!afresh && tty->display.sent_since_clear + out->length > BYTES_BETWEEN_CLEARS) {
        text_truncate(out, 0);
        draw(tty, frame, true);
    }
    display_flush(&tty->display);
}

static void take_screen(struct tty *tty)
{
    terminal_take();
    controls_enter(&tty->display.controls);
    console_lay_out(&tty->console);
}

static bool tty_suspend(void *context)
{
    if (!terminal_may_suspend()) {
        return false;
    }
    terminal_restore();
    terminal_suspend();
    take_screen(context);
    return true;
}

static void tty_close(void *context)
{
    struct tty *tty = context;
    /* A port that has shown nothing has not left the shell's screen, and must not clear it. */
    if (tty->display.shown) {
        terminal_restore();
    } else {
        terminal_release();
    }
    display_free(&tty->display);
    free(tty);
}

struct port tty_open(enum line_drawing line_drawing)
{
    struct tty *tty = allocate(1, sizeof *tty);
    tty->console = (struct console){.layout = layout_plain, .colors = controls_colors()};
    controls_start(&tty->display.controls, line_drawing, &tty->console.paints);
    take_screen(tty);
    struct port port = console_port(&tty->console);
    port.show = tty_show;
    port.suspend = tty_suspend;
    port.close = tty_close;
    return port;
}
