/* Judging what many tries came to. */
#pragma once

#include "tests/common/test.h"

/* The least and the most of some samples. */
struct spread {
    int count, least, most;
};
void spread_add(struct spread *spread, int sample);
/* The same, but 0 is no sample. */
void spread_note(struct spread *spread, int sample);
#define assert_spread(spread, low, high) (assert_int_equal((spread).least, low), assert_int_equal((spread).most, high))
#define assert_spread_within(spread, low, high) \
    (assert_true((spread).count > 0), assert_in_range((spread).least, low, high), \
     assert_in_range((spread).most, low, high))

/* Within four standard deviations. */
#define assert_odds(hits, tries, rate) assert_odds_at(hits, tries, rate, __FILE__, __LINE__)
void assert_odds_at(int hits, int tries, double rate, const char *file, int line);
