/* From a frame to rows of cells. */
#include "win/canvas.h"

#include "base/columns.h"

#include <string.h>

enum { BOX_SIDES = 2, LABEL_INDENT = 2 };

#define FRAME_PEN pen_of((struct ink){.color = TINT_FRAME})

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
        .framed = canvas->framed,
        .panel_columns = max(canvas->panels[PANEL_SIGHTS].width, canvas->panels[PANEL_PACK].width),
        .panel_rows = {canvas->panels[PANEL_SIGHTS].height, canvas->panels[PANEL_PACK].height},
    };
}

static int label_columns(const char *label)
{
    return label ? columns_of(label) : 0;
}

struct extent canvas_overlay_size(const struct canvas *canvas, const struct overlay *overlay)
{
    int sides = canvas->boxed ? BOX_SIDES : 0;
    int footer =
        label_columns(overlay->footer) + (overlay->hint ? columns_of(overlay->hint) + LABEL_MARGINS + sides : 0);
    int width = max(overlay->width, max(footer, label_columns(overlay->title)) + sides) + sides + 2;
    int height = overlay->count + (canvas->boxed ? BOX_SIDES : 1);
    return (struct extent){min(width, canvas->size.width), min(height, canvas->size.height)};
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

static void mark_stale(struct canvas *canvas, int first, int count)
{
    memset(canvas->stale + first, true, (size_t)clamp(count, 0, canvas->size.height - first));
}

static void mark_status_stale(struct canvas *canvas, const struct frame *frame)
{
    if (frame->turn_alone) {
        mark_stale(canvas, canvas->status.y + frame->turn_line, 1);
        return;
    }
    mark_stale(canvas, canvas->status.y, canvas->status.height);
    mark_stale(canvas, canvas->boxes[BOX_MAP].y, canvas->framed);
    mark_stale(canvas, canvas->boxes[BOX_STATUS].y, canvas->framed);
}

void canvas_advance(struct canvas *canvas, const struct frame *frame, struct pane overlay)
{
    struct pane overlay_before = canvas->overlay;
    canvas->overlay = overlay;
    canvas->overlay_text = frame->overlay ? overlay_text(canvas, frame->overlay) : overlay;
    bool hidden = frame->overlay && frame->overlay->whole_screen;
    memset(canvas->stale, !canvas->started || frame->repaint || hidden != canvas->hidden, (size_t)canvas->size.height);
    for (uint32_t rows = frame->changed_rows & ((1U << MAP_HEIGHT) - 1); rows; rows &= rows - 1) {
        canvas->stale[canvas->map.y + __builtin_ctz(rows)] = true;
    }
    if (frame->changed_parts & (PART_MESSAGES | PART_OVERLAY)) {
        mark_stale(canvas, canvas->messages.y, max(canvas->message_count, frame->message_count));
    }
    if (frame->changed_parts & PART_STATUS) {
        mark_status_stale(canvas, frame);
    }
    for (int panel = 0; panel < PANEL_COUNT; panel++) {
        if (frame->panels[panel].changed || frame->changed_parts & PART_OVERLAY) {
            mark_stale(canvas, canvas->boxes[BOX_PANELS + panel].y, canvas->boxes[BOX_PANELS + panel].height);
        }
    }
    if (frame->changed_parts & PART_OVERLAY) {
        mark_stale(canvas, overlay_before.y, overlay_before.height);
        mark_stale(canvas, overlay.y, overlay.height);
    }
    canvas->message_count = frame->message_count;
    canvas->hidden = hidden;
    canvas->started = true;
}

static struct writer label_writer(cell *row, struct pane box)
{
    return (struct writer){row, box.x + LABEL_INDENT, box.x + box.width - LABEL_INDENT};
}

/* Whether the top or the bottom of any box lies along a row. */
static bool is_ruled(const struct canvas *canvas, int y)
{
    for (int box = 0; box < BOX_COUNT; box++) {
        struct pane sides = canvas->boxes[box];
        if (pane_holds_row(sides, y) && (y == sides.y || y == sides.y + sides.height - 1)) {
            return true;
        }
    }
    return false;
}

static void draw_uprights(const struct canvas *canvas, int y, cell *row)
{
    for (int box = 0; box < BOX_COUNT; box++) {
        if (pane_holds_row(canvas->boxes[box], y)) {
            row_draw_uprights(row, canvas->boxes[box], FRAME_PEN);
        }
    }
}

static void draw_rule(const struct canvas *canvas, const struct frame *frame, int y, cell *row)
{
    const char *labels[BOX_COUNT][2] = {
        [BOX_MESSAGES] = {"Messages"},
        [BOX_MAP] = {frame->map_title},
        [BOX_STATUS] = {frame->status_title, frame->status_note},
    };
    uint8_t joins[MOST_WIDTH] = {0};
    for (int box = 0; box < BOX_COUNT; box++) {
        struct pane sides = canvas->boxes[box];
        sides.height = canvas->framed ? sides.height : min(sides.height, 1);
        row_trace_box(joins, sides, y);
    }
    row_draw_joins(row, joins, canvas->size.width, FRAME_PEN);
    for (int panel = 0; panel < PANEL_COUNT; panel++) {
        labels[BOX_PANELS + panel][0] = frame->panels[panel].title;
        labels[BOX_PANELS + panel][1] = frame->panels[panel].note;
    }
    for (int box = 0; box < BOX_COUNT; box++) {
        if (canvas->boxes[box].height > 0 && canvas->boxes[box].y == y) {
            row_label(label_writer(row, canvas->boxes[box]), labels[box][0], labels[box][1]);
        }
    }
}

static void draw_map(const struct tile *tiles, cell *row)
{
    for (int x = 0; x < MAP_COLUMNS; x++) {
        /* Most of a map is blank, as the row already is. */
        if (tiles[x].character) {
            row[x] = row_square(tiles[x]);
        }
    }
}

static void draw_lines(struct pane pane, const struct screen_line *lines, int count, int y, cell *row)
{
    if (pane_holds_row(pane, y) && y - pane.y < count) {
        row_write_line(writer_in(row, pane), &lines[y - pane.y]);
    }
}

static void draw_game(const struct canvas *canvas, const struct frame *frame, int y, cell *row)
{
    /* A menu with no box could not be told from the panels around it. */
    bool paneled = canvas->panels[PANEL_SIGHTS].height + canvas->panels[PANEL_PACK].height > 0 &&
                   (canvas->boxed || !frame->overlay);
    if ((canvas->framed || paneled) && is_ruled(canvas, y)) {
        draw_rule(canvas, frame, y, row);
    } else if (canvas->framed) {
        draw_uprights(canvas, y, row);
    }
    for (int panel = 0; paneled && panel < PANEL_COUNT; panel++) {
        draw_lines(canvas->panels[panel], frame->panels[panel].lines, frame->panels[panel].count, y, row);
    }
    int message = y - canvas->messages.y;
    if (message >= 0 && message < frame->message_count) {
        if (canvas->framed) {
            row_blank(writer_in(row, canvas->messages));
        }
        row_write_line(writer_in(row, canvas->messages), &frame->messages[message]);
    } else if (pane_holds_row(canvas->map, y)) {
        draw_map(frame->map[y - canvas->map.y] + 1, row + canvas->map.x);
    } else {
        draw_lines(canvas->status, frame->status, frame->status_count, y, row);
    }
}

static struct pos footer_start(const struct canvas *canvas)
{
    struct pane text = canvas->overlay_text;
    return pos_at(canvas->boxed ? canvas->overlay.x + LABEL_INDENT + 1 : text.x, text.y + text.height);
}

static void draw_footer(const struct canvas *canvas, const struct overlay *overlay, cell *row)
{
    struct writer writer = {row, footer_start(canvas).x, canvas->overlay_text.x + canvas->overlay_text.width};
    if (canvas->boxed) {
        row[writer.x - 1] = CELL_BLANK;
    }
    row_write(&writer, overlay->footer, 0);
    row_write(&writer, " ", 0);
    if (!canvas->boxed) {
        writer.end = min(writer.end, writer.x + label_columns(overlay->hint) + LABEL_MARGINS);
    }
    row_label(writer, NULL, overlay->hint);
}

static void draw_overlay(const struct canvas *canvas, const struct overlay *overlay, int y, cell *row)
{
    row_blank(writer_in(row, canvas->overlay));
    if (canvas->boxed) {
        uint8_t joins[MOST_WIDTH] = {0};
        row_trace_box(joins, canvas->overlay, y);
        row_draw_joins(row, joins, canvas->size.width, canvas->framed ? pen_of((struct ink){.color = TINT_TITLE}) : 0);
    }
    if (canvas->boxed && y == canvas->overlay.y) {
        row_label(label_writer(row, canvas->overlay), overlay->title, NULL);
    } else if (y == footer_start(canvas).y) {
        draw_footer(canvas, overlay, row);
    } else {
        draw_lines(canvas->overlay_text, overlay->lines, overlay->count, y, row);
    }
}

void canvas_row(const struct canvas *canvas, const struct frame *frame, int y, cell *row)
{
    if (!canvas->hidden) {
        draw_game(canvas, frame, y, row);
    }
    if (frame->overlay && pane_holds_row(canvas->overlay, y)) {
        draw_overlay(canvas, frame->overlay, y, row);
    }
}

struct pos canvas_cursor(const struct canvas *canvas, const struct frame *frame)
{
    if (frame->cursor == CURSOR_ON_FOCUS && frame->overlay) {
        return pos_at(canvas->overlay_text.x, canvas->overlay_text.y + frame->overlay->focus);
    }
    if (frame->cursor == CURSOR_IN_OVERLAY && frame->overlay) {
        return pos_at(footer_start(canvas).x + label_columns(frame->overlay->footer), footer_start(canvas).y);
    }
    if (frame->cursor == CURSOR_ON_MAP && on_map(frame->cursor_at)) {
        return pos_at(canvas->map.x + frame->cursor_at.x - 1, canvas->map.y + frame->cursor_at.y);
    }
    int last = frame->message_count - 1;
    return pos_at(canvas->messages.x + (last < 0 ? 0 : line_columns(&frame->messages[last])),
                  canvas->messages.y + max(last, 0));
}

static bool pane_holds(struct pane pane, struct pos at)
{
    return pane_holds_row(pane, at.y) && at.x >= pane.x && at.x < pane.x + pane.width;
}

struct spot canvas_spot(const struct canvas *canvas, struct pos at)
{
    if (pane_holds(canvas->overlay, at)) {
        return (struct spot){at.y == footer_start(canvas).y ? SPOT_FOOTER : SPOT_OVERLAY,
                             pos_at(at.x - canvas->overlay_text.x, at.y - canvas->overlay_text.y)};
    }
    const struct pane panes[] = {[SPOT_MESSAGES] = canvas->messages,
                                 [SPOT_MAP] = canvas->map,
                                 [SPOT_SIGHTS] = canvas->panels[PANEL_SIGHTS],
                                 [SPOT_PACK] = canvas->panels[PANEL_PACK]};
    for (int part = 0; part < COUNT_OF(panes) && !canvas->hidden; part++) {
        if (pane_holds(panes[part], at)) {
            return (struct spot){part, pos_at(at.x - panes[part].x + (part == SPOT_MAP), at.y - panes[part].y)};
        }
    }
    return (struct spot){.part = SPOT_NOTHING};
}
