/* The files that each release leaves in tests/saves/VERSION/, for all later ones to load. */
#pragma once

#include "tests/common/arena.h"
#include "util/common/memory_host.h"

#define STORED_SAVES "tests/saves"
#define STORED_HERO "Ada"

/* Appends what no release may change in loading a game: its hero, their pack, and how much is on each level. */
void add_facts(const struct game *g, struct text *out);

/* In wizard mode, by commands. The hero declines to die. */
void wizard_visits(struct game *g, const struct place *place);

/*
 * A new game, which has gone to the level that a bones file is named for and taken these bytes for its bones. The
 * host's error log says whether they were refused. It ends with arena_free().
 */
struct game *meet_bones(struct memory_host *memory, const char *shelf, const struct text *bytes);
