/* The files that tell a server where a player is: whereis and extra-info. Without a path, a file is not written. */
#pragma once

#include "sys/unix/playground.h"

/* Writes both, if the hero has moved on since the last time, or else if it is `urgent`. */
void presence_update(struct playground *playground, const struct game *g, bool urgent);

/* Removes what has been written. Async-signal-safe. */
void presence_end(const struct playground *playground);
