/* Whole files. Each function returns 0 or an errno value. */
#pragma once

#include "base/text.h"

#include <sys/types.h>

/* Appends a plain file's bytes from `offset` on. A negative offset counts from its end. */
int file_read(const char *path, int64_t offset, struct text *out);
/* The whole file, or EFBIG if it is longer than the limit. */
int file_read_at_most(const char *path, size_t limit, struct text *out);
int descriptor_read(int descriptor, size_t limit, struct text *out);

/* Adds to the end of an open file in one write, or else leaves it as it was. */
int file_append(int descriptor, const struct text *bytes);

/* Writes a file beside the old one, syncs it, and renames it into place. */
int file_replace(const char *path, const struct text *bytes, mode_t mode);
/* The same without the sync, for what need not outlast a power cut. */
int file_publish(const char *path, const struct text *bytes, mode_t mode);

/* Makes a folder, and any above it that are missing. It is no error if it is there already. */
int folder_make(const char *path);
