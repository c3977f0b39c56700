/* Keys and escape sequences. */
#include "win/keyboard.h"

#include "port.h"
#include "win/terminal.h"

#include <string.h>

#include <curses.h>
#include <term.h>

enum { SEQUENCE_PATIENCE_MS = 50, NO_KEY = -1, DELETE = 0x7F };

/* A key and the bytes that made it. An unfinished one is what those bytes mean if no more follow. */
struct stroke {
    int key;
    int length;
    bool unfinished;
};

static struct stroke described_key(const struct keyboard *keyboard)
{
    const char *const sequences[] = {key_up, key_down, key_left, key_right, key_home, key_end, key_ppage, key_npage};
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        size_t length = sequences[i] ? strlen(sequences[i]) : 0;
        if (length > 1 && length <= (size_t)keyboard->length && memcmp(sequences[i], keyboard->bytes, length) == 0) {
            return (struct stroke){.key = INPUT_UP + i, .length = (int)length};
        }
    }
    return (struct stroke){.key = NO_KEY};
}

/* Terminfo describes keys as they are in keypad mode, which would take the digits off the number pad. */
static int ansi_key(int last, int number)
{
    static const struct {
        char last, number;
        int key;
    } keys[] = {
        {'A', 0, INPUT_UP},      {'B', 0, INPUT_DOWN},      {'C', 0, INPUT_RIGHT},
        {'D', 0, INPUT_LEFT},    {'H', 0, INPUT_HOME},      {'F', 0, INPUT_END},
        {'M', 0, '\r'},          {'~', 1, INPUT_HOME},      {'~', 4, INPUT_END},
        {'~', 5, INPUT_PAGE_UP}, {'~', 6, INPUT_PAGE_DOWN}, {'~', 7, INPUT_HOME},
        {'~', 8, INPUT_END},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].last == last && (last != '~' || keys[i].number == number)) {
            return keys[i].key;
        }
    }
    return NO_KEY;
}

/* Esc, `[` or `O`, any parameters, and a last byte that says what they are for. */
static struct stroke ansi_sequence(const struct keyboard *keyboard)
{
    const unsigned char *bytes = keyboard->bytes;
    bool console_function_key = keyboard->length > 2 && bytes[1] == '[' && bytes[2] == '[';
    int end = console_function_key ? 3 : 2;
    while (end < keyboard->length && bytes[end] >= '0' && bytes[end] < '@') {
        end++;
    }
    if (end == keyboard->length) {
        return (struct stroke){.key = end == 2 ? INPUT_ALT + bytes[1] : NO_KEY, .length = end, .unfinished = true};
    }
    if (bytes[end] < ' ' || console_function_key) {
        return (struct stroke){.key = NO_KEY, .length = end + console_function_key};
    }
    bool one_digit = end == 3 || (end > 3 && bytes[3] == ';');
    return (struct stroke){.key = ansi_key(bytes[end], one_digit ? bytes[2] - '0' : 0), .length = end + 1};
}

static struct stroke first_stroke(const struct keyboard *keyboard)
{
    const unsigned char *bytes = keyboard->bytes;
    if (bytes[0] != INPUT_ESCAPE) {
        return (struct stroke){.key = bytes[0], .length = 1};
    }
    /* A terminal sends each sequence in one piece, so an Esc that comes alone is the key itself. */
    if (keyboard->length == 1) {
        return (struct stroke){.key = INPUT_ESCAPE, .length = 1, .unfinished = keyboard->filled || terminal_is_slow()};
    }
    struct stroke described = described_key(keyboard);
    if (described.length > 0) {
        return described;
    }
    if (bytes[1] == '[' || bytes[1] == 'O') {
        return ansi_sequence(keyboard);
    }
    if (bytes[1] > ' ' && bytes[1] < DELETE) {
        return (struct stroke){.key = INPUT_ALT + bytes[1], .length = 2};
    }
    return (struct stroke){.key = INPUT_ESCAPE, .length = 1};
}

/* Takes a whole key off the buffer, or returns NO_KEY if more must be read first. */
static int take_key(struct keyboard *keyboard)
{
    while (keyboard->length > 0) {
        struct stroke stroke = first_stroke(keyboard);
        if (stroke.unfinished && keyboard->length < KEYBOARD_BUFFER && terminal_has_input(SEQUENCE_PATIENCE_MS)) {
            break;
        }
        keyboard->length -= stroke.length;
        memmove(keyboard->bytes, keyboard->bytes + stroke.length, (size_t)keyboard->length);
        if (stroke.key != NO_KEY) {
            return stroke.key;
        }
    }
    return NO_KEY;
}

int keyboard_read(struct keyboard *keyboard)
{
    static const int key_of_event[TERMINAL_EVENT_COUNT] = {
        [TERMINAL_QUIET] = NO_KEY,        [TERMINAL_HANGUP] = INPUT_HANGUP, [TERMINAL_DISTURBED] = INPUT_RESIZE,
        [TERMINAL_INTERRUPT] = 'C' - '@', [TERMINAL_STOP] = 'Z' - '@',
    };
    int key = terminal_hung_up() ? INPUT_HANGUP : NO_KEY;
    while (key == NO_KEY && (key = take_key(keyboard)) == NO_KEY) {
        key = key_of_event[terminal_read(keyboard->bytes, KEYBOARD_BUFFER, &keyboard->length)];
        keyboard->filled = keyboard->length == KEYBOARD_BUFFER;
    }
    return key;
}
