/* Tagged serialization of saved structs. doc/formats.md describes the bytes. */
#pragma once

#include "base/saved.h"

/* Appends the struct to `out`. The bytes carry every name that they use, and so stand alone. */
void tagged_write(struct text *out, const struct layout *layout, const void *record);

/*
 * Fills a zeroed struct from any bytes at all. Unknown fields are skipped. On failure it appends the
 * cause to `error`. Either way the caller ends with saved_release().
 */
bool tagged_read(const struct text *in, const struct layout *layout, void *record, struct text *error);

/* A value follows its tag in one of these forms, so that a reader can skip what it does not know. */
enum wire { WIRE_NUMBER, WIRE_BYTES, WIRE_NAME, WIRE_RECORD };

/* A tag is a token, shifted past the wire form. Names are numbered as they first appear. */
enum { WIRE_BITS = 2, TOKEN_END = 0, TOKEN_NEW_NAME = 1, TOKEN_FIRST_NAME = 2 };
