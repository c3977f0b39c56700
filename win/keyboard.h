/* Turns the terminal's bytes and events into the keys of port.h. */
#pragma once

#include "base/geometry.h"

enum { KEYBOARD_BUFFER = 256 };

/* Starts as `{0}`. */
struct keyboard {
    unsigned char bytes[KEYBOARD_BUFFER];
    int length;
    bool filled;  /* the last read ran out of room, perhaps in the middle of a sequence */
    bool escaped; /* it ended in a lone Esc */
    enum { RUN_OF_KEYS, RUN_OF_PASTE, RUN_OF_STRING } run;
    int text_left;      /* bytes of the character that is being taken */
    struct pos pointer; /* on the screen, if the last key came from the mouse */
};

/* Waits for a key. Function keys that mean nothing to the game are dropped. */
int keyboard_read(struct keyboard *keyboard);
/* Waits no longer than this for a key or an event, and leaves it to be read. */
bool keyboard_has_key(const struct keyboard *keyboard, int milliseconds);
/* Forgets all that has been typed and not yet read. True if there was anything. */
bool keyboard_drop(struct keyboard *keyboard);
