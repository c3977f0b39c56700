/* The engine's world outside: the clock, and the files of a playground. */
#pragma once

#include "sys/unix/playground.h"

/* Borrows the playground. */
struct host host_in(struct playground *playground);

/* Adds a line to the error log, about something that no game knows of. */
void host_log_error(struct playground *playground, const char *reason);

/* Appends JOURNAL_CRASH_LINE to the journal of the game that has been claimed, if it has one. Async-signal-safe. */
void host_note_crash(const struct playground *playground);

/* Starts the clock at TENETHACK_CLOCK, if that is set and the program has no privileges. */
bool host_set_clock(struct playground *playground, struct text *error);
