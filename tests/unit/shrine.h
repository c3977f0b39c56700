/* For tests that try the gods' patience over and over, in one game. */
#pragma once

#include "tests/unit/workbench.h"

/* A lawful human Wizard, who has no intrinsics and declines to die, as shrine_reset() leaves her. */
struct game *shrine_new(void);
/*
 * Level 10 and every attribute 12, on bare floor on turn 20,000, with a record of 10, and no Luck, attitude, timeout,
 * protection, artifact or title.
 */
void shrine_reset(struct game *g);
/* The same, on an altar to a god; and then in a temple of 7 by 7 about it, whose priest is returned. */
void stand_on_altar(struct game *g, enum alignment god);
struct creature *stand_in_temple(struct game *g, enum alignment god);

/* Each plays the command. Only the prayer lets time pass. */
void pray(struct game *g);
void offer(struct game *g, const char *description);

#define assert_standing(g, the_record, the_balance, the_attitude, the_luck) \
    do { \
        assert_int_equal((g)->hero.standing.record, (the_record)); \
        assert_int_equal((g)->hero.standing.balance, (the_balance)); \
        assert_int_equal((g)->hero.standing.attitude, (the_attitude)); \
        assert_int_equal((g)->hero.luck, (the_luck)); \
    } while (0)

/* Whether any god has just handed out a punishment. */
bool was_punished(const struct game *g);
