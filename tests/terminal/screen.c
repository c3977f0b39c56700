/* Reading libvterm's screen. */
#include "tests/terminal/screen.h"

#include "base/columns.h"

#include <string.h>

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct screen *screen = context;
    if (property == VTERM_PROP_CURSORVISIBLE) {
        screen->cursor_hidden = !value->boolean;
    } else if (property == VTERM_PROP_ALTSCREEN) {
        screen->alternate = value->boolean;
    }
    return 1;
}

void screen_start(struct screen *screen, int width, int height)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    *screen = (struct screen){.terminal = vterm_new(height, width)};
    vterm_set_utf8(screen->terminal, true);
    screen->cells = vterm_obtain_screen(screen->terminal);
    vterm_screen_set_callbacks(screen->cells, &callbacks, screen);
    vterm_screen_enable_altscreen(screen->cells, true);
    vterm_screen_reset(screen->cells, true);
}

void screen_free(struct screen *screen)
{
    vterm_free(screen->terminal);
    text_free(&screen->text);
    text_free(&screen->picture);
}

void screen_feed(struct screen *screen, const char *bytes, size_t length)
{
    vterm_input_write(screen->terminal, bytes, length);
}

struct pos screen_cursor(const struct screen *screen)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(screen->terminal), &cursor);
    return pos_at(cursor.col, cursor.row);
}

VTermScreenCell screen_cell(const struct screen *screen, struct pos at)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(screen->cells, (VTermPos){.row = at.y, .col = at.x}, &cell);
    return cell;
}

static int color_number(VTermColor color)
{
    return VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color) ? -1 : color.indexed.idx;
}

uint32_t screen_rgb(VTermColor color, uint32_t usual)
{
    enum { CUBE = 16, GRAYS = 232, SIDE = 6 };
    static const uint32_t basic[CUBE] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                                         0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                                         0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    static const uint32_t steps[SIDE] = {0, 95, 135, 175, 215, 255};
    int number = color_number(color);
    if (number < CUBE) {
        return number < 0 ? usual : basic[number];
    }
    if (number >= GRAYS) {
        return (uint32_t)(8 + 10 * (number - GRAYS)) * 0x010101;
    }
    number -= CUBE;
    return steps[number / SIDE / SIDE] << 16 | steps[number / SIDE % SIDE] << 8 | steps[number % SIDE];
}

bool cell_is_plain(VTermScreenCell cell)
{
    bool inked = cell.chars[0] > ' ' && (color_number(cell.fg) >= 0 || cell.attrs.bold);
    return !inked && color_number(cell.bg) < 0 && !cell.attrs.reverse && !cell.attrs.underline;
}

/* With any accents. The second half of a wide character has none of its own. */
static void add_characters(VTermScreenCell cell, struct text *out)
{
    text_add(out, cell.chars[0] ? "" : " ");
    for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i] && cell.chars[0] != UINT32_MAX; i++) {
        text_add_utf8(out, cell.chars[i]);
    }
}

static void add_row(const struct screen *screen, int y, bool with_looks, struct text *out)
{
    int height = 0;
    int width = 0;
    vterm_get_size(screen->terminal, &height, &width);
    size_t end = out->length;
    for (int x = 0; x < width && y < height; x++) {
        VTermScreenCell cell = screen_cell(screen, pos_at(x, y));
        add_characters(cell, out);
        if (with_looks && !cell_is_plain(cell) && cell.chars[0] != UINT32_MAX) {
            text_format(out, "{%d,%d,%d%d%d}", color_number(cell.fg), color_number(cell.bg), cell.attrs.bold,
                        cell.attrs.reverse, cell.attrs.underline);
        }
        end = out->bytes[out->length - 1] == ' ' ? end : out->length;
    }
    text_truncate(out, end);
    text_add_char(out, '\n');
}

static int height_of(const struct screen *screen)
{
    int height = 0;
    vterm_get_size(screen->terminal, &height, NULL);
    return height;
}

const char *screen_rows(struct screen *screen, int first, int count)
{
    text_truncate(&screen->text, 0);
    for (int y = first; y < first + count; y++) {
        add_row(screen, y, false, &screen->text);
    }
    return text_string(&screen->text);
}

const char *screen_text(struct screen *screen)
{
    return screen_rows(screen, 0, height_of(screen));
}

const char *screen_stretch(struct screen *screen, struct pos from)
{
    int width = 0;
    size_t end = 0;
    vterm_get_size(screen->terminal, NULL, &width);
    text_truncate(&screen->text, 0);
    for (struct pos at = from; at.x < width && screen_cell(screen, at).chars[0] != U'│'; at.x++) {
        add_characters(screen_cell(screen, at), &screen->text);
        end = screen_cell(screen, at).chars[0] > ' ' ? screen->text.length : end;
    }
    text_truncate(&screen->text, end);
    return text_string(&screen->text);
}

struct pos screen_find(struct screen *screen, const char *text)
{
    for (int y = 0; y < height_of(screen); y++) {
        const char *row = screen_rows(screen, y, 1);
        const char *found = strstr(row, text);
        if (found) {
            return pos_at(columns_of(row) - columns_of(found), y);
        }
    }
    return pos_at(-1, -1);
}

const char *screen_picture(struct screen *screen)
{
    text_truncate(&screen->picture, 0);
    for (int y = 0; y < height_of(screen); y++) {
        add_row(screen, y, true, &screen->picture);
    }
    text_format(&screen->picture, "cursor at %d,%d\n", screen_cursor(screen).x, screen_cursor(screen).y);
    return screen->picture.bytes;
}
