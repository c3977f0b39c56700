/* Measuring, shortening and wrapping text by the columns that it takes on a terminal. */
#pragma once

#include "base/text.h"

/* 0 for an accent that joins the character before it, 2 for a wide one, and otherwise 1. */
int character_columns(uint32_t character);
/* Of clean UTF-8. */
int columns_of(const char *string);

/* The length of the longest front part of the bytes that fits in `room` columns. Its width is added to `*columns`. */
size_t bytes_fitting(const char *bytes, size_t length, int room, int *columns);
/* Appends the string or, if it needs more columns, as much as fits with dots after it. */
void add_shortened(struct text *out, const char *string, int columns);
/* How many bytes from the front of `string` fit in so many columns. */
size_t bytes_within(const char *string, int columns);

/*
 * Takes a row from the front of `*rest`, up to a newline or the last space that fits, and returns its
 * length in bytes.
 */
size_t wrap_row(const char **rest, int columns);
int wrapped_rows(const char *string, int columns);
