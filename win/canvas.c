/* From a frame to rows of cells. */
#include "win/canvas.h"

#include "win/charset.h"

#include <string.h>

enum { BOX_SIDES = 2, FOOTER_INDENT = 2 };

/* The part of a row that is being written, from `x` up to `end`. */
struct writer {
    cell *row;
    int x, end;
};

static const struct ink border_ink = {.color = COLOR_BLUE};
static const struct ink box_ink = {.color = COLOR_CYAN};

struct extent canvas_size_for(struct extent screen)
{
    return (struct extent){max(screen.width, LEAST_WIDTH), max(screen.height, LEAST_HEIGHT)};
}

struct shape canvas_shape(const struct canvas *canvas)
{
    return (struct shape){
        .message_columns = canvas->messages.width,
        .message_rows = canvas->messages.height,
        .status_columns = canvas->status.width,
        .status_rows = canvas->status.height,
        .overlay_columns = canvas->size.width - (canvas->boxed ? BOX_SIDES : 1),
        .overlay_rows = canvas->size.height - (canvas->boxed ? BOX_SIDES : 1),
        .boxed_menus = canvas->boxed,
    };
}

static int text_width(const char *text)
{
    int width = 0;
    for (; text && *text; text++) {
        width += (*text & 0xC0) != 0x80;
    }
    return width;
}

static int line_width(const struct screen_line *line)
{
    int width = 0;
    for (int i = 0; i < line->count; i++) {
        width += text_width(line->spans[i].text);
    }
    return width;
}

struct extent canvas_overlay_size(const struct canvas *canvas, const struct overlay *overlay)
{
    int sides = canvas->boxed ? BOX_SIDES : 0;
    int width = max(overlay->width, text_width(overlay->footer) + sides) + sides + 2;
    int height = overlay->count + (canvas->boxed ? BOX_SIDES : 1);
    return (struct extent){min(width, canvas->size.width), min(height, canvas->size.height)};
}

static void mark_stale(struct canvas *canvas, int first, int count)
{
    memset(canvas->stale + first, true, (size_t)clamp(count, 0, canvas->size.height - first));
}

void canvas_advance(struct canvas *canvas, const struct frame *frame, struct pane overlay)
{
    struct pane overlay_before = canvas->overlay;
    canvas->overlay = overlay;
    bool hidden = frame->overlay && frame->overlay->whole_screen;
    memset(canvas->stale, !canvas->started || frame->repaint || hidden != canvas->hidden, (size_t)canvas->size.height);
    for (uint32_t rows = frame->changed_rows & ((1U << MAP_HEIGHT) - 1); rows; rows &= rows - 1) {
        canvas->stale[canvas->map.y + __builtin_ctz(rows)] = true;
    }
    if (frame->changed_parts & (PART_MESSAGES | PART_OVERLAY)) {
        mark_stale(canvas, canvas->messages.y, max(canvas->message_count, frame->message_count));
    }
    if (frame->changed_parts & PART_STATUS) {
        mark_stale(canvas, canvas->status.y, canvas->status.height);
    }
    if (frame->changed_parts & PART_OVERLAY) {
        mark_stale(canvas, overlay_before.y, overlay_before.height);
        mark_stale(canvas, overlay.y, overlay.height);
    }
    canvas->message_count = frame->message_count;
    canvas->hidden = hidden;
    canvas->started = true;
}

static void fill(cell *row, int x, int count, cell shown)
{
    for (int i = 0; i < count; i++) {
        row[x + i] = shown;
    }
}

/* A character that is not exactly one column wide would put the rest of its row out of step. */
static uint32_t fitting(uint32_t character)
{
    return character < 0x80 || charset_is_one_column(character) ? character : '?';
}

static void write_text(struct writer *writer, const char *text, cell pen)
{
    while (text && *text && writer->x < writer->end) {
        uint32_t character = (unsigned char)*text;
        text += character < 0x80 ? 1 : max(1, utf8_decode(text, &character));
        writer->row[writer->x++] = cell_of(fitting(character), pen);
    }
}

static void write_line(struct writer writer, const struct screen_line *line)
{
    for (int i = 0; i < line->count; i++) {
        write_text(&writer, line->spans[i].text, pen_of(line->spans[i].ink));
    }
}

static struct writer writer_in(cell *row, struct pane pane)
{
    return (struct writer){row, pane.x, pane.x + pane.width};
}

/* One row of a box: `kind` is its left end, its middle and its right end. */
static void draw_box_row(cell *row, struct pane pane, const uint_least16_t *kind, struct ink ink)
{
    fill(row, pane.x, pane.width, cell_of(kind[1], pen_of(ink)));
    row[pane.x] = cell_of(kind[0], pen_of(ink));
    row[pane.x + pane.width - 1] = cell_of(kind[2], pen_of(ink));
}

