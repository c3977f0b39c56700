/* Checkpoints and the journal: what is left after a game is stopped in each way that it can be. */
#include "base/packed.h"
#include "rules/spawn/makemon.h"
#include "store/checkpoint.h"
#include "tests/common/arena.h"
#include "tests/common/disk.h"
#include "tests/common/test.h"
#include "util/common/memory_host.h"

#include <errno.h>
#include <string.h>

struct sitting {
    struct memory_host *memory;
    struct puppet puppet;
    struct game *g;
    struct text report;
};

static void begin(struct sitting *sitting)
{
    *sitting = (struct sitting){.memory = memory_host_new()};
    struct birth birth = test_birth(1);
    puppet_init(&sitting->puppet);
    sitting->g = game_new(&birth, &sitting->puppet.client, &sitting->memory->host);
}

static void wait_turns(struct sitting *sitting, int turns)
{
    for (int i = 0; i < turns; i++) {
        sitting->puppet.command = (struct command){.kind = COMMAND_WAIT};
        assert_int_equal(game_step(sitting->g), GAME_PLAYING);
    }
}

static void save(struct sitting *sitting)
{
    assert_true(game_save(sitting->g, &sitting->report));
}

/* The process dies and another starts. */
static struct game *restart(struct sitting *sitting)
{
    game_free(sitting->g);
    text_truncate(&sitting->report, 0);
    text_truncate(&sitting->puppet.told, 0);
    sitting->g = game_resume("Tester", &sitting->puppet.client, &sitting->memory->host, &sitting->report);
    return sitting->g;
}

static void assert_resumes_on_turn(struct sitting *sitting, int turn, const char *report)
{
    assert_non_null(restart(sitting));
    assert_int_equal(sitting->g->turn, turn);
    assert_non_null(strstr(text_string(&sitting->report), report));
    assert_int_equal(sitting->report.length > 0, *report != '\0');
    assert_int_equal(sitting->puppet.told.length, 0);
}

static void end(struct sitting *sitting)
{
    game_free(sitting->g);
    memory_host_free(sitting->memory);
    text_free(&sitting->report);
    text_free(&sitting->puppet.told);
}

TEST(a_monster_between_levels_keeps_its_properties)
{
    struct sitting sitting;
    begin(&sitting);
    struct game *g = sitting.g;
    struct creature *bat = makemon(g, (struct spawn){.species = SPECIES_BAT});
    creature_depart(g, bat, place_below(g, here(g))->number, ARRIVAL_NONE);
    world_sweep(g);
    save(&sitting);
    g = restart(&sitting);
    assert_int_equal(g->travelers.count, 1);
    assert_true(creature_has(g, g->travelers.at[0], PROP_FLYING));
    end(&sitting);
}

TEST(a_killed_game_resumes_silently_with_or_without_a_checkpoint)
{
    struct sitting sitting;
    begin(&sitting);
    wait_turns(&sitting, 3);
    assert_resumes_on_turn(&sitting, 4, "");
    save(&sitting);
    wait_turns(&sitting, 2);
    assert_resumes_on_turn(&sitting, 6, "");
    end(&sitting);
}

TEST(a_save_loads_without_its_journal_and_then_keeps_a_new_one)
{
    struct sitting sitting;
    begin(&sitting);
    wait_turns(&sitting, 3);
    save(&sitting);
    sitting.memory->host.remove(sitting.memory, FILE_JOURNAL);
    assert_resumes_on_turn(&sitting, 4, "");
    wait_turns(&sitting, 2);
    assert_resumes_on_turn(&sitting, 6, "");
    end(&sitting);
}

TEST(a_torn_journal_line_is_dropped_and_the_next_is_whole)
{
    struct sitting sitting;
    begin(&sitting);
    wait_turns(&sitting, 3);
    struct text *journal = &sitting.memory->files[FILE_JOURNAL];
    text_truncate(journal, journal->length - 3);
    assert_resumes_on_turn(&sitting, 3, "");
    wait_turns(&sitting, 2);
    assert_resumes_on_turn(&sitting, 5, "");
    end(&sitting);
}

TEST(a_journal_from_other_rules_resumes_at_the_last_good_command)
{
    struct sitting sitting;
    begin(&sitting);
    wait_turns(&sitting, 4);
    rng_word(&sitting.g->rng); /* as if the fourth wait drew one more number in the build that wrote it */
    wait_turns(&sitting, 3);
    assert_resumes_on_turn(&sitting, 4, "does not fit this build's rules");
    assert_non_null(strstr(text_string(&sitting.memory->files[FILE_ERRORLOG]), "Tester turn 4: The journal"));
    wait_turns(&sitting, 1);
    assert_resumes_on_turn(&sitting, 5, "");
    end(&sitting);
}

