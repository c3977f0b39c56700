/* Checkpoints: the whole state as one file. doc/formats.md describes it. */
#pragma once

#include "world/state.h"

/* What a checkpoint says of the game's other records. None of it bears on the rules. */
struct checkpoint_notes {
    int64_t journal_offset; /* of the line that marks it */
    int64_t seconds_played;
};

void checkpoint_write(const struct game *g, struct checkpoint_notes notes, struct text *out);

/* A game with no client or host; or NULL, with the cause appended to `error`. Any bytes are safe to give it. */
struct game *checkpoint_read(const struct text *in, struct checkpoint_notes *notes, struct text *error);
