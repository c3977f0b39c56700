/* Reading what the tools' command lines have in common. Each function appends the cause if it fails. */
#pragma once

#include "base/text.h"

struct seed_range {
    uint64_t first, last;
};

/* `EACH_SEED(seed, range) { ... }`, which is safe at the largest seed too. */
#define EACH_SEED(name, range) \
    for (uint64_t name = (range).first, name##_more = 1; name##_more; name##_more = name++ != (range).last)

/* "7", or "1-200". */
bool read_seeds(const char *argument, struct seed_range *range, struct text *error);

/* A whole number from 1 to `most`, as the value of the option named. */
bool read_count(const char *option, const char *argument, int most, int *count, struct text *error);

/* Appends a file's contents, which must be text. */
bool read_text_file(const char *path, struct text *contents, struct text *error);
