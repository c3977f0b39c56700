/* A window port draws frames and reads keys. What to draw, and what a key means, src/ui/ decides. */
#pragma once

#include "client.h"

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
    INPUT_CLICK, /* these four come from the mouse, and the port's `pointed_at` says where it was */
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_RESIZE,      /* not a key: ask for the shape again, and draw */
    INPUT_REPLY,       /* not a key: a program has filled in the command or the answer that it was asked for */
    INPUT_HANGUP,      /* not a key: the player has gone, and every later read says so */
    INPUT_ALT = 0x200, /* added to a byte that came right after an Esc */
    INPUT_TEXT = 0x400 /* added to a byte that can only be text: it was pasted, or is part of a UTF-8 character */
};

enum { STYLE_BOLD = 1, STYLE_INVERSE = 2, STYLE_UNDERLINE = 4 };

/* Further colors, which say what a thing is for and leave its hue to the palette. */
#define TINT_FRAME ((enum color)COLOR_COUNT)
#define TINT_TITLE ((enum color)(COLOR_COUNT + 1))
#define TINT_FAINT ((enum color)(COLOR_COUNT + 2))  /* text that matters less */
#define TINT_STONE ((enum color)(COLOR_COUNT + 3))  /* a wall in sight */
#define TINT_LIGHT ((enum color)(COLOR_COUNT + 4))  /* ground in sight */
#define TINT_MEMORY ((enum color)(COLOR_COUNT + 5)) /* a wall or a corridor out of sight */
enum { INK_COLORS = COLOR_COUNT + 6 };

struct ink {
    enum color color;      /* COLOR_NONE for the terminal's own */
    enum color background; /* likewise */
    uint8_t style;
};

struct tile {
    uint32_t character; /* Unicode, one column wide; 0 is a blank, whatever its ink */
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
    const char *title;  /* for the upper side of its box, or NULL */
    const char *hint;   /* for the end of the footer's row, if there is room; or NULL */
    int focus;          /* the line for CURSOR_ON_FOCUS */
};

enum panel_kind { PANEL_SIGHTS, PANEL_PACK, PANEL_COUNT };

/* A list beside the map. */
struct panel {
    const struct screen_line *lines;
    int count;
    const char *title, *note;
    bool changed; /* since the last frame shown */
};

enum cursor_place { CURSOR_ON_MAP, CURSOR_AFTER_MESSAGES, CURSOR_IN_OVERLAY, CURSOR_ON_FOCUS };

/* Parts of a frame, as bits. */
enum { PART_MESSAGES = 1, PART_STATUS = 2, PART_OVERLAY = 4, PART_PANELS = 8 };

/* The whole screen, as it should be now. */
struct frame {
    struct tile map[MAP_HEIGHT][MAP_WIDTH]; /* column 0 is not drawn */
    const struct screen_line *messages;     /* oldest first, with any prompt or --More-- */
    int message_count;                      /* beyond the shape's `message_rows`, lines cover the top of the map */
    const struct screen_line *status;
    int status_count;
    const struct overlay *overlay; /* or NULL */
    struct panel panels[PANEL_COUNT];
    const char *map_title, *status_title, *status_note; /* for a framed screen, or NULL; they go with PART_STATUS */
    enum cursor_place cursor;
    struct pos cursor_at;
    /* All that may differ from the last frame shown; a port need look at nothing else. */
    uint32_t changed_rows;
    unsigned changed_parts;
    bool turn_alone; /* PART_STATUS stands only for the turn, */
    int turn_line;   /* which is on this line of the status */
    bool new_more;   /* the --More-- is not the last frame's, though its line may read the same */
    bool repaint;    /* clear the screen and draw everything */
};

enum palette {
    PALETTE_NORMAL, /* the rich one for shading on a framed screen, and otherwise the terminal's own */
    PALETTE_RICH,
    PALETTE_DEUTERANOPIA,
    PALETTE_PROTANOPIA,
    PALETTE_TRITANOPIA,
    PALETTE_CONTRAST,
    PALETTE_MONO
};

enum backdrop { BACKDROP_UNKNOWN, BACKDROP_DARK, BACKDROP_LIGHT };

/* What the player would like of a port, if it has the room and the means. */
struct preferences {
    bool panels[PANEL_COUNT];
    bool more_messages; /* spare rows go to messages */
    bool tall_status;   /* and to a third line of status, */
    bool gauges;        /* or a fourth, on a framed screen */
    bool unadorned;     /* no frames, no boxes, and one row of messages */
    bool mouse;
    bool shading; /* the map shows what is in sight, if the palette is rich */
    enum palette palette;
    enum backdrop backdrop;
};

/* How much room the port has. */
struct shape {
    int message_columns, message_rows;
    int status_columns, status_rows;
    int overlay_columns, overlay_rows; /* without the footer */
    bool boxed_menus;                  /* rows read "a) text" and not "a - text" */
    bool framed;                       /* lines run around the parts, and carry their titles */
    bool rich;                         /* each tint has a hue of its own */
    bool colorless;
    int panel_columns, panel_rows[PANEL_COUNT]; /* no rows for one that is not shown */
};

/* What the mouse was on. */
struct spot {
    enum { SPOT_NOTHING, SPOT_MESSAGES, SPOT_MAP, SPOT_OVERLAY, SPOT_FOOTER, SPOT_SIGHTS, SPOT_PACK } part;
    struct pos at; /* a square of the map, or else a column and a line of the part */
};

struct listed_row {
    const char *text;
    char key; /* 0 unless it can be chosen on this page */
    bool heading, selected;
};

/* Why a key is wanted. */
struct wait {
    const struct game *game; /* NULL outside one */
    const struct frame *frame;
    /* What the engine is waiting for, if anything: the first of these, or the other two. */
    struct command *command;
    const struct question *question;
    struct answer *answer;
    bool may_explore; /* otherwise COMMAND_EXPLORE_MODE must not be given */
    /* What the interface has open, on the way to that or for ends of its own. */
    const char *prompt;            /* may be empty */
    const struct listed_row *rows; /* of a menu, or NULL */
    int row_count;
    const char *title; /* or NULL */
    bool several;      /* any number of rows may be chosen */
};

/* A port that a program reads takes messages and pages whole, and is never held up by them. */
struct program {
    void (*message)(void *context, const char *message);
    void (*page)(void *context, const char *page);
    /* In place of `read_key`. */
    int (*await)(void *context, const struct wait *wait);
};

struct port {
    void *context;
    struct shape (*shape)(void *context);
    void (*show)(void *context, const struct frame *frame);
    /* Waits for a key. */
    int (*read_key)(void *context);
    /* Lets an animation be seen, unless a key comes first. */
    void (*delay)(void *context, int milliseconds);
    /* Gives the terminal back and stops the process, if that is allowed. Returns false if not. */
    bool (*suspend)(void *context);
    /* Gives the terminal back for good, and frees the port. */
    void (*close)(void *context);

    /* The rest may be null. */

    /* Lays the screen out anew, and returns true if that calls for a repaint. */
    bool (*prefer)(void *context, const struct preferences *preferences);
    /* Whether `read_key` has something to read. */
    bool (*key_waiting)(void *context);
    struct spot (*pointed_at)(void *context);
    /* Throws away the keys that are waiting, and says whether there were any. */
    bool (*drop_keys)(void *context);
    const struct program *program;
};
