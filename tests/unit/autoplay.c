/* Whole games, played by the three players of autoplay. */
#include "content/tales.h"
#include "tests/common/test.h"
#include "util/autoplay/player/rites.h"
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

/* So a fault that the soak finds can be had again from its seed alone. */
TEST(a_monkey_plays_the_same_game_without_its_doubles)
{
    for (int seed = 1; seed <= test_effort(4, 100); seed++) {
        struct trial plan = {.seed = (uint64_t)seed, .max_turns = NO_LIMIT, .max_actions = 300};
        struct trial doubled = played(run_monkey, plan);
        plan.single = true;
        struct trial single = played(run_monkey, plan);
        const char *report = text_string(&doubled.report);
        const char *timing = strstr(report, "cpu_seconds");
        assert_non_null(timing);
        assert_memory_equal(report, text_string(&single.report), (size_t)(timing - report));
        trial_free(&doubled);
        trial_free(&single);
    }
}

/* Under `make test` the games are few and cut short, and so less is asked of them. */
TEST(the_fair_player_gets_below_the_first_levels)
{
    int games = test_effort(3, 100);
    int median_depth = test_effort(2, 8);
    int deep = 0;
    int stuck = 0;
    for (int seed = 1; seed <= games; seed++) {
        struct trial trial = played(run_fair, (struct trial){.seed = (uint64_t)seed,
                                                             .character.role = ROLE_VALKYRIE,
                                                             .max_turns = test_effort(1500, 100000),
                                                             .max_actions = NO_LIMIT});
        deep += trial.deepest >= median_depth;
        stuck += trial.despair != NULL;
        trial_free(&trial);
    }
    assert_true(2 * deep > games);
    assert_true(100 * stuck < 2 * games);
}

/* Whether enough seeds end with just these prizes. It stops as soon as they have. */
static bool tours_win(enum role role, struct plan plan, const char *prizes, int needed, int seeds)
{
    for (int seed = 1; seed <= seeds && needed > 0; seed++) {
        struct trial trial = played(run_tour, (struct trial){.seed = (uint64_t)seed,
                                                             .character.role = role,
                                                             .plan = plan,
                                                             .max_turns = 30000,
                                                             .max_actions = NO_LIMIT});
        needed -= strcmp(text_string(&trial.prizes), prizes) == 0;
        trial_free(&trial);
    }
    return needed == 0;
}

/* Under `make test` these ask for one success, which a sound game reaches within three seeds. */
TEST(the_tour_takes_the_castles_prizes)
{
    assert_true(tours_win(ROLE_VALKYRIE, (struct plan){.goal = GOAL_CASTLE}, "lamp amulet wish ", test_effort(1, 95),
                          test_effort(3, 100)));
}

/* An outcast is born pious enough, and so is admitted on coming near the leader, whatever it has come for. */
static void tour_quests(struct plan plan, const char *usual_prizes, const char *outcasts_prizes)
{
    for (int i = 0; i < test_effort(1, ROLE_COUNT - 1); i++) {
        enum role role = (enum role)(1 + (ROLE_VALKYRIE - 1 + i) % (ROLE_COUNT - 1));
        const char *prizes = piety_asked(quest_for(role)) <= STARTING_RECORD ? outcasts_prizes : usual_prizes;
        if (!tours_win(role, plan, prizes, test_effort(1, 7), test_effort(3, 10))) {
            fail_msg("too few tours as %s won: %s", role_defs[role].name, prizes);
        }
    }
}

TEST(the_tour_does_the_quest_and_is_handed_the_bell)
{
    tour_quests((struct plan){.goal = GOAL_QUEST}, "admitted artifact bell ", "admitted artifact bell ");
}

TEST(the_tour_takes_the_bell_by_force_and_goes_on_to_the_castle)
{
    tour_quests((struct plan){.goal = GOAL_BOTH, .by_force = true}, "bell lamp amulet wish ",
                "admitted bell lamp amulet wish ");
}

/* Whether a seed ends in an ascension, with this prize among the others. */
static bool tour_ascends(int seed, enum detour detour, const char *prize)
{
    struct trial trial = played(
        run_tour,
        (struct trial){.seed = (uint64_t)seed, .plan.detour = detour, .max_turns = 100000, .max_actions = NO_LIMIT});
    bool ascended = strstr(text_string(&trial.report), "\"outcome\": \"ascended\"") != NULL;
    if (ascended) {
        assert_non_null(strstr(text_string(&trial.files->files[FILE_XLOGFILE]), "death=ascended"));
        assert_non_null(strstr(text_string(&trial.visited), "Endgame:"));
    }
    ascended = ascended && strstr(text_string(&trial.prizes), prize);
    trial_free(&trial);
    return ascended;
}

TEST(the_tour_ascends)
{
    int needed = test_effort(1, 95);
    for (int seed = 1; seed <= test_effort(3, 100) && needed > 0; seed++) {
        needed -= tour_ascends(seed, DETOUR_BY_SEED, "yendor");
    }
    assert_int_equal(needed, 0);
}

/* The player gives up on the tower if it runs out of some trinsic, which it does about half the time. */
TEST(the_tour_ascends_by_the_tower_of_madness)
{
    bool ascended = false;
    for (int seed = 2; seed <= 12 && !ascended; seed++) {
        ascended = tour_ascends(seed, DETOUR_MADNESS, "madness");
    }
    assert_true(ascended);
}

/* Under `make test` only a Valkyrie and a Monk go, and only for as long as piety takes. */
static bool pilgrim_becomes_pious(void (*run)(struct trial *), enum role role, int seed)
{
    struct trial trial = played(run, (struct trial){.seed = (uint64_t)seed,
                                                    .character.role = role,
                                                    .max_turns = test_effort(9000, 100000),
                                                    .max_actions = NO_LIMIT});
    bool pious = trial.record >= piety_defs[PIETY_PIOUSLY].least;
    trial_free(&trial);
    return pious;
}

static bool goes_on_pilgrimage(enum role role)
{
    return test_effort(role == ROLE_VALKYRIE || role == ROLE_MONK, true);
}

/* A pet or a prop can be lost on the way, so two seeds of three will do. */
TEST(a_hero_who_keeps_the_code_is_pious_by_level_fourteen)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        int needed = goes_on_pilgrimage(role) ? test_effort(1, 2) : 0;
        for (int seed = 1; seed <= 3 && needed > 0; seed++) {
            needed -= pilgrim_becomes_pious(run_devout, role, seed);
        }
        if (needed > 0) {
            fail_msg("a devout %s was too seldom pious", role_defs[role].name);
        }
    }
}

TEST(a_hero_who_flouts_the_code_is_not_pious_by_level_fourteen)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        for (int seed = 1; goes_on_pilgrimage(role) && seed <= test_effort(1, 3); seed++) {
            if (pilgrim_becomes_pious(run_wayward, role, seed)) {
                fail_msg("a wayward %s was pious on seed %d", role_defs[role].name, seed);
            }
        }
    }
}

TEST(every_role_has_a_ritual_that_is_its_own_devotion)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        const struct deed_def *def = &deed_defs[ritual_of(role)->devotion];
        bool devout = false;
        for (int i = 0; i < def->judgment_count; i++) {
            devout |= set_has(def->judgments[i].role, role) && def->judgments[i].exercise > 0;
        }
        if (!devout) {
            fail_msg("the ritual of the role %s earns it nothing", role_defs[role].name);
        }
    }
}
