/* Dates and times, in words. */
#pragma once

#include "game.h"

/* A time of day in the host's zone, by a format of strftime()'s. Without a host it is UTC. */
void add_local_time(const struct host *host, int64_t when, const char *format, struct text *out);
