/* Keys and escape sequences. */
#include "win/keyboard.h"

#include "port.h"
#include "win/terminal.h"

#include <string.h>

#include <curses.h>
#include <term.h>

enum { SEQUENCE_PATIENCE_MS = 50, PASTE_PATIENCE_MS = 2000, DELETE = 0x7F, PASTE_START = 200, PASTE_END = 201 };

/* Strokes that are no keys. */
enum { NO_KEY = -1, PASTE_BEGINS = -2, PASTE_ENDS = -3, STRING_BEGINS = -4 };

/* A key and the bytes that made it. An unfinished one is what those bytes mean if no more follow. */
struct stroke {
    int key;
    int length;
    bool unfinished;
    struct pos pointer;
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
        char last;
        int number, key;
    } keys[] = {
        {'A', 0, INPUT_UP},
        {'B', 0, INPUT_DOWN},
        {'C', 0, INPUT_RIGHT},
        {'D', 0, INPUT_LEFT},
        {'H', 0, INPUT_HOME},
        {'F', 0, INPUT_END},
        {'M', 0, '\r'},
        {'~', 1, INPUT_HOME},
        {'~', 4, INPUT_END},
        {'~', 5, INPUT_PAGE_UP},
        {'~', 6, INPUT_PAGE_DOWN},
        {'~', 7, INPUT_HOME},
        {'~', 8, INPUT_END},
        {'~', PASTE_START, PASTE_BEGINS},
        {'~', PASTE_END, PASTE_ENDS},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].last == last && (last != '~' || keys[i].number == number)) {
            return keys[i].key;
        }
    }
    return NO_KEY;
}

/* Only a press counts. Positions come counted from 1. */
static struct stroke mouse_stroke(int button, int x, int y, int length)
{
    enum { MODIFIERS = 4 | 8 | 16, WHEEL = 64 };
    button &= ~MODIFIERS;
    int key = button == 0 ? INPUT_CLICK : button == 2 ? INPUT_RIGHT_CLICK : NO_KEY;
    key = button == WHEEL || button == WHEEL + 1 ? INPUT_WHEEL_UP + button - WHEEL : key;
    return (struct stroke){
        .key = key, .length = length, .pointer = pos_at(min(x, MOST_WIDTH) - 1, min(y, MOST_HEIGHT) - 1)};
}

