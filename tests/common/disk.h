/* Files, for tests. Whatever goes wrong fails the test, and what is returned is good until the tests end. */
#pragma once

#include "base/text.h"

NEVER_NULL PRINTF_LIKE(1) const char *formatted(const char *format, ...);

NEVER_NULL const struct text *disk_read(const char *path);
/* The same as a string, which is empty if there is no such file. */
NEVER_NULL const char *disk_text(const char *path);
/* Any folders that are missing are made. */
void disk_write(const char *path, const struct text *bytes);
void disk_write_text(const char *path, const char *contents);

/* The permissions, or -1 if there is no such file. */
int disk_mode(const char *path);
/* The path of that number among those that match a pattern, from 0; or NULL. */
const char *disk_match(const char *pattern, int index);
int disk_count(const char *pattern);

int occurrences(const char *text, const char *piece);
