/* Testing that saving and loading change nothing. */
#pragma once

#include "tests/common/arena.h"

/* In every saved byte. */
void assert_same_state(const struct game *g, const struct game *twin);

/*
 * The hero waits so many times, both in this game and in a twin that is saved and loaded before each. The two must
 * then be the same in every byte.
 */
void assert_saving_changes_nothing(struct game *g, int actions);
/* Likewise, for whatever `play` does in each of so many rounds. */
void assert_twin_keeps_step(struct game *g, int rounds, void (*play)(struct game *g, int round));

/* One action, even beside an enemy. */
void wait_once(struct game *g, int round);
