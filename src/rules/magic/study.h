/* Learning a spell from its book. */
#pragma once

#include "world/state.h"

/* That a spellbook can bear. */
enum { MOST_READINGS = 4 };

enum study_start {
    STUDY_DECLINED, /* it took no time */
    STUDY_OVER,     /* it took the action, and that was all */
    STUDY_BEGUN     /* study_left() more actions will finish it */
};

/* The hero opens a book. */
enum study_start begin_study(struct game *g, struct item *book);
int study_left(const struct item *book);
/* One more action of study. Returns whether there is more to do. */
bool continue_study(struct game *g, struct item *book);
