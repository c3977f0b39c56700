/* The engine's world outside: the clock, and the files of a playground. */
#pragma once

#include "sys/unix/playground.h"

/* Borrows the playground. */
struct host host_in(struct playground *playground);

/* Appends JOURNAL_CRASH_LINE to the journal of the game that has been claimed, if it has one. Async-signal-safe. */
void host_note_crash(const struct playground *playground);
