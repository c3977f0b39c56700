/* The names of keys, and which of them mean directions. */
#include "ui/keys.h"

#include "client.h"

#include <bsd/stdlib.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    int key;
} spelled_keys[] = {
    {"<space>", ' '}, {"<enter>", '\r'}, {"<esc>", INPUT_ESCAPE}, {"<tab>", '\t'}, {"<del>", DELETE_KEY},
};

static int plain_key_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(spelled_keys); i++) {
        if (strcasecmp(name, spelled_keys[i].name) == 0) {
            return spelled_keys[i].key;
        }
    }
    size_t length = strlen(name);
    bool controlled = (length == 2 && name[0] == '^') || (length == 3 && strncasecmp(name, "C-", 2) == 0);
    if ((length != 1 && !controlled) || !isascii(name[length - 1])) {
        return 0;
    }
    return controlled ? CONTROL(name[length - 1]) : name[0];
}

int key_named(const char *name)
{
    if (strncasecmp(name, "M-", 2) == 0) {
        int key = plain_key_named(name + 2);
        return key ? key | META : 0;
    }
    int key = plain_key_named(name);
    return key ? key : (int)strtonum(name, 1, BINDABLE_KEYS - 1, NULL);
}

void add_key_name(struct text *out, int key)
{
    if (key & META) {
        text_add(out, "M-");
    }
    key &= META - 1;
    for (int i = 0; i < COUNT_OF(spelled_keys); i++) {
        if (key == spelled_keys[i].key) {
            text_add(out, spelled_keys[i].name);
            return;
        }
    }
    if (key < ' ') {
        text_add_char(out, '^');
        key += '@';
    }
    text_add_char(out, (char)key);
}

bool key_among(int key, const char *keys)
{
    return key > 0 && key < META && strchr(keys, key);
}

int count_after_key(int count, int key)
{
    return is_backspace(key) ? count / 10 : min(count * 10 + key - '0', LARGEST_COUNT);
}

char step_key(int number_pad, enum direction direction)
{
    /* Clockwise from north, for each number_pad from -1. */
    static const char layouts[][COMPASS_POINTS + 1] = {"kulnjbhz", "kulnjbhy", "89632147",
                                                       "89632147", "23698741", "23698741"};
    return layouts[number_pad + 1][direction - NORTH];
}

struct heading key_heading(int number_pad, int key)
{
    static const int arrows[COMPASS_POINTS] = {INPUT_UP,   INPUT_PAGE_UP, INPUT_RIGHT, INPUT_PAGE_DOWN,
                                               INPUT_DOWN, INPUT_END,     INPUT_LEFT,  INPUT_HOME};
    bool letters = number_pad <= 0;
    EACH_COMPASS_POINT (direction) {
        int step = (unsigned char)step_key(number_pad, direction);
        if (key == step || key == arrows[direction - NORTH]) {
            return (struct heading){direction, PACE_STEP};
        }
        if (key == (letters ? toupper(step) : step | META)) {
            return (struct heading){direction, PACE_RUN};
        }
        if (letters && key == CONTROL(step)) {
            return (struct heading){direction, PACE_GO};
        }
    }
    return (struct heading){DIRECTION_NONE, PACE_STEP};
}
