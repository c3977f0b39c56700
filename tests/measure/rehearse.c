/* `rehearse GAME` plays a few short seeded games, so that the compiler can learn where the time goes; see tune.mk. */
#include "base/random.h"
#include "tests/measure/trial.h"

#include <stdio.h>
#include <string.h>

enum { GAMES = 12, KEYS_ON_A_LEVEL = 300, RESTS = 3, JOURNEYS = 4 };

/* Each game starts on the first level, and then visits one of these. */
static const char *const visits[] = {"2\r", "3\r", "oracle\r", "minetown\r", "bigroom\r", "5\r"};

/* The hero may be stuck, hurt or dead, in which case the rest of the keys teach something else. */
static void spend_time(struct trial *trial, struct rng *rng)
{
    static const char keys[] = "hjklyubnhjklyubnhjklyubnssssii:\033";
    for (int i = 0; i < RESTS; i++) {
        trial_type(trial, "200s");
    }
    for (int i = 0; i < KEYS_ON_A_LEVEL; i++) {
        trial_type(trial, (char[]){keys[rng_below(rng, (int)strlen(keys))], '\0'});
    }
    for (int i = 0; i < JOURNEYS; i++) {
        trial_type(trial, "v100s");
    }
}

static bool rehearse(const struct contender *contender, int number)
{
    char seed[sizeof "-2147483648"];
    snprintf(seed, sizeof seed, "%d", number);
    struct trial trial = {.contender = contender, .wizard_options = "time,!timed_delay", .seed = seed};
    struct rng rng = rng_start(seed_from_number((uint64_t)number), 0);
    bool started = trial_launch(&trial);
    if (started) {
        spend_time(&trial, &rng);
        trial_type(&trial, "\033#levelchange\r12\r");
        trial_type(&trial, "\026");
        trial_type(&trial, visits[number % COUNT_OF(visits)]);
        spend_time(&trial, &rng);
        if (trial_save(&trial, &(double){0})) {
            trial_launch(&trial);
        }
    }
    trial_end(&trial);
    return started;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: %s GAME\n", argv[0]);
        return 2;
    }
    for (int number = 1; number <= GAMES; number++) {
        if (!rehearse(&(struct contender){.program = argv[1]}, number)) {
            fprintf(stderr, "rehearse: %s does not start on a pseudo-terminal\n", argv[1]);
            return 1;
        }
    }
    return 0;
}
