/* The process's one terminal, as every port needs it: its size, its modes, and bytes in and out. */
#pragma once

#include "base/text.h"

/* The game needs the least size to start, and leaves unused whatever lies beyond the most. */
enum { LEAST_WIDTH = 80, LEAST_HEIGHT = 24, MOST_WIDTH = 400, MOST_HEIGHT = 200 };

struct extent {
    int width, height;
};

/* Loads its terminfo entry, and changes nothing. If it will not do for the game, this appends why. */
bool terminal_open(struct text *error);
/* Takes the standard input and output for mere streams, whatever they are. Reading, writing and events then work. */
bool terminal_open_plain(struct text *error);
struct extent terminal_size(void);

/* Appends a terminfo string, without its padding. NULL adds nothing. */
void terminal_add_control(struct text *out, const char *capability);
/* Appends a line of text in bold, if the terminal is open and has that. */
void terminal_add_bold(struct text *out, const char *line, size_t length);

/* Makes every byte a key, Ctrl+C, Ctrl+Z, Ctrl+S and Ctrl+Q included, and stops echo and translation. */
void terminal_take(void);
/* Has the terminal mark what is pasted and, if asked, report the mouse, as far as it can, until it is released. */
void terminal_report(bool mouse);
/* Puts the modes back as they were found. */
void terminal_release(void);
/* Also resets the colors, the cursor and the character set, and leaves the game's screen. Async-signal-safe. */
void terminal_restore(void);

/* Whether there is a shell with job control to go back to. */
bool terminal_may_suspend(void);
/* From now on there is none, and nothing that the terminal does can stop the process. */
void terminal_forbid_suspension(void);
/* Stops the process and the rest of its job, and returns when they are continued. */
void terminal_suspend(void);

enum terminal_event {
    TERMINAL_QUIET,
    TERMINAL_HANGUP,    /* it stays pending, and all later output is dropped */
    TERMINAL_DISTURBED, /* it was resized, or someone else has had it */
    TERMINAL_INTERRUPT,
    TERMINAL_STOP,
    TERMINAL_EVENT_COUNT
};

/* Ends the read that is waiting, or else the next one. Async-signal-safe. */
void terminal_raise(enum terminal_event event);
bool terminal_hung_up(void);

/* A summons has this called from within the read that is waiting, or else the next one, which then carries on. */
void terminal_answer_summons(void (*answer)(void *context), void *context);
/* Async-signal-safe. */
void terminal_summon(void);

/* Shows a prompt and waits for a key or a hangup, if there is a terminal. No port may be open, nor need one have been.
 */
void terminal_await_key(const char *prompt);

/* Waits for an event, or else for bytes: it adds them to the `*length` already in `buffer`. */
enum terminal_event terminal_read(unsigned char *buffer, int size, int *length);
/* Waits no longer than this for something to read, or for an event. */
bool terminal_has_input(int milliseconds);
/* Throws away the bytes that are waiting to be read, and says whether there were any. */
bool terminal_drop_input(void);
/* Whether the line is so slow that the bytes of one key arrive apart. */
bool terminal_is_slow(void);

/* Whether a few bytes could be written without waiting long. Async-signal-safe. */
bool terminal_takes_output(void);
void terminal_write(const struct text *bytes);
/* For a library that does its own writing. A hangup makes it fail rather than block. */
int terminal_output(void);
