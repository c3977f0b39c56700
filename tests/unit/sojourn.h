/* For tests that spend some time on one of the deep levels. */
#pragma once

#include "tests/unit/climb.h"

/* A sturdy hero who has come to a special level by teleport. It is ended with arena_free(). */
struct game *sojourn_at(int seed, enum special special);
/* The first that is present, or NULL. */
struct creature *one_of(const struct game *g, enum species species);
/* Waits so many times, with wounds and hunger mended before each. */
void bide(struct game *g, int actions);
void forget_told(struct game *g);
/* The game must go on the same for so many actions, whether or not it is saved and loaded first. */
void assert_saving_changes_nothing(struct game *g, int actions);
