/* Paths with placeholders, as a sysconf gives them. */
#pragma once

#include "base/text.h"

struct placeholders {
    const char *name;
    int64_t start, end; /* of the game, in seconds since 1970 */
};

/*
 * Appends the path with these filled in: %n the name, %N its first character, %t and %T the start and the end in
 * seconds, %d and %D the same as local YYYYMMDDhhmmss, %v the version, %u the uid, %% a percent sign. Any other stays.
 */
void template_expand(const char *template, const struct placeholders *values, struct text *path);

/* Appends a name as it appears in paths. Two names never give the same text, and none holds a dot or a slash. */
void add_file_name(struct text *out, const char *name);
