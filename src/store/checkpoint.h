/* Checkpoints: the whole state as one file. doc/formats.md describes it. */
#pragma once

#include "world/state.h"

enum { LARGEST_CHECKPOINT = 16 << 20 };

LIST_TYPE(stored_level);

#define STORED_LEVEL_FIELDS(F) \
    F(NUMBER, int, place) \
    F(TEXT, section)
SAVED_STRUCT(stored_level, STORED_LEVEL_FIELDS);

#define ENVELOPE_FIELDS(F) \
    F(NUMBER, int, format) \
    F(STRING, version) \
    F(NUMBER, int64_t, journal_offset) \
    F(NUMBER, int64_t, seconds_played) \
    F(TEXT, game) \
    F(LIST, stored_level, levels)
SAVED_STRUCT(envelope, ENVELOPE_FIELDS);

/* The file around an envelope. One that is opened must be released, even if it is refused. */
void envelope_seal(const struct envelope *envelope, struct text *out);
bool envelope_open(const struct text *in, struct envelope *envelope, struct text *error);

/* What a checkpoint says of the game's other records. None of it bears on the rules. */
struct checkpoint_notes {
    int64_t journal_offset; /* of the line that marks it */
    int64_t seconds_played;
};

void checkpoint_write(const struct game *g, struct checkpoint_notes notes, struct text *out);

/* A game with no client or host; or NULL, with the cause appended to `error`. Any bytes are safe to give it. */
struct game *checkpoint_read(const struct text *in, struct checkpoint_notes *notes, struct text *error);
