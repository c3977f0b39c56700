/* Tagged serialization of saved structs. doc/formats.md describes the bytes. */
#pragma once

#include "base/saved.h"

#include <string.h>

/* Appends the struct to `out`. The bytes begin with every name that they use, and it returns the length of that part.
 */
size_t tagged_write(struct text *out, const struct layout *layout, const void *record);

/*
 * Fills a zeroed struct from any bytes at all. Unknown fields are skipped. On failure it appends the
 * cause to `error`. Either way the caller ends with saved_release().
 */
bool tagged_read(const struct text *in, const struct layout *layout, void *record, struct text *error);

/* A value follows its tag in one of these forms, so that a reader can skip what it does not know. */
enum wire { WIRE_NUMBER, WIRE_BYTES, WIRE_NAME, WIRE_RECORD };

/* A tag is a token, shifted past the wire form. Names are listed in the order of their first use. */
enum { WIRE_BITS = 2 };
enum { TOKEN_END, TOKEN_REPEAT, TOKEN_NEXT_NAME, TOKEN_FIRST_NAME };

static inline bool is_all_zeros(const char *bytes, size_t length)
{
    static const char word[sizeof(uint64_t)];
    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        if (memcmp(bytes, word, sizeof word) != 0) {
            return false;
        }
    }
    while (length > 0 && bytes[length - 1] == 0) {
        length--;
    }
    return length == 0;
}
