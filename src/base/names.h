/* The names behind the values of an enum. */
#pragma once

#include "base/memory.h"

/* Points into a table whose rows start with a name. Row 0 is always "none". */
struct names {
    const char *noun; /* what they are names of, for messages */
    const char *rows;
    uint32_t row_size;
    int count;
    const uint16_t *sorted; /* the values in the order of strcmp(), if it is worth it; or NULL */
};

static inline const char *name_of(const struct names *names, int value)
{
    return names->rows + (size_t)value * names->row_size;
}

/* The value with this name, whatever its case, or 0. An exact match is preferred. */
int names_find(const struct names *names, const char *name);
