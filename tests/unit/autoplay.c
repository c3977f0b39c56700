/* Whole games, played by the three players of autoplay. */
#include "tests/common/test.h"
#include "util/autoplay/trial.h"

#include <string.h>

enum { NO_LIMIT = 1000000 };

static struct trial played(void (*run)(struct trial *), struct trial trial)
{
    run(&trial);
    if (trial.fault.length > 0) {
        fail_msg("%s", text_string(&trial.report));
    }
    return trial;
}

TEST(every_legal_character_survives_the_monkey)
{
    int games = 0;
    for (int i = 0; i < (ROLE_COUNT - 1) * (RACE_COUNT - 1) * 6; i++) {
        struct character who = {(enum role)(1 + i / 6 / (RACE_COUNT - 1)), (enum race)(1 + i / 6 % (RACE_COUNT - 1)),
                                (enum gender)(1 + i % 2), (enum alignment)(1 + i % 3)};
        if (character_possible(who)) {
            struct trial trial = played(run_monkey, (struct trial){.seed = (uint64_t)i,
                                                                   .character = who,
                                                                   .max_turns = NO_LIMIT,
                                                                   .max_actions = test_effort(8, 500)});
            games += trial.actions > 0;
            trial_free(&trial);
        }
    }
    assert_true(games > 10 * ROLE_COUNT);
}

TEST(the_fair_player_gets_below_the_first_levels)
{
    int games = test_effort(5, 100);
    int depths = 0;
    for (int seed = 1; seed <= games; seed++) {
        struct trial trial =
            played(run_fair, (struct trial){.seed = (uint64_t)seed, .max_turns = 1500, .max_actions = NO_LIMIT});
        depths += trial.deepest;
        trial_free(&trial);
    }
    assert_true(depths >= 2 * games);
}

/* Under `make test` it stops at the first success, which a sound game reaches within three seeds. */
TEST(the_tour_takes_the_castles_prizes)
{
    int needed = test_effort(1, 95);
    int won = 0;
    for (int seed = 1; seed <= test_effort(3, 100) && won < needed; seed++) {
        struct trial trial =
            played(run_tour, (struct trial){.seed = (uint64_t)seed, .max_turns = 30000, .max_actions = NO_LIMIT});
        won += strcmp(text_string(&trial.prizes), "lamp amulet wish") == 0;
        trial_free(&trial);
    }
    assert_int_equal(won, needed);
}
