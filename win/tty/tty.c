/* The tty port: one line of messages, the map, the status, and menus at the top right. */
#include "win/canvas.h"
#include "win/keyboard.h"
#include "win/ports.h"
#include "win/tty/display.h"

enum {
    MOST_STATUS_ROWS = 3,
    LEAST_MAP_BESIDE_MENU = 10,
    /* A spectator who joins is sent everything since the last clear, which should stay under 64 KiB. */
    BYTES_BETWEEN_CLEARS = 48 * 1024
};

struct tty {
    struct keyboard keyboard;
    struct display display;
    struct canvas canvas;
    struct extent screen;
};

static void lay_out(struct tty *tty)
{
    tty->screen = terminal_size();
    struct extent size = canvas_size_for(tty->screen);
    int status_top = 1 + MAP_HEIGHT;
    tty->canvas = (struct canvas){
        .size = size,
        .messages = {0, 0, size.width - 1, 1},
        .map = {0, 1, MAP_COLUMNS, MAP_HEIGHT},
        .status = {0, status_top, size.width - 1, min(size.height - status_top, MOST_STATUS_ROWS)},
    };
}

static struct shape tty_shape(void *context)
{
    struct tty *tty = context;
    return canvas_shape(&tty->canvas);
}

/* Beside the map if there is room, or else over as little of it as may be. A big one takes the screen. */
static struct pane place_overlay(const struct canvas *canvas, const struct overlay *overlay)
{
    if (!overlay) {
        return (struct pane){0};
    }
    struct extent size = canvas_overlay_size(canvas, overlay);
    int x = min(canvas->size.width - size.width, MAP_WIDTH);
    if (overlay->whole_screen || x < LEAST_MAP_BESIDE_MENU) {
        x = 0;
    }
    return (struct pane){x, 0, canvas->size.width - x, size.height};
}

static void draw_row(struct tty *tty, const struct frame *frame, int y, int prompt_end)
{
    if (y < tty->screen.height && tty->canvas.stale[y]) {
        cell row[MOST_WIDTH];
        canvas_row(&tty->canvas, frame, y, row);
        display_row(&tty->display, y, row, prompt_end);
    }
}

static void tty_show(void *context, const struct frame *frame)
{
    struct tty *tty = context;
    if (frame->repaint || !tty->canvas.started || tty->display.sent_since_clear > BYTES_BETWEEN_CLEARS) {
        display_clear(&tty->display, tty->screen);
        tty->canvas.started = false;
    }
    canvas_advance(&tty->canvas, frame, place_overlay(&tty->canvas, frame->overlay));
    /* The cursor's row goes last, since that is where the cursor has to end. */
    struct pos cursor = canvas_cursor(&tty->canvas, frame);
    for (int y = 0; y < tty->screen.height; y++) {
        if (y != cursor.y) {
            draw_row(tty, frame, y, 0);
        }
    }
    draw_row(tty, frame, cursor.y, frame->cursor == CURSOR_ON_MAP ? 0 : cursor.x);
    display_flush(&tty->display, cursor);
}

static int tty_read_key(void *context)
{
    struct tty *tty = context;
    int key = keyboard_read(&tty->keyboard);
    if (key == INPUT_RESIZE) {
        lay_out(tty);
    }
    return key;
}

static void tty_delay(void *context, int milliseconds)
{
    (void)context;
    terminal_delay(milliseconds);
}

static void take_screen(struct tty *tty)
{
    terminal_take();
    controls_enter(&tty->display.controls);
    lay_out(tty);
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
    controls_start(&tty->display.controls, line_drawing);
    take_screen(tty);
    return (struct port){tty, tty_shape, tty_show, tty_read_key, tty_delay, tty_suspend, tty_close};
}
