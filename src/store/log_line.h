/* Lines of key=value fields, as the xlogfile and the livelog have them. A line starts as an empty text. */
#pragma once

#include "world/state.h"

/* Appends at most `limit` bytes of a value, with nothing left in them that could end a field or a line. */
void add_log_value(const char *value, size_t limit, struct text *out);

/* Starts a field, whose value the caller appends. */
void log_key(const char *key, struct text *line);
void log_word(const char *key, const char *value, struct text *line);
void log_number(const char *key, int64_t value, struct text *line);
void log_bits(const char *key, unsigned bits, struct text *line);
/* The fields `role`, `race`, `gender` and `align`. */
void log_character(const struct creature *you, struct text *line);
/* Puts the host's separator between the fields, and a newline after them. */
void log_end(const struct host *host, struct text *line);

/* Whether a finished line, with either separator, has this field. It is not the first or the last. */
bool log_line_has(const char *line, const char *field);
