/* Any bytes at all, as a wish. */
#include "tests/common/arena.h"
#include "tests/common/wishing.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    static struct game *g;
    static struct rng start;
    if (!g) {
        /* A failed assertion outside a test would only exit, and the fuzzer would not keep the input. */
        setenv("CMOCKA_TEST_ABORT", "1", true);
        g = arena_new(1, NULL, NULL);
        start = g->rng;
    }
    char words[LONGEST_ANSWER + 1] = {0};
    memcpy(words, bytes, size < LONGEST_ANSWER ? size : LONGEST_ANSWER);
    /* So that an input does the same when it is tried alone. */
    g->rng = start;
    try_wish(g, words);
    return 0;
}
