/* One whole game, played by a program. */
#pragma once

#include "util/autoplay/player/player.h"
#include "util/common/memory_host.h"

#include <time.h>

struct trial {
    uint64_t seed;
    struct character character;
    struct plan plan; /* of a tour */
    int max_turns;
    int max_actions;
    bool single; /* a monkey's game has no doubles, and only its invariants are checked */

    /* What came of it. */
    struct memory_host *files;
    struct text report;          /* the JSON line */
    struct text fault;           /* empty if the game behaved */
    const char *despair;         /* why the player gave up, if it did */
    struct text visited, prizes; /* words, with spaces between */
    int actions, place, deepest, shortcuts, deaths;
    int record;                /* a pilgrim's alignment record, at the end; */
    int pious_on, pious_level; /* and the turn and experience level at which it was first pious, if ever */
    clock_t began;
};

/*
 * Checks every invariant after every action. At random points it also saves, kills and resumes the
 * game, between commands and at prompts, and at the end it replays the whole journal: each of these
 * must give the very state that playing on gave.
 */
void run_monkey(struct trial *trial);
/* These check the invariants on each arrival, and at the end. */
void run_fair(struct trial *trial);
void run_tour(struct trial *trial);
/* A pilgrim goes from experience level 1 to PILGRIMS_LEVEL, keeping its code or flouting it. */
void run_devout(struct trial *trial);
void run_wayward(struct trial *trial);
void trial_free(struct trial *trial);

/* The steps of those. */
struct birth trial_begin(struct trial *trial, char *name);
bool trial_goes_on(struct trial *trial, const struct game *g, enum game_state state);
/* Only the first is kept. */
void trial_fault(struct trial *trial, const char *what, const char *detail);
void trial_report(struct trial *trial, const struct game *g);
