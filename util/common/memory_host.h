/* A host whose files are in memory. */
#pragma once

#include "game.h"

enum { LONGEST_SHELF = 63 };

struct memory_host {
    struct host host;
    struct text files[FILE_COUNT];
    bool exists[FILE_COUNT];
    int failure[FILE_COUNT]; /* an errno value that every write to the file meets, or 0 */
    int lock_failure;        /* likewise, for excluding others */
    bool excluding;
    char shelf[LONGEST_SHELF + 1]; /* it has room for the bones of only one level, and this is which */
    bool wrong_shelf;
    int writes;
    int written_at[FILE_COUNT]; /* what `writes` was when each was last written */
    int64_t time;
    int utc_offset;
};

NEVER_NULL struct memory_host *memory_host_new(void);
/* The files as a process that was killed now would leave them. */
NEVER_NULL struct memory_host *memory_host_copy(const struct memory_host *original);
void memory_host_free(struct memory_host *memory);
