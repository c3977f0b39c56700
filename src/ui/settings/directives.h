/* What the lines of a config file do. */
#pragma once

#include "ui/settings/options.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { SHORTEST_DIRECTIVE = 4, MOST_SETTINGS = 20000 };

/* Counts a line, or an entry of a list. False once there have been too many. */
static inline bool may_read_more(struct options *options)
{
    return ++options->settings_read <= MOST_SETTINGS;
}

/* Whether it ends in a backslash. A doubled one is a symbol, and continues nothing. */
bool line_continues(const char *line, size_t length);

/* Applies one `NAME=value`, cutting up `value` as it goes. Any causes of failure are appended to `error`. */
void apply_directive(struct options *options, const char *name, char *value, struct text *error);
