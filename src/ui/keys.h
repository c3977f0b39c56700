/* The names of keys, and which of them mean directions. */
#pragma once

#include "base/text.h"
#include "port.h"

#define CONTROL(letter) ((letter)&0x1F)

/* A key that can be bound is an ASCII character, with or without META. */
enum { META = 0x80, BINDABLE_KEYS = 0x100, DELETE_KEY = 0x7F };

/* Reads "a", "^X", "M-x", "<space>" or a decimal code. Returns 0 if it names no key. */
int key_named(const char *name);
void add_key_name(struct text *out, int key);

static inline bool is_enter(int key)
{
    return key == '\n' || key == '\r';
}

static inline bool is_backspace(int key)
{
    return key == '\b' || key == DELETE_KEY;
}

static inline bool is_digit_key(int key)
{
    return key >= '0' && key <= '9';
}

static inline bool starts_count(int number_pad, int key)
{
    return number_pad > 0 ? key == 'n' : is_digit_key(key);
}

/* Whether the key is one of these characters. */
bool key_among(int key, const char *keys);

/* A count after one more digit or a backspace, never above LARGEST_COUNT. */
int count_after_key(int count, int key);

enum pace {
    PACE_STEP,
    PACE_RUN,    /* Shift: on until something is in the way or underfoot */
    PACE_RUSH,   /* `g`: stops beside things too */
    PACE_GO,     /* `G` or Ctrl: likewise, but passes forks */
    PACE_TRAVEL, /* this and the rest are errands */
    PACE_EXPLORE,
    PACE_REST
};

struct heading {
    enum direction direction; /* DIRECTION_NONE if the key does not move */
    enum pace pace;
};

static inline bool same_heading(struct heading a, struct heading b)
{
    return a.direction == b.direction && a.pace == b.pace;
}

/* These two know nothing of the player's bindings; see settings/bindings.h. */
struct heading key_heading(int number_pad, int key);
/* The key that steps toward a compass point. */
char step_key(int number_pad, enum direction direction);
