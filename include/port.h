/* A window port draws frames and reads keys. What to draw, and what a key means, src/ui/ decides. */
#pragma once

#include "base/geometry.h"
#include "content/content.h"

/* Keys are bytes, and these. A byte of 128 or more is part of a UTF-8 character, or an Alt key. */
enum {
    INPUT_ESCAPE = 27,
    INPUT_UP = 0x100,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_RESIZE,     /* not a key: ask for the shape again, and draw */
    INPUT_HANGUP,     /* not a key: the player has gone, and every later read says so */
    INPUT_ALT = 0x200 /* added to a byte that came right after an Esc */
};

enum { STYLE_BOLD = 1, STYLE_INVERSE = 2, STYLE_UNDERLINE = 4 };

struct ink {
    enum color color;      /* COLOR_NONE for the terminal's own */
    enum color background; /* likewise */
    uint8_t style;
};

struct tile {
    uint32_t character; /* Unicode, one column wide; 0 is a blank */
    struct ink ink;
};

/* A run of clean UTF-8 in one ink. */
struct span {
    const char *text;
    struct ink ink;
};

/* It always fits the width that the port's shape gave. */
struct screen_line {
    const struct span *spans;
    int count;
};

/* One page of a menu or a text, laid over the map. */
struct overlay {
    const struct screen_line *lines;
    int count;
    int width;          /* of the widest line */
    const char *footer; /* "(end)", "(1 of 2)" or "--More--" */
    bool whole_screen;  /* nothing behind it should show */
};

enum cursor_place { CURSOR_ON_MAP, CURSOR_AFTER_MESSAGES, CURSOR_IN_OVERLAY };

/* Parts of a frame, as bits. */
enum { PART_MESSAGES = 1, PART_STATUS = 2, PART_OVERLAY = 4 };

/* The whole screen, as it should be now. */
struct frame {
    struct tile map[MAP_HEIGHT][MAP_WIDTH]; /* column 0 is not drawn */
    const struct screen_line *messages;     /* oldest first, with any prompt or --More-- */
    int message_count;                      /* beyond the shape's `message_rows`, lines cover the top of the map */
    const struct screen_line *status;
    int status_count;
    const struct overlay *overlay; /* or NULL */
    enum cursor_place cursor;
    struct pos cursor_at;
    /* All that may differ from the last frame shown; a port need look at nothing else. */
    uint32_t changed_rows;
    unsigned changed_parts;
    bool repaint; /* clear the screen and draw everything */
};

/* How much room the port has. */
struct shape {
    int message_columns, message_rows;
    int status_columns, status_rows;
    int overlay_columns, overlay_rows; /* without the footer */
    bool boxed_menus;                  /* rows read "a) text" and not "a - text" */
};

struct port {
    void *context;
    struct shape (*shape)(void *context);
    void (*show)(void *context, const struct frame *frame);
    /* Waits for a key. */
    int (*read_key)(void *context);
    /* Lets an animation be seen. */
    void (*delay)(void *context, int milliseconds);
    /* Gives the terminal back and stops the process, if that is allowed. Returns false if not. */
    bool (*suspend)(void *context);
    /* Gives the terminal back for good, and frees the port. */
    void (*close)(void *context);
};
