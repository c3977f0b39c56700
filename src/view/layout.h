/* Fitting words and dates to a page. */
#pragma once

#include "game.h"

/* A stretch of a string. Each character counts as one column. */
struct span {
    const char *start;
    int bytes;
    int columns;
};

/* Takes as many words as fit from the front of `*rest`. A word that is too long for any row is cut. */
struct span take_row(const char **rest, int columns);

/* A time of day in the host's zone, by a format of strftime()'s. Without a host it is UTC. */
void add_local_time(const struct host *host, int64_t when, const char *format, struct text *out);
