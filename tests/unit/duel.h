/* Two creatures and their blows, for the tests of the sums of combat. */
#pragma once

#include "rules/combat/blow.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

enum { SAMPLES = 4000 };

extern const struct attack plain_swing;

/* A hero of level 3 whose attributes change nothing, with a +0 spear at Basic, beside a foe that is awake. */
struct duel {
    struct game *g;
    struct creature *foe;
    struct blow ours, theirs;
};

struct duel duel_with(const char *species);
/* The same hero, but of this role and race, with their skills as they begin and nothing in hand. */
struct duel duel_as(enum role role, enum race race, const char *species);
/* Sets the hero's level, and nothing else. */
void duel_at_level(struct duel *duel, int level);
/* Each of these replaces what was there. */
struct creature *duel_against(struct duel *duel, const char *species);
struct item *duel_wield(struct duel *duel, const char *description);

/* That `count` of SAMPLES is about this share. */
void assert_rate(int count, double expected);
void assert_hit_rate(struct game *g, const struct blow *blow, double expected);
/* That over many tries a measure reaches both bounds, and passes neither. */
void assert_range(struct game *g, int (*measure)(struct game *, const struct blow *), const struct blow *blow,
                  int least, int most);
/* For damage by several dice, whose extremes are rare: that it keeps within the bounds, and averages their middle. */
void assert_rolls(struct game *g, const struct blow *blow, int least, int most);

void assert_monk_punches_for_d4(void);
