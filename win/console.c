/* The layout, the colors and the keys of a port on a terminal. */
#include "win/console.h"

#include "win/layout.h"

#include <stdio.h>
#include <string.h>

enum { NOTICE_ROWS = 3 };

static bool is_cramped(const struct console *console)
{
    return console->screen.width < LEAST_WIDTH || console->screen.height < LEAST_HEIGHT;
}

static void arrange(struct console *console)
{
    const struct preferences *preferences = &console->preferences;
    console->canvas = console->layout(console->screen, preferences);
    bool enriched = preferences->palette == PALETTE_NORMAL && preferences->shading && console->canvas.framed;
    console->paints =
        paints_mix(enriched ? PALETTE_RICH : preferences->palette,
                   preferences->backdrop ? preferences->backdrop : backdrop_of_environment(), console->colors);
}

void console_lay_out(struct console *console)
{
    console->screen = terminal_size();
    arrange(console);
}

struct pos console_advance(struct console *console, const struct frame *frame)
{
    terminal_report(console->preferences.mouse);
    canvas_advance(&console->canvas, frame, layout_overlay(&console->canvas, frame->overlay));
    struct pos cursor = is_cramped(console) ? pos_at(0, NOTICE_ROWS) : canvas_cursor(&console->canvas, frame);
    return pos_at(min(cursor.x, console->screen.width - 1), min(cursor.y, console->screen.height - 1));
}

static void write_notice(const struct console *console, int y, cell *row)
{
    char rows[NOTICE_ROWS][LEAST_WIDTH] = {"Window too small"};
    snprintf(rows[1], sizeof rows[1], "%dx%d; it needs", console->screen.width, console->screen.height);
    snprintf(rows[2], sizeof rows[2], "%dx%d to play.", LEAST_WIDTH, LEAST_HEIGHT);
    row_write(&(struct writer){row, 0, console->screen.width - 1}, y < NOTICE_ROWS ? rows[y] : NULL, 0);
}

void console_row(const struct console *console, const struct frame *frame, int y, cell *row)
{
    memset(row, CELL_BLANK, (size_t)console->screen.width * sizeof *row);
    if (is_cramped(console)) {
        write_notice(console, y, row);
    } else {
        canvas_row(&console->canvas, frame, y, row);
    }
}

static struct shape shape(void *context)
{
    const struct console *console = context;
    struct shape shape = canvas_shape(&console->canvas);
    shape.rich = console->paints.rich;
    shape.colorless = console->paints.colorless;
    return shape;
}

static bool is_from_mouse(int key)
{
    return key >= INPUT_CLICK && key <= INPUT_WHEEL_DOWN;
}

/* Nothing is done unseen, so keys count for nothing while the notice shows. */
static int read_key(void *context)
{
    struct console *console = context;
    for (;;) {
        int key = keyboard_read(&console->keyboard);
        if (key == INPUT_RESIZE) {
            console_lay_out(console);
        }
        if (key == INPUT_RESIZE || key == INPUT_HANGUP ||
            (!is_cramped(console) && (console->preferences.mouse || !is_from_mouse(key)))) {
            return key;
        }
    }
}

static void delay(void *context, int milliseconds)
{
    const struct console *console = context;
    keyboard_has_key(&console->keyboard, milliseconds);
}

static bool key_waiting(void *context)
{
    const struct console *console = context;
    return keyboard_has_key(&console->keyboard, 0);
}

static bool drop_keys(void *context)
{
    struct console *console = context;
    return keyboard_drop(&console->keyboard);
}

static bool same_preferences(const struct preferences *a, const struct preferences *b)
{
    return memcmp(a->panels, b->panels, sizeof a->panels) == 0 && a->more_messages == b->more_messages &&
           a->tall_status == b->tall_status && a->gauges == b->gauges && a->unadorned == b->unadorned &&
           a->mouse == b->mouse && a->shading == b->shading && a->palette == b->palette && a->backdrop == b->backdrop;
}

static bool prefer(void *context, const struct preferences *preferences)
{
    struct console *console = context;
    if (same_preferences(&console->preferences, preferences)) {
        return false;
    }
    console->preferences = *preferences;
    arrange(console);
    return true;
}

static struct spot pointed_at(void *context)
{
    const struct console *console = context;
    return canvas_spot(&console->canvas, console->keyboard.pointer);
}

struct port console_port(struct console *console)
{
    return (struct port){.context = console,
                         .shape = shape,
                         .read_key = read_key,
                         .delay = delay,
                         .prefer = prefer,
                         .key_waiting = key_waiting,
                         .drop_keys = drop_keys,
                         .pointed_at = pointed_at};
}
