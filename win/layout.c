/* Sharing out the screen's rows and columns. */
#include "win/layout.h"

enum {
    LEAST_STATUS_ROWS = 2,
    GAUGED_STATUS_ROWS = 4,
    WANTED_MESSAGE_ROWS = 3, /* in a frame, these come before any other comfort */
    MOST_MESSAGE_ROWS = 14,
    FRAME_ROWS = 4,
    FRAME_COLUMNS = 2,
    PADDED_MAP_COLUMNS = MAP_COLUMNS + 2 * FRAME_COLUMNS,
    LEAST_PANEL_COLUMNS = 30,
    MOST_PANEL_COLUMNS = 66,
    LEAST_SIGHTS_ROWS = 8,
    LEAST_PACK_ROWS = 20, /* it shares its column only if it keeps these */
    LEAST_MAP_BESIDE_MENU = 10
};

static struct extent size_for(struct extent screen)
{
    return (struct extent){max(screen.width, LEAST_WIDTH), max(screen.height, LEAST_HEIGHT)};
}

/* The width of the panels' boxes, if they may have so many columns; or 0. */
static int panel_width(int room, const struct preferences *preferences)
{
    bool wanted = preferences->panels[PANEL_SIGHTS] || preferences->panels[PANEL_PACK];
    return wanted && room >= LEAST_PANEL_COLUMNS ? min(room, MOST_PANEL_COLUMNS) : 0;
}

static struct pane inside(struct pane box, int margin)
{
    return (struct pane){box.x + margin, box.y + 1, box.width - 2 * margin, box.height - 2};
}

/* Two panels part at the row `divide`, or as soon after it as leaves the upper one enough. */
static void add_panels(struct canvas *canvas, struct pane column, int divide, const struct preferences *preferences)
{
    int bottom = column.height - 1;
    divide = max(divide, LEAST_SIGHTS_ROWS + 1);
    if (!preferences->panels[PANEL_PACK]) {
        divide = bottom;
    } else if (!preferences->panels[PANEL_SIGHTS] || bottom - divide - 1 < LEAST_PACK_ROWS) {
        divide = 0;
    }
    const int tops[PANEL_COUNT + 1] = {0, divide, bottom};
    for (int panel = 0; panel < PANEL_COUNT && column.width > 0; panel++) {
        if (tops[panel] < tops[panel + 1]) {
            struct pane box = {column.x, tops[panel], column.width, tops[panel + 1] - tops[panel] + 1};
            canvas->boxes[BOX_PANELS + panel] = box;
            canvas->panels[panel] = inside(box, canvas->framed ? FRAME_COLUMNS : 1);
        }
    }
}

/* Terminals differ over what happens at the right margin, so the last column stays empty. */
static struct canvas unframed(struct extent size, int status_rows, int message_rows,
                              const struct preferences *preferences)
{
    int side = panel_width(size.width - 1 - (MAP_WIDTH + 1), preferences);
    int width = side ? MAP_COLUMNS : size.width - 1;
    struct canvas canvas = {
        .size = size,
        .messages = {0, 0, width, message_rows},
        .map = {0, message_rows, MAP_COLUMNS, MAP_HEIGHT},
        .status = {0, message_rows + MAP_HEIGHT, width, status_rows},
    };
    /* The last box has no lower side, so that may lie beyond the screen. */
    add_panels(&canvas, (struct pane){MAP_WIDTH + 1, 0, side, size.height + 1}, message_rows, preferences);
    return canvas;
}

struct canvas layout_plain(struct extent screen, const struct preferences *preferences)
{
    struct extent size = size_for(screen);
    int spare = size.height - MAP_HEIGHT - LEAST_STATUS_ROWS;
    int status_rows = LEAST_STATUS_ROWS + (preferences->tall_status && spare > 1);
    spare -= status_rows - LEAST_STATUS_ROWS;
    return unframed(size, status_rows, preferences->more_messages ? min(spare, MOST_MESSAGE_ROWS) : 1, preferences);
}

