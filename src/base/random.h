/* Random numbers: ChaCha streams that can be saved, and dice. */
#pragma once

#include "base/saved.h"

enum { SEED_WORDS = 8, CHACHA_WORDS = 16 };

#define SEED_FIELDS(F) F(NUMBERS, uint32_t, words, SEED_WORDS)
SAVED_STRUCT(seed, SEED_FIELDS);

#define RNG_FIELDS(F) \
    F(RECORD, seed, seed) \
    F(NUMBER, uint64_t, stream) \
    F(NUMBER, uint64_t, drawn)       /* words so far */ \
    F(DERIVED, uint64_t block_after) /* one more than the number of the block in hand */ \
    F(DERIVED, uint32_t block[CHACHA_WORDS])
SAVED_STRUCT(rng, RNG_FIELDS);

/* 1d6+1, or 1d8+1d4. */
struct dice {
    int16_t count, sides;
    int16_t extra_count, extra_sides;
    int16_t bonus;
};

#define DICE(dice_count, dice_sides) ((struct dice){.count = (int16_t)(dice_count), .sides = (int16_t)(dice_sides)})

struct seed seed_from_number(uint64_t number);

/* Streams of one seed are independent of each other. */
struct rng rng_start(struct seed seed, uint64_t stream);
uint32_t rng_word(struct rng *rng);
/* Evenly from 0 to limit - 1. A limit below 2 gives 0 and draws nothing. */
int rng_below(struct rng *rng, int limit);
int rng_roll(struct rng *rng, struct dice dice);

/* Reads "2d4", "d6-1", "1d8+1d4", "4-8" or "12". */
bool dice_parse(const char *string, struct dice *dice);
int dice_most(struct dice dice);
