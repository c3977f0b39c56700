/* Every lock is the kernel's, on one byte of one empty file, so none outlives its process and none needs clearing away.
 */
#pragma once

#include "base/text.h"

/* Takes a name and, unless `seats` is 0, one of that many seats, until the file is closed. On failure it appends why.
 */
bool locks_claim(int locks, const char *name, int seats, struct text *error);

/* As the host's `exclude_others`. */
int locks_exclude(int locks, bool excluded);
