/* Allocation that cannot fail, and small helpers that every file needs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))
#define NEVER_NULL __attribute__((returns_nonnull))
/* Stores an enum in as few bytes as its values need. */
#define COMPACT __attribute__((packed))

/* Zeroed memory, to be given to free(). These abort when memory runs out: the journal has the game. */
NEVER_NULL void *allocate(size_t count, size_t size);
NEVER_NULL void *reallocate(void *memory, size_t count, size_t size);
NEVER_NULL char *copy_string(const char *string);

/* Frees `*owner` and puts a copy of `string` there. An empty or null string leaves NULL. */
void replace_string(char **owner, const char *string);

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int lowest, int highest)
{
    return max(lowest, min(value, highest));
}

static inline int sign(int value)
{
    return (value > 0) - (value < 0);
}
