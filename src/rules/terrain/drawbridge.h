/*
 * A drawbridge is two squares: a gate in a wall, whose `partner` is the span before it. Raised, it blocks the gate and
 * the span is whatever lies `beneath`.
 */
#pragma once

#include "world/state.h"

enum { TUNE_LENGTH = 5 };

/* For a level that is being built. */
void build_bridge(struct game *g, struct pos span, struct pos gate, bool lowered);

/* Each works on a drawbridge of which a part fills the square, and is false if there is none or nothing to do. */
bool lower_bridge(struct game *g, struct creature *doer, struct pos at);
bool raise_bridge(struct game *g, struct creature *doer, struct pos at);
bool wreck_bridge(struct game *g, struct creature *doer, struct pos at);

/* The notes, from A to G, that work every drawbridge of this game. */
NEVER_NULL const char *passtune(struct game *g);
/* The hero plays some notes, and any drawbridge within reach answers. */
void play_to_bridge(struct game *g, const char *notes);
