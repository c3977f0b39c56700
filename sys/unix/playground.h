/* The folder that holds saves, scores and logs: what its files are called, and who is using them. */
#pragma once

#include "game.h"
#include "sys/unix/sysconf.h"

#include <signal.h>
#include <sys/stat.h>

struct options;

struct playground {
    struct text folder;
    struct sysconf sysconf;
    struct text complaints; /* about the sysconf, a line each */
    struct text player;     /* as it appears in file names */
    struct text name;       /* and as it is */
    struct text paths[FILE_COUNT];
    struct text whereis, extra_info; /* paths, or empty; see presence.h */
    int milestone;                   /* at which they were last written, or 0 */
    bool presence_failed;
    bool trimmed; /* spare memory has been given back since the last checkpoint */
    struct stat notice_seen;
    const char *spool;
    const struct options *options; /* which say whether mail is wanted */
    int64_t clock_shift;           /* seconds; see host_set_clock() */
    int locks;                     /* an open file, or -1 */
    volatile sig_atomic_t journal; /* likewise; open for appending */
};

#define PLAYGROUND_CLOSED ((struct playground){.locks = -1, .journal = -1})

/* Settles which folder it is, from `-d` or else the environment, and reads its sysconf. It changes no file. */
bool playground_find(struct playground *playground, const char *chosen, struct text *error);
/* Makes whatever is missing, and checks that games can be kept there. */
bool playground_open(struct playground *playground, struct text *error);
/* Takes this player's game for the life of the process. False if another has it, or the server is full. */
bool playground_claim(struct playground *playground, const char *name, struct text *error);
void playground_close(struct playground *playground);

/* The files of one game have paths only after playground_claim(). Good until playground_close(). */
const char *playground_path(struct playground *playground, enum host_file file);

/*
 * Puts in `path`, and returns, a folder as the sysconf names it, or with NULL the playground itself; and then a slash
 * and the file, if that is not NULL.
 */
const char *playground_join(const struct playground *playground, const char *folder, const char *file,
                            struct text *path);
/* Puts in `path` the file that one of the sysconf's templates names for this player, unless the template is NULL. */
void playground_resolve(const struct playground *playground, const char *template, struct text *path);

/* As the host's `choose_bones`, `choose_draft` and `choose_ending`. */
void playground_choose_bones(struct playground *playground, const char *level);
void playground_choose_draft(struct playground *playground, const char *name);
void playground_choose_ending(struct playground *playground, int64_t start, int64_t end);
