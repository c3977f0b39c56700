/* One player of TeNetHack or NetHack, who types at it on a pseudo-terminal. */
#pragma once

#include "tests/terminal/pty.h"

/* What differs between the two games. */
struct contender {
    const char *program;
    const char *big_room; /* its name, to a level teleport */
    const char *saves;    /* a pattern for the files of a wizard's saved game; "~" is the player's home */
};

struct trial {
    const struct contender *contender;
    const char *wizard_options; /* NULL for an ordinary game, with the default options */
    const char *seed;           /* for such a game, if given */
    char home[sizeof "/tmp/tenethack-bench-XXXXXX"];
    struct pty pty;
    size_t latest; /* where the answer to the last key starts in the output */
    int keys;
    double start_time; /* from the last launch to the first wait for a key, in milliseconds */
};

/* Each of these is false if the game has not done as expected, or the hero has died. A wizard declines to. */

/* Starts a new game, or restores the saved one, and gets to the map. */
bool trial_launch(struct trial *trial);
/* Types the keys, and gets back to the map. */
bool trial_type(struct trial *trial, const char *keys);
/* Gives the milliseconds from the last key of saving to the program's exit. */
bool trial_save(struct trial *trial, double *time);

/* The turn that a wizard's status line shows, or -1. */
long trial_turn(struct trial *trial);
long trial_saved_bytes(const struct trial *trial);
/* Whether the output since the last key matches a regular expression. */
bool trial_shows(const struct trial *trial, const char *pattern);

/* Quits, and leaves no game behind. */
void trial_end(struct trial *trial);
