/* Levels described by .des files. doc/levels.md has the language. */
#pragma once

#include "world/state.h"

LIST_TYPE(des_level);

struct des_file {
    struct des_level_list levels;
    struct text warnings; /* lines of "NAME:LINE: warning: cause", for what the levels will do without */
    struct list blocks;   /* of memory: the strings and expressions that the levels point to */
};

/*
 * Reads all the levels of a source into an empty file, and checks them against the game's content. On a
 * mistake it appends "NAME:LINE: cause" to `error`, and leaves the file empty.
 */
bool des_read(const char *name, const char *source, struct des_file *file, struct text *error);
void des_free(struct des_file *file);

const char *des_level_name(const struct des_level *level);

/* One of a file's levels that have this name, or with NULL of them all, at the odds of their weights. */
NEVER_NULL const struct des_level *des_choose(struct game *g, const struct des_file *file, const char *name);

/* Builds it on a blank level, starting in the stream of its terrain. */
void des_build(struct game *g, const struct des_level *level);

/*
 * Adds its terrain and its contents to the level as it stands, in the stream of play. `marks` gets its generator's, as
 * the file leaves them.
 */
void des_overlay(struct game *g, const struct des_level *level, struct area marks[MARK_COUNT]);

/* The character that stands for a square in a MAP. */
char des_character(const struct cell *cell);
/* No later choice falls on this level of the file, unless none is left. */
void des_withdraw(struct des_file *file, const struct des_level *level);
