/* What a finished game leaves behind. doc/logs.md describes the formats. */
#pragma once

#include "world/state.h"

/* When a game ended, in seconds since 1970, and how many seconds were spent playing it. */
struct finish {
    int64_t time;
    int64_t seconds;
};

/* Appends at most `limit` bytes of a value, with nothing left in them that could end a field or a line. */
void add_log_value(const char *value, size_t limit, struct text *out);

/* The whole story of the game, as plain text. */
void add_dumplog(const struct game *g, struct finish finish, struct text *out);

void add_xlogfile_line(const struct game *g, struct finish finish, struct text *out);
/* Whether the end of the host's xlogfile has a line for this game. */
bool xlogfile_has_game(const struct game *g);

/* Enters the game in the score table, if it ranks. Others must be excluded. Returns 0 or an errno value. */
int enter_score(const struct game *g, struct finish finish);
/* Notes the names in the score table in the game, by way of the journal. */
void read_forerunners(struct game *g);
