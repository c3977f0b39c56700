/* Turns the terminal's bytes and events into the keys of port.h. */
#pragma once

#include <stdbool.h>

enum { KEYBOARD_BUFFER = 256 };

/* Starts as `{0}`. */
struct keyboard {
    unsigned char bytes[KEYBOARD_BUFFER];
    int length;
    bool filled; /* the last read ran out of room, perhaps in the middle of a sequence */
};

/* Waits for a key. Function keys that mean nothing to the game are dropped. */
int keyboard_read(struct keyboard *keyboard);
