/* ChaCha with eight rounds, and dice. */
#include "base/random.h"

#include <ctype.h>
#include <string.h>

SAVED_LAYOUT(seed, SEED_FIELDS);
SAVED_LAYOUT(rng, RNG_FIELDS);

enum { DOUBLE_ROUNDS = 4 };

static inline uint32_t rotate(uint32_t word, int bits)
{
    return word << bits | word >> (32 - bits);
}

static inline void quarter_round(uint32_t *x, int a, int b, int c, int d)
{
    x[a] += x[b];
    x[d] = rotate(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = rotate(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = rotate(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = rotate(x[b] ^ x[c], 7);
}

static void make_block(struct rng *rng, uint64_t number)
{
    uint32_t input[CHACHA_WORDS] = {0x61707865, 0x3320646E, 0x79622D32, 0x6B206574};
    memcpy(input + 4, rng->seed.words, sizeof rng->seed.words);
    input[12] = (uint32_t)number;
    input[13] = (uint32_t)(number >> 32);
    input[14] = (uint32_t)rng->stream;
    input[15] = (uint32_t)(rng->stream >> 32);

    uint32_t x[CHACHA_WORDS];
    memcpy(x, input, sizeof x);
    for (int round = 0; round < DOUBLE_ROUNDS; round++) {
        quarter_round(x, 0, 4, 8, 12);
        quarter_round(x, 1, 5, 9, 13);
        quarter_round(x, 2, 6, 10, 14);
        quarter_round(x, 3, 7, 11, 15);
        quarter_round(x, 0, 5, 10, 15);
        quarter_round(x, 1, 6, 11, 12);
        quarter_round(x, 2, 7, 8, 13);
        quarter_round(x, 3, 4, 9, 14);
    }
    for (int i = 0; i < CHACHA_WORDS; i++) {
        rng->block[i] = x[i] + input[i];
    }
    rng->block_after = number + 1;
}

struct seed seed_from_number(uint64_t number)
{
    return (struct seed){{(uint32_t)number, (uint32_t)(number >> 32)}};
}

struct rng rng_start(struct seed seed, uint64_t stream)
{
    return (struct rng){.seed = seed, .stream = stream};
}

uint32_t rng_word(struct rng *rng)
{
    uint64_t number = rng->drawn / CHACHA_WORDS;
    if (rng->block_after != number + 1) {
        make_block(rng, number);
    }
    return rng->block[rng->drawn++ % CHACHA_WORDS];
}

int rng_below(struct rng *rng, int limit)
{
    if (limit < 2) {
        return 0;
    }
    /* Multiply and keep the high half, drawing again in the few cases that would favor some results. */
    uint32_t range = (uint32_t)limit;
    uint64_t product = 0;
    do {
        product = (uint64_t)rng_word(rng) * range;
    } while ((uint32_t)product < range && (uint32_t)product < -range % range);
    return (int)(product >> 32);
}

static int roll_some(struct rng *rng, int count, int sides)
{
    int total = 0;
    for (int i = 0; i < count && sides > 0; i++) {
        total += 1 + rng_below(rng, sides);
    }
    return total;
}

int rng_roll(struct rng *rng, struct dice dice)
{
    int total = roll_some(rng, dice.count, dice.sides) + dice.bonus;
    return total + roll_some(rng, dice.extra_count, dice.extra_sides);
}

int dice_most(struct dice dice)
{
    return dice.count * dice.sides + dice.extra_count * dice.extra_sides + dice.bonus;
}

/* These three advance `*at` only when they succeed. */
static bool take_number(const char **at, int16_t *number)
{
    int value = 0;
    const char *next = *at;
    for (; isdigit((unsigned char)*next) && value <= INT16_MAX; next++) {
        value = 10 * value + (*next - '0');
    }
    if (next == *at || value > INT16_MAX) {
        return false;
    }
    *at = next;
    *number = (int16_t)value;
    return true;
}

static bool take_die(const char **at, int16_t *count, int16_t *sides)
{
    const char *next = *at;
    int16_t how_many = 1;
    take_number(&next, &how_many);
    if (*next++ != 'd' || !take_number(&next, sides)) {
        return false;
    }
    *at = next;
    *count = how_many;
    return true;
}

static bool take_signed(const char **at, int16_t *number)
{
    const char *next = *at + (**at == '+' || **at == '-');
    if (!take_number(&next, number)) {
        return false;
    }
    *number = (int16_t)(**at == '-' ? -*number : *number);
    *at = next;
    return true;
}

static bool parse_range(const char *at, struct dice *dice)
{
    int16_t least = 0;
    if (!take_signed(&at, &least)) {
        return false;
    }
    int16_t most = least;
    if (*at == '-' && isdigit((unsigned char)at[1])) {
        at++;
        take_number(&at, &most);
    }
    *dice = most > least ? DICE(1, most - least + 1) : DICE(0, 0);
    dice->bonus = (int16_t)(least - dice->count);
    return !*at && most >= least && most - least < INT16_MAX;
}

bool dice_parse(const char *string, struct dice *dice)
{
    *dice = (struct dice){0};
    const char *at = string;
    if (!take_die(&at, &dice->count, &dice->sides)) {
        return parse_range(string, dice);
    }
    const char *extra = at + 1;
    if (*at == '+' && take_die(&extra, &dice->extra_count, &dice->extra_sides)) {
        at = extra;
    }
    take_signed(&at, &dice->bonus);
    return !*at;
}