TEST(a_command_is_undone_only_when_it_has_crashed_twice)
{
    struct sitting sitting;
    begin(&sitting);
    wait_turns(&sitting, 3);
    text_add(&sitting.memory->files[FILE_JOURNAL], JOURNAL_CRASH_LINE);
    assert_resumes_on_turn(&sitting, 4, "");
    text_add(&sitting.memory->files[FILE_JOURNAL], JOURNAL_CRASH_LINE);
    assert_resumes_on_turn(&sitting, 3, "crashed the game twice");
    assert_resumes_on_turn(&sitting, 3, "");
    end(&sitting);
}

TEST(a_failed_write_is_reported_and_spares_the_last_checkpoint)
{
    struct sitting sitting;
    begin(&sitting);
    save(&sitting);
    sitting.memory->failure[FILE_JOURNAL] = sitting.memory->failure[FILE_CHECKPOINT] = ENOSPC;
    wait_turns(&sitting, 2);
    assert_non_null(strstr(text_string(&sitting.puppet.told), "The journal cannot be written: No space left"));
    assert_false(game_save(sitting.g, &sitting.report));
    assert_string_equal(text_string(&sitting.report), strerror(ENOSPC));

    struct sitting killed = {.memory = memory_host_copy(sitting.memory)};
    puppet_init(&killed.puppet);
    assert_resumes_on_turn(&killed, 1, "");
    end(&killed);

    sitting.memory->failure[FILE_JOURNAL] = sitting.memory->failure[FILE_CHECKPOINT] = 0;
    save(&sitting);
    wait_turns(&sitting, 1);
    assert_resumes_on_turn(&sitting, 4, "");
    end(&sitting);
}

TEST(internal_errors_reach_an_operator_log)
{
    struct sitting sitting;
    begin(&sitting);
    wait_turns(&sitting, 2);
    save(&sitting);
    const struct text *log = &sitting.memory->files[FILE_ERRORLOG];
    const char *opening = formatted("%lld " GAME_VERSION " Tester turn 3: ", (long long)sitting.memory->time);
    int checkpointed = sitting.memory->written_at[FILE_CHECKPOINT];
    sitting.g->you->hp.now = sitting.g->you->hp.most + 1;
    assert_false(game_save(sitting.g, &sitting.report));
    assert_true(starts_with(text_string(log), opening) && strstr(log->bytes, "hit points are out of range"));
    assert_int_equal(sitting.memory->written_at[FILE_CHECKPOINT], checkpointed);
    assert_resumes_on_turn(&sitting, 3, "");

    text_add(&sitting.memory->files[FILE_JOURNAL], JOURNAL_CRASH_LINE);
    assert_resumes_on_turn(&sitting, 3, "");
    assert_non_null(strstr(text_string(log), formatted("\n%sthe program crashed", opening)));
    assert_int_equal(occurrences(text_string(log), "\n"), 2);
    end(&sitting);
}

TEST(a_game_killed_as_it_ends_still_ends_and_is_logged_once)
{
    struct sitting sitting;
    begin(&sitting);
    sitting.puppet.command = (struct command){.kind = COMMAND_QUIT};
    sitting.puppet.keys = "y";
    assert_int_equal(game_step(sitting.g), GAME_OVER);
    size_t logged = sitting.memory->files[FILE_XLOGFILE].length;
    assert_true(logged > 0);
    assert_null(restart(&sitting));
    assert_int_equal(sitting.report.length, 0);

    sitting.memory->host.move(sitting.memory, FILE_REPLAY, FILE_JOURNAL);
    assert_non_null(restart(&sitting));
    assert_int_equal(game_step(sitting.g), GAME_OVER);
    assert_int_equal(sitting.memory->files[FILE_XLOGFILE].length, logged);
    end(&sitting);
}

static void assert_forgery_refused(void (*forge)(struct game *g), const char *cause)
{
    struct sitting sitting;
    begin(&sitting);
    forge(sitting.g);
    checkpoint_write(sitting.g, (struct checkpoint_notes){0}, &sitting.memory->files[FILE_CHECKPOINT]);
    sitting.memory->exists[FILE_CHECKPOINT] = true;
    assert_null(restart(&sitting));
    assert_non_null(strstr(text_string(&sitting.report), cause));
    end(&sitting);
}

static void put_hero_off_the_map(struct game *g)
{
    g->you->at = pos_at(500, -3);
}

static void lose_the_hero(struct game *g)
{
    g->hero.self.id = UINT32_MAX;
}

static void put_a_bag_inside_itself(struct game *g)
{
    struct item *item = g->you->pack.at[0];
    item->place = ITEM_CONTAINED;
    item->container = item->self;
}

TEST(a_save_with_good_checksums_but_an_impossible_state_is_refused)
{
    assert_forgery_refused(put_hero_off_the_map, "not on its square");
    assert_forgery_refused(lose_the_hero, "the hero: there is none");
    assert_forgery_refused(put_a_bag_inside_itself, "not where it says");
}