static const uint_least16_t *box_row_kind(struct pane pane, int y)
{
    if (y == pane.y) {
        return u"┌─┐";
    }
    return y == pane.y + pane.height - 1 ? u"└─┘" : u"│ │";
}

static void draw_border(const struct canvas *canvas, int y, cell *row)
{
    struct pane all = {0, 0, canvas->size.width, canvas->size.height};
    bool divides = y == canvas->messages.y + canvas->messages.height || y == canvas->status.y - 1;
    draw_box_row(row, all, divides ? u"├─┤" : box_row_kind(all, y), border_ink);
}

static void draw_map(const struct tile *tiles, cell *row)
{
    for (int x = 0; x < MAP_COLUMNS; x++) {
        /* Most of a map is blank, as the row already is. */
        if (tiles[x].character || tiles[x].ink.background || tiles[x].ink.style) {
            row[x] = cell_of(fitting(tiles[x].character), pen_of(tiles[x].ink));
        }
    }
}

static bool holds_row(struct pane pane, int y)
{
    return y >= pane.y && y < pane.y + pane.height;
}

static void draw_game(const struct canvas *canvas, const struct frame *frame, int y, cell *row)
{
    if (canvas->bordered) {
        draw_border(canvas, y, row);
    }
    int message = y - canvas->messages.y;
    if (message >= 0 && message < frame->message_count) {
        fill(row, canvas->messages.x, canvas->bordered ? canvas->messages.width : 0, CELL_BLANK);
        write_line(writer_in(row, canvas->messages), &frame->messages[message]);
    } else if (holds_row(canvas->map, y)) {
        draw_map(frame->map[y - canvas->map.y] + 1, row + canvas->map.x);
    } else if (holds_row(canvas->status, y) && y - canvas->status.y < frame->status_count) {
        write_line(writer_in(row, canvas->status), &frame->status[y - canvas->status.y]);
    }
}

/* Where an overlay's lines go. They keep a margin unless the screen is too narrow, or is all theirs. */
static struct pane overlay_text(const struct canvas *canvas, const struct overlay *overlay)
{
    struct pane pane = canvas->overlay;
    if (!canvas->boxed) {
        int margin = pane.x > 0;
        return (struct pane){pane.x + margin, pane.y, pane.width - margin, pane.height - 1};
    }
    int margin = pane.width - BOX_SIDES >= overlay->width + 2 ? 2 : 1;
    return (struct pane){pane.x + margin, pane.y + 1, pane.width - 2 * margin, pane.height - BOX_SIDES};
}

static struct pos footer_start(const struct canvas *canvas, const struct overlay *overlay)
{
    struct pane text = overlay_text(canvas, overlay);
    return pos_at(canvas->boxed ? canvas->overlay.x + FOOTER_INDENT : text.x, text.y + text.height);
}

static void draw_overlay(const struct canvas *canvas, const struct overlay *overlay, int y, cell *row)
{
    if (canvas->boxed) {
        draw_box_row(row, canvas->overlay, box_row_kind(canvas->overlay, y), box_ink);
    } else {
        fill(row, canvas->overlay.x, canvas->overlay.width, CELL_BLANK);
    }
    struct pane text = overlay_text(canvas, overlay);
    struct pos footer = footer_start(canvas, overlay);
    if (y == footer.y) {
        write_text(&(struct writer){row, footer.x, text.x + text.width}, overlay->footer, 0);
    } else if (holds_row(text, y) && y - text.y < overlay->count) {
        write_line(writer_in(row, text), &overlay->lines[y - text.y]);
    }
}

void canvas_row(const struct canvas *canvas, const struct frame *frame, int y, cell *row)
{
    fill(row, 0, canvas->size.width, CELL_BLANK);
    if (!canvas->hidden) {
        draw_game(canvas, frame, y, row);
    }
    if (frame->overlay && holds_row(canvas->overlay, y)) {
        draw_overlay(canvas, frame->overlay, y, row);
    }
}

struct pos canvas_cursor(const struct canvas *canvas, const struct frame *frame)
{
    if (frame->cursor == CURSOR_IN_OVERLAY && frame->overlay) {
        struct pos footer = footer_start(canvas, frame->overlay);
        return pos_at(footer.x + text_width(frame->overlay->footer), footer.y);
    }
    if (frame->cursor == CURSOR_ON_MAP && on_map(frame->cursor_at)) {
        return pos_at(canvas->map.x + frame->cursor_at.x - 1, canvas->map.y + frame->cursor_at.y);
    }
    int last = frame->message_count - 1;
    return pos_at(canvas->messages.x + (last < 0 ? 0 : line_width(&frame->messages[last])),
                  canvas->messages.y + max(last, 0));
}
