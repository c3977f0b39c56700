/* What a game leaves behind. doc/logs.md describes the formats. */
#pragma once

#include "view/memoir/memoir.h"

/* The host's time, but never one before the game's start. */
static inline int64_t time_in_logs(const struct game *g)
{
    int64_t now = g->host->now(g->host->context);
    return now > g->birth.time ? now : g->birth.time;
}

/* Whether the game may appear in the score table and the livelog. */
static inline bool is_scored(const struct game *g)
{
    return !g->birth.debugging && !g->birth.exploring;
}

/* The whole story of the game, as plain text and as a web page. */
void add_dumplog(const struct game *g, struct finish finish, struct text *out);
void add_html_dumplog(const struct game *g, struct finish finish, struct text *out);

/* `line` must be empty. */
void add_xlogfile_line(const struct game *g, struct finish finish, struct text *line);
/* Whether the end of the host's xlogfile has a line for the game of this birth. */
bool xlogfile_has_game(const struct host *host, const struct birth *birth);

/* Appends an event to the host's livelog, if it belongs there and has not been announced before. */
void announce(struct game *g, const struct event *event);

/* The game as `logfile` and `record` have it, with its newline. */
void add_record_line(const struct game *g, struct finish finish, struct text *out);
/* Enters the game in the score table, if it ranks. Others must be excluded. Returns 0 or an errno value. */
int enter_score(const struct game *g, struct finish finish);
/* Notes the names in the score table in the game, by way of the journal. */
void read_forerunners(struct game *g);
