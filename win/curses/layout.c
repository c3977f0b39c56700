/* The curses port's layout: spare rows go to messages, then to borders and a third status line. */
#include "win/curses/layout.h"

enum {
    BORDER_ROWS = 4,
    BORDER_COLUMNS = 2,
    LEAST_STATUS_ROWS = 2,
    WANTED_MESSAGE_ROWS = 3, /* these come before any other comfort */
    MOST_MESSAGE_ROWS = 12
};

struct canvas curses_layout(struct extent screen)
{
    struct extent size = canvas_size_for(screen);
    /* Terminals differ over what happens at the right margin, so the last column stays empty. */
    size.width--;
    int spare = size.height - MAP_HEIGHT - LEAST_STATUS_ROWS;
    bool bordered = spare >= WANTED_MESSAGE_ROWS + BORDER_ROWS && size.width >= MAP_COLUMNS + BORDER_COLUMNS;
    spare -= bordered ? BORDER_ROWS : 0;
    int status_rows = LEAST_STATUS_ROWS + (spare > WANTED_MESSAGE_ROWS);
    spare -= status_rows - LEAST_STATUS_ROWS;
    int message_rows = min(spare, MOST_MESSAGE_ROWS);
    spare -= message_rows;

    int edge = bordered;
    int margin = edge + (bordered && size.width >= MAP_COLUMNS + 2 * BORDER_COLUMNS);
    int text_width = size.width - 2 * margin;
    int map_left = bordered ? (size.width - MAP_COLUMNS) / 2 : 0;
    return (struct canvas){
        .size = size,
        .messages = {margin, edge, text_width, message_rows},
        .map = {map_left, 2 * edge + message_rows + spare / 2, MAP_COLUMNS, MAP_HEIGHT},
        .status = {margin, size.height - edge - status_rows, text_width, status_rows},
        .bordered = bordered,
        .boxed = true,
    };
}

/* A page of its own is centered. A menu keeps to the right, and below the messages if it can. */
struct pane curses_place_overlay(const struct canvas *canvas, const struct overlay *overlay)
{
    if (!overlay) {
        return (struct pane){0};
    }
    struct extent size = canvas_overlay_size(canvas, overlay);
    struct extent room = {canvas->size.width - size.width, canvas->size.height - size.height};
    if (overlay->whole_screen) {
        return (struct pane){room.width / 2, room.height / 2, size.width, size.height};
    }
    int below_messages = canvas->messages.y + canvas->messages.height + canvas->bordered;
    return (struct pane){max(room.width - canvas->messages.x, 0), min(below_messages, room.height), size.width,
                         size.height};
}
