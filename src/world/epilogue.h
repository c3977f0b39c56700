/* What the Endgame keeps track of. */
#pragma once

#include "world/hero.h"

/* The best that an immortal hero has been, and is restored to. */
#define PRIME_FIELDS(F) \
    F(NUMBER, int, level) \
    F(NUMBER, int, hp) \
    F(NUMBER, int, energy) \
    F(SET, property, intrinsics)
SAVED_STRUCT(prime, PRIME_FIELDS);

#define EPILOGUE_FIELDS(F) \
    F(NAME, destiny, destiny) \
    F(TEXT, offering)         /* a checkpoint of the moment of ascension; see play/apotheosis.h */ \
    F(NUMBER, int, turns)     /* that it has lasted */ \
    F(NUMBER, int, beats)     /* that have begun, */ \
    F(NUMBER, int, lull)      /* and the turns until the next */ \
    F(LIST, tally, returning) /* the kills that are yet to come back in this one, earliest first */ \
    F(NUMBER, bool, portal_open) \
    F(RECORD, prime, prime) \
    F(NUMBER, int, help)  /* that the hero has had from being immortal, counted in hit points */ \
    F(NUMBER, int, bonus) /* to the score */
SAVED_STRUCT(epilogue, EPILOGUE_FIELDS);