/* The older form of a report: three bytes, each a number above a blank. */
static struct stroke old_mouse_stroke(const struct keyboard *keyboard)
{
    enum { LENGTH = 6 };
    const unsigned char *bytes = keyboard->bytes;
    if (keyboard->length < LENGTH) {
        return (struct stroke){.key = NO_KEY, .length = keyboard->length, .unfinished = true};
    }
    return mouse_stroke(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', LENGTH);
}

/* Reads the numbers of a sequence, and returns where its last byte is or should be. */
static int read_parameters(const struct keyboard *keyboard, int *numbers, int room)
{
    enum { LARGEST = 9999 };
    const unsigned char *bytes = keyboard->bytes;
    int end = 2;
    for (int i = 0; end < keyboard->length && bytes[end] >= ' ' && bytes[end] < '@'; end++) {
        /* rxvt ends a shifted key with what elsewhere would come before the end. */
        if (bytes[end] == '$' && i == 0 && bytes[2] != '?') {
            break;
        }
        i += bytes[end] == ';';
        if (i < room && bytes[end] >= '0' && bytes[end] <= '9') {
            numbers[i] = min(numbers[i] * 10 + bytes[end] - '0', LARGEST);
        }
    }
    return end;
}

/* Esc, `[` or `O`, any parameters, and a last byte that says what they are for. */
static struct stroke ansi_sequence(const struct keyboard *keyboard)
{
    const unsigned char *bytes = keyboard->bytes;
    int numbers[3] = {0};
    bool bracket = keyboard->length > 2 && bytes[1] == '[';
    if (bracket && bytes[2] == 'M') {
        return old_mouse_stroke(keyboard);
    }
    bool console_function_key = bracket && bytes[2] == '[';
    int end = console_function_key ? 3 : read_parameters(keyboard, numbers, COUNT_OF(numbers));
    if (end == keyboard->length) {
        return (struct stroke){.key = end == 2 ? INPUT_ALT + bytes[1] : NO_KEY, .length = end, .unfinished = true};
    }
    if (bytes[end] < ' ' || console_function_key) {
        return (struct stroke){.key = NO_KEY, .length = end + console_function_key};
    }
    if (bytes[2] == '<' && bytes[end] == 'M') {
        return mouse_stroke(numbers[0], numbers[1], numbers[2], end + 1);
    }
    /* A key's first number, if it ends in a letter, is 1. */
    bool is_key = (bytes[2] < '<' || end == 2) && (bytes[end] == '~' || numbers[0] <= 1);
    return (struct stroke){.key = is_key ? ansi_key(bytes[end], numbers[0]) : NO_KEY, .length = end + 1};
}

/* Each byte of a whole character is text. One that stands alone is how some terminals send Alt. */
static struct stroke high_byte(struct keyboard *keyboard)
{
    char character[sizeof(uint32_t) + 1] = "";
    uint32_t decoded = 0;
    memcpy(character, keyboard->bytes, (size_t)min(keyboard->length, (int)sizeof character - 1));
    keyboard->text_left = max(keyboard->text_left, utf8_decode(character, &decoded));
    bool text = keyboard->text_left > 0;
    keyboard->text_left -= text;
    return (struct stroke){.key = keyboard->bytes[0] + (text ? INPUT_TEXT : 0), .length = 1};
}

static struct stroke first_stroke(struct keyboard *keyboard)
{
    const unsigned char *bytes = keyboard->bytes;
    if (bytes[0] != INPUT_ESCAPE) {
        return bytes[0] > DELETE ? high_byte(keyboard) : (struct stroke){.key = bytes[0], .length = 1};
    }
    /* A terminal sends each sequence in one piece, so an Esc that comes alone is the key itself. */
    if (keyboard->length == 1) {
        bool may_go_on = keyboard->filled || keyboard->run || terminal_is_slow();
        return (struct stroke){.key = INPUT_ESCAPE, .length = 1, .unfinished = may_go_on};
    }
    struct stroke described = described_key(keyboard);
    if (described.length > 0) {
        return described;
    }
    if (bytes[1] == '[' || bytes[1] == 'O') {
        return ansi_sequence(keyboard);
    }
    if (keyboard->length > 2 && bytes[1] && strchr("]P_^", bytes[1])) {
        return (struct stroke){.key = STRING_BEGINS, .length = 2};
    }
    if (bytes[1] > ' ' && bytes[1] < DELETE) {
        return (struct stroke){.key = INPUT_ALT + bytes[1], .length = 2};
    }
    return (struct stroke){.key = INPUT_ESCAPE, .length = 1};
}

/* What a stroke comes to, given that it may lie within a paste or a terminal's string. */
static int key_in_run(struct keyboard *keyboard, int key)
{
    if (keyboard->run == RUN_OF_STRING) {
        keyboard->run = key == '\a' || key == INPUT_ALT + '\\' ? RUN_OF_KEYS : RUN_OF_STRING;
        return NO_KEY;
    }
    if (key == PASTE_BEGINS || key == PASTE_ENDS) {
        keyboard->run = key == PASTE_BEGINS ? RUN_OF_PASTE : RUN_OF_KEYS;
        return NO_KEY;
    }
    if (keyboard->run == RUN_OF_PASTE) {
        int byte = key == '\t' || key == '\r' || key == '\n' ? ' ' : key & ~INPUT_TEXT;
        return byte >= ' ' && byte < INPUT_UP && byte != DELETE ? INPUT_TEXT + byte : NO_KEY;
    }
    keyboard->run = key == STRING_BEGINS ? RUN_OF_STRING : RUN_OF_KEYS;
    return max(key, NO_KEY);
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
        keyboard->pointer = stroke.pointer;
        int key = key_in_run(keyboard, stroke.key);
        if (key != NO_KEY) {
            keyboard->escaped = key == INPUT_ESCAPE && keyboard->length == 0;
            return key;
        }
    }
    return NO_KEY;
}

/* A network may part a sequence from its Esc, which has then been obeyed. The rest must not pass for typing. */
static void drop_severed_sequence(struct keyboard *keyboard)
{
    int last = keyboard->length - 1;
    const unsigned char *bytes = keyboard->bytes;
    bool severed = keyboard->escaped && last > 0 && (bytes[0] == '[' || (bytes[0] == 'O' && bytes[last] < 'a'));
    for (int i = 1; i < last; i++) {
        severed &= bytes[i] >= '0' && bytes[i] < '@';
    }
    if (severed && bytes[last] >= '@') {
        keyboard->length = 0;
    }
    keyboard->escaped = false;
}

bool keyboard_has_key(const struct keyboard *keyboard, int milliseconds)
{
    return keyboard->length > 0 || terminal_has_input(milliseconds);
}

int keyboard_read(struct keyboard *keyboard)
{
    static const int key_of_event[TERMINAL_EVENT_COUNT] = {
        [TERMINAL_QUIET] = NO_KEY,        [TERMINAL_HANGUP] = INPUT_HANGUP, [TERMINAL_DISTURBED] = INPUT_RESIZE,
        [TERMINAL_INTERRUPT] = 'C' - '@', [TERMINAL_STOP] = 'Z' - '@',
    };
    int key = terminal_hung_up() ? INPUT_HANGUP : NO_KEY;
    while (key == NO_KEY && (key = take_key(keyboard)) == NO_KEY) {
        /* The end of a run may have been lost, and must not take every later key with it. */
        if (keyboard->run &&
            !terminal_has_input(keyboard->run == RUN_OF_PASTE ? PASTE_PATIENCE_MS : SEQUENCE_PATIENCE_MS)) {
            keyboard->run = RUN_OF_KEYS;
        }
        key = key_of_event[terminal_read(keyboard->bytes, KEYBOARD_BUFFER, &keyboard->length)];
        keyboard->filled = keyboard->length == KEYBOARD_BUFFER;
        drop_severed_sequence(keyboard);
    }
    return key;
}

bool keyboard_drop(struct keyboard *keyboard)
{
    bool buffered = keyboard->length > 0;
    *keyboard = (struct keyboard){.run = keyboard->run};
    return terminal_drop_input() || buffered;
}
