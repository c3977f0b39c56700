/* The engine from outside: starting, resuming, playing and saving a game. */
#pragma once

#include "client.h"
#include "content/character.h"

#define GAME_VERSION "0.1.0"

enum { LONGEST_HERO_NAME = 30 };

/* All that is settled before the first turn. With the answers that follow, it is the whole game. */
#define BIRTH_FIELDS(F) \
    F(STRING, name) \
    F(RECORD, character, character) /* must be possible; open parts are left to chance */ \
    F(RECORD, seed, seed) \
    F(NUMBER, int64_t, time)   /* seconds since 1970; with the name, it identifies the game */ \
    F(NUMBER, bool, seeded)    /* the player chose the seed */ \
    F(NUMBER, bool, debugging) /* wizard mode */ \
    F(NUMBER, bool, exploring) \
    F(NUMBER, bool, no_pet) \
    F(NAME, species, pet) /* a preference, heeded where the role allows it */ \
    F(STRING, cat_name) \
    F(STRING, dog_name) \
    F(STRING, horse_name) \
    F(STRING, fruit) \
    F(NAME, fate, blunder) /* made in the opening lesson, which ends the game at its first step */
SAVED_STRUCT(birth, BIRTH_FIELDS);

enum host_file {
    FILE_CHECKPOINT, /* these two are the game in progress */
    FILE_JOURNAL,
    FILE_DUMPLOG, /* these three are of the game last named to `choose_ending` */
    FILE_HTML_DUMPLOG,
    FILE_REPLAY, /* its journal */
    FILE_MAIL,   /* these two can only be taken */
    FILE_NOTICE,
    FILE_CLAIMED_BONES, /* for as long as it takes to read them */
    FILE_RECORD,        /* the rest are shared by all players */
    FILE_BONES,         /* these two are of the level last named to `choose_bones` */
    FILE_BAD_BONES,
    FILE_DRAFT, /* the level file last named to `choose_draft` */
    FILE_XLOGFILE,
    FILE_LOGFILE,
    FILE_LIVELOG,
    FILE_ERRORLOG,
    FILE_COUNT
};

/* What the operator wants of the logs and the score table. */
struct log_rules {
    bool colon_separated; /* the fields of the xlogfile and the livelog; otherwise tabs */
    int livelog_classes;  /* a mask */
    int most_scores, scores_per_person, least_points;
    int statue_ranks;   /* how many of the best lend their names to the dungeon; 0 for the usual number */
    bool person_is_uid; /* and not a name */
};

struct recipient {
    void *context;
    void (*receive)(void *context, const struct text *bytes);
};

/*
 * The world outside, which the engine never touches itself. The file functions return 0 or an errno
 * value. A game without a host keeps no journal and writes no logs.
 */
struct host {
    void *context;
    int user_id;
    int bones_pools; /* if more than one, a game shares bones only with those that began in step with it */
    struct log_rules logs;
    int64_t (*now)(void *context);
    /* Seconds to add to a time to get the local one. */
    int (*utc_offset)(void *context, int64_t time);
    /* Appends the file's bytes from `offset` on to `out`. A negative offset counts from its end. */
    int (*read)(void *context, enum host_file file, int64_t offset, struct text *out);
    /* One write, whole or not at all, and never synced. */
    int (*append)(void *context, enum host_file file, const struct text *bytes);
    /* Synced and renamed into place: a reader finds the old contents or the new. */
    int (*replace)(void *context, enum host_file file, const struct text *bytes);
    /* At one stroke, so that of several games that move one file, only one succeeds. */
    int (*move)(void *context, enum host_file from, enum host_file to);
    int (*remove)(void *context, enum host_file file);
    /* Hands over whatever has come since the last time, and only then lets go of it. It never waits, and may be null.
     */
    void (*take)(void *context, enum host_file file, struct recipient recipient);
    void (*choose_bones)(void *context, const char *level);
    void (*choose_draft)(void *context, const char *name);
    /* With the times at which the game started and ended. */
    void (*choose_ending)(void *context, int64_t start, int64_t end);
    /* Keeps other games away from the score table and the bones while an ending is recorded, or lets them back. */
    int (*exclude_others)(void *context, bool excluded);
};

/*
 * Each of these borrows the client and the host for the life of the game. A new game starts a little after its birth's
 * time if its player has already finished one that started then.
 */
struct game *game_new(const struct birth *birth, const struct client *client, const struct host *host);

/*
 * A game that holds only the opening lesson for such a hero. It has no host, and shares no secret with the birth's own
 * game. Going down ends it, wherever the hero is.
 */
struct game *game_lesson(const struct birth *birth, const struct client *client);
/* Once that is over: what the birth's `blunder` should be, if anything. */
enum fate game_lesson_blunder(const struct game *lesson);

/*
 * Loads the host's checkpoint and replays its journal, silently. NULL if there is no game to resume,
 * or if it is refused; then `report` gains the cause, and no file has been changed. With a game, a
 * report says what could not be recovered.
 */
struct game *game_resume(const char *name, const struct client *client, const struct host *host, struct text *report);

/*
 * A game that takes its birth and its answers from a whole journal, showing all to the client, and
 * pauses for good where the journal ends. NULL, with the cause in `report`, if it is no journal.
 */
struct game *game_replay(const struct text *journal, const struct client *client, struct text *report);

/* Appends all that is needed to come back to this point of a replay. Only between commands, and before its end. */
void game_bookmark(const struct game *g, struct text *mark);
/* Puts the replay as it was at a bookmark, of before or after now, in place of `*g`. False leaves it as it is. */
bool game_return_to(struct game **g, const struct text *mark);
/* Whether a replay has paused at a line that does not fit the rules, and not at the journal's end. */
bool game_has_diverged(const struct game *g);

/*
 * Appends the hero's name, and a few words on the game, from a checkpoint or else a journal. False if it is neither.
 * Any bytes are safe to give it.
 */
bool game_glance(const struct text *file, struct text *name, struct text *summary);

enum game_state {
    GAME_PLAYING,
    GAME_PAUSED, /* the client gave no command */
    GAME_OVER    /* the logs are written and the ending has been shown */
};

/* Asks the client for one command, and plays until another is needed. */
enum game_state game_step(struct game *g);

/* Writes a checkpoint. Only between commands: outside game_step(), or from the client's `command`. */
bool game_save(struct game *g, struct text *error);

/* Verifies every invariant, and describes the first that is broken. */
bool game_check(const struct game *g, struct text *error);

/* Appends the state in its saved form. Two games are the same if these bytes are. */
void game_state_bytes(const struct game *g, struct text *out);

void game_free(struct game *g);

/* Append the line of a server's whereis file, and of its extra-info file. They tell more than the hero may know. */
void game_whereis(const struct game *g, struct text *line);
void game_extra_info(const struct game *g, struct text *line);
/* A number, never 0, that changes whenever those are due to be written again. */
int game_milestone(const struct game *g);

/* Appends the host's score table as a page: its top and the entries around one player's or, with NULL, all of it. */
void game_scores(const struct host *host, const char *name, struct text *page);

/*
 * What a host appends to the journal when the program crashes. A command that is followed by two of
 * these is left out of the next replay.
 */
#define JOURNAL_CRASH_LINE "crash\n"
