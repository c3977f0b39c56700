/* For tests that spend some time on one of the deep levels. */
#pragma once

#include "tests/unit/climb.h"

/* A sturdy hero who has come to a special level by teleport. It is ended with arena_free(). */
struct game *sojourn_at(int seed, enum special special);
/* Waits so many times, with wounds and hunger mended before each. */
void bide(struct game *g, int actions);
