/* A recorded game that can be wound both ways. A step is one command, and all that came of it. */
#pragma once

#include "game.h"

/*
 * Going back is going forward again from a bookmark. There is one for every so many steps that have been seen, and
 * they lie closer together around the present.
 */
enum { STEPS_PER_LANDMARK = 1000, STEPS_PER_MARK = 40, MARKS = STEPS_PER_LANDMARK / STEPS_PER_MARK };

struct bookmark {
    int step, turn;
    struct text said, state;
};
LIST_TYPE(bookmark);

enum tape_end { TAPE_RUNS_ON, TAPE_GAME_OVER, TAPE_RAN_OUT, TAPE_DIVERGED };

/* Starts zeroed but for `audience`. It must not move once it is open. */
struct tape {
    const struct client *audience; /* is shown the flashes and pauses of the steps that are played aloud */
    struct client client;
    struct game *g;
    int step, turn, place;
    enum tape_end end;
    struct text said; /* in this step, as one paragraph */
    bool aloud;
    struct bookmark_list landmarks; /* in order */
    struct bookmark marks[MARKS];
    int *arrivals; /* the steps, in order, in which the hero has been seen to come to a level */
    int arrival_count;
};

/* False, with the cause in `report`, if it is no journal. It must be closed in either case. */
bool tape_open(struct tape *tape, const struct text *journal, struct text *report);
void tape_close(struct tape *tape);

/* Each of these may put another game in `g`. None goes past the end. */

void tape_play(struct tape *tape, bool aloud);
/* To a step that has been seen. */
void tape_wind_to(struct tape *tape, int step);
/* To the latest bookmark that is before a turn, unless the present is nearer. Playing on will then come to it. */
void tape_wind_toward(struct tape *tape, int turn);

/* The last step before this one in which the hero came to a level, or 0. */
int tape_last_arrival(const struct tape *tape);