/* `spare` is what the messages and the status have beyond the least status. */
static int boxed_status_rows(int spare, bool framed, const struct preferences *preferences)
{
    if (framed && preferences->gauges && spare >= WANTED_MESSAGE_ROWS + GAUGED_STATUS_ROWS - LEAST_STATUS_ROWS) {
        return GAUGED_STATUS_ROWS;
    }
    return LEAST_STATUS_ROWS + (preferences->tall_status && spare > WANTED_MESSAGE_ROWS);
}

static struct canvas framed(struct extent size, int spare, const struct preferences *preferences)
{
    int status_rows = boxed_status_rows(spare, true, preferences);
    int message_rows = min(spare - (status_rows - LEAST_STATUS_ROWS), MOST_MESSAGE_ROWS);
    int side = panel_width(size.width - 1 - (PADDED_MAP_COLUMNS - 1), preferences);
    int width = size.width - 1 - max(side - 1, 0);
    int margin = width >= PADDED_MAP_COLUMNS ? FRAME_COLUMNS : 1;
    struct pane messages = {0, 0, width, message_rows + 2};
    struct pane status = {0, size.height - status_rows - 2, width, status_rows + 2};
    struct pane map = {0, message_rows + 1, width, status.y - message_rows};
    struct canvas canvas = {
        .size = size,
        .messages = inside(messages, margin),
        .map = {(width - MAP_COLUMNS) / 2, map.y + (map.height - MAP_HEIGHT) / 2, MAP_COLUMNS, MAP_HEIGHT},
        .status = inside(status, margin),
        .boxes = {messages, map, status},
        .framed = true,
    };
    add_panels(&canvas, (struct pane){width - 1, 0, side, size.height}, map.y, preferences);
    return canvas;
}

struct canvas layout_boxed(struct extent screen, const struct preferences *preferences)
{
    if (preferences->unadorned) {
        return layout_plain(screen, preferences);
    }
    struct extent size = size_for(screen);
    int spare = size.height - MAP_HEIGHT - LEAST_STATUS_ROWS;
    int status_rows = boxed_status_rows(spare, false, preferences);
    bool has_room = spare >= WANTED_MESSAGE_ROWS + FRAME_ROWS && size.width - 1 >= MAP_COLUMNS + FRAME_COLUMNS;
    struct canvas canvas =
        has_room ? framed(size, spare - FRAME_ROWS, preferences)
                 : unframed(size, status_rows, min(spare - (status_rows - LEAST_STATUS_ROWS), MOST_MESSAGE_ROWS),
                            preferences);
    canvas.size.width--;
    canvas.boxed = true;
    return canvas;
}

/* Beside the map if there is room, or else over as little of it as may be. A big one takes the screen. */
static struct pane place_bare(const struct canvas *canvas, const struct overlay *overlay, struct extent size)
{
    int x = min(canvas->size.width - size.width, MAP_WIDTH);
    if (overlay->whole_screen || x < LEAST_MAP_BESIDE_MENU) {
        x = 0;
    }
    return (struct pane){x, 0, canvas->size.width - x, size.height};
}

/* A page of its own is centered. A menu takes the place of the pack if it fits, or else keeps to the right of the map.
 */
static struct pane place_box(const struct canvas *canvas, const struct overlay *overlay, struct extent size)
{
    struct extent room = {canvas->size.width - size.width, canvas->size.height - size.height};
    if (overlay->whole_screen) {
        return (struct pane){room.width / 2, room.height / 2, size.width, size.height};
    }
    struct pane pack = canvas->boxes[BOX_PANELS + PANEL_PACK];
    if (size.width <= pack.width) {
        int height = max(size.height, canvas->size.height - pack.y);
        return (struct pane){pack.x, canvas->size.height - height, pack.width, height};
    }
    int below_messages = canvas->messages.y + canvas->messages.height + canvas->framed;
    int right = canvas->messages.x + canvas->messages.width;
    return (struct pane){clamp(right - size.width, 0, room.width), min(below_messages, room.height), size.width,
                         size.height};
}

struct pane layout_overlay(const struct canvas *canvas, const struct overlay *overlay)
{
    if (!overlay) {
        return (struct pane){0};
    }
    return (canvas->boxed ? place_box : place_bare)(canvas, overlay, canvas_overlay_size(canvas, overlay));
}
