/* Every lock is the kernel's, so none outlives its process. `locks` is the playground's empty lock file. */
#pragma once

#include "base/text.h"

/* Takes a name and, unless `seats` is 0, one of that many seats, until the file is closed. Or else appends why not. */
bool locks_claim(int locks, const char *name, int seats, struct text *error);

/* As the host's `exclude_others`. */
int locks_exclude(int locks, bool excluded);

/* Locks the whole of any open file, as other writers of a log do, until it is closed. Returns 0 or an errno value. */
int locks_take_file(int descriptor);
