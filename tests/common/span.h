/* The least and the most that a series of samples comes to. */
#pragma once

#include "base/memory.h"
#include "tests/common/test.h"

#include <limits.h>

struct span {
    int least, most;
};

static inline void widen(struct span *span, int value)
{
    *span = (struct span){min(span->least, value), max(span->most, value)};
}

#define NO_SPAN ((struct span){INT_MAX, INT_MIN})
#define assert_span(span, low, high) (assert_int_equal((span).least, low), assert_int_equal((span).most, high))
