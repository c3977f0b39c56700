/* One whole game, played under watch. */
#pragma once

#include "util/common/memory_host.h"

struct trial {
    uint64_t seed;
    enum role role;
    int max_turns;
    int max_actions;

    /* What came of it. */
    struct memory_host *files;
    struct text report; /* the JSON line */
    struct text fault;  /* empty if the game behaved */
    int actions;
};

/*
 * Checks every invariant after every action. At random points it also saves, kills and resumes the
 * game, between commands and at prompts, and at the end it replays the whole journal: each of these
 * must give the very state that playing on gave.
 */
void run_trial(struct trial *trial);
void trial_free(struct trial *trial);
