/* Bones: the level that a hero died on, kept for a later game. doc/formats.md describes the file. */
#pragma once

#include "world/state.h"

/* What follows a file's first line. */
#define BONES_FIELDS(F) \
    F(NUMBER, int, format) \
    F(STRING, shelf) \
    F(NUMBER, int, turn) \
    F(SET, level_trait, traits) \
    F(LIST, link, links) \
    F(TEXT, level)
SAVED_STRUCT(bones, BONES_FIELDS);

/*
 * Once the game is over: decides whether it leaves bones, and if so appends their file's bytes. The game is not
 * changed, since its hero's belongings are yet to be disclosed.
 */
void bones_make(const struct game *g, struct text *out);
/* Shelves such bytes, unless the level has bones already. Others must be excluded. Returns 0 or an errno value. */
int bones_shelve(const struct game *g, const struct text *bytes);

/* Whether these bytes are sound bones for a place. If not, it appends the cause. The game is not changed. */
bool bones_would_open(const struct game *g, const struct place *place, const struct text *bytes, struct text *error);
/* As the hook `open_bones`. A damaged file is set aside and logged. */
bool bones_open(struct game *g, int number);
