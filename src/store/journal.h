/*
 * The journal stands between the engine and the player's client. It writes down each command and
 * answer before the engine sees it; and while it has lines to replay, it answers in the player's place.
 */
#pragma once

#include "world/state.h"

enum replay_trouble {
    REPLAY_FINE,
    REPLAY_RAN_OUT, /* the engine asked for more than the journal holds */
    REPLAY_DIVERGED /* the game is not in the state that the line was written in */
};

struct journal {
    struct client client; /* the one that the engine has */
    const struct client *player;
    struct game *game;

    struct text replay; /* whole lines */
    size_t replayed;    /* how many of their bytes are used up */
    bool silent;        /* the player is shown nothing */
    bool sealed;        /* and is never asked: when the lines fail, the game stops */
    bool live;          /* the present command is no replay */
    enum replay_trouble trouble;

    struct text line;
    int64_t length; /* of the host's file */
    bool failing;   /* a line could not be written, so none is until the next checkpoint */
    int commands_unsaved;
    int64_t seconds_before; /* of play, in earlier sittings */
    int64_t sitting_began;
    int64_t clock_read; /* the minute in which the local hour was last worked out */
};

/* Gives the game its journal, and through it the player and the host, which may be null. */
void journal_attach(struct game *g, const struct client *player, const struct host *host);
void journal_free(struct journal *journal);

/* Starts the host's file afresh, with the game's birth. */
void journal_begin(struct game *g);

/* Whether any command or answer is waiting to be replayed. */
bool journal_has_more(struct journal *journal);

/*
 * For what comes from outside in the middle of an action. If a replay has it, journal_recall() appends it to `bytes`.
 * If that returns false, the caller fetches it, and gives it to journal_note() before using it, even if it is empty.
 */
bool journal_recall(struct game *g, const char *what, struct text *bytes);
void journal_note(struct game *g, const char *what, const struct text *bytes);

/*
 * Likewise for what seldom comes, and is noted only when it does. It must not be fetched unless the journal is live,
 * or a hangup could change how a command turns out.
 */
bool journal_recall_event(struct game *g, const char *what, struct text *bytes);
void journal_note_event(struct game *g, const char *what, const struct text *bytes);

bool journal_line_is_command(const char *line);
bool journal_line_is_mark(const char *line);

/* The line that marks where a checkpoint of the game, as it is now, was made. */
void add_checkpoint_mark(const struct game *g, struct text *out);
/* Appends that line, and returns its offset in the file. */
int64_t journal_mark(struct game *g);

int64_t seconds_played(const struct game *g);

/* Writes a line to the operator's log. */
void log_error(const struct game *g, const char *reason);
