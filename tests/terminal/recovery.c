/* Hangups, signals, kills and crashes, and the game that is found afterward. */
#include "game.h"
#include "tests/terminal/player.h"

#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { EXIT_LIMIT_MS = 2000, LINE_DROPS = 0, SIGNALS_IN_A_BURST = 100 };

#define OPENING "llsjjhs"

/* The game's own questions are put again on resuming. Those of the interface have cost nothing yet. */
static const struct prompt {
    const char *keys, *shown;
    bool returns;
} prompts[] = {
    {"", "HP:", false},
    {"12", "Count: 12", false},
    {"#ch", "# ch", false},
    {"i", "(end)", false},
    {"_", "travel", false},
    {"S", "Really save?", false},
    {"#quit\r", "Really quit?", true},
    {"d", "What do you want to drop?", true},
    {"tb", "In what direction?", true},
    {"#name\r", "What do you want to name?", true},
    {"\027bless", "For what do you wish?", true},
    {"\027leather gloves named Those Whose Name Is Long Enough To Run Off The Line\r", "--More--", false},
};

static struct player *reach(const struct prompt *prompt, struct setup setup)
{
    setup.flags = ADA " -D";
    struct player *player = play_with(setup);
    roam(player, OPENING);
    paste(player, prompt->keys);
    expect_shown(player, prompt->shown);
    return player;
}

/* Backs out of any prompt, plays a little, and describes where that leads. */
static char *carry_on(struct player *player)
{
    for (int i = 0; i < 3; i++) {
        dismiss(player);
        type(player, ESCAPE);
    }
    roam(player, "sskkls" ESCAPE);
    struct text outcome = {0};
    text_add(&outcome, screen_rows(&player->screen, 1, 23));
    type(player, "i");
    text_add(&outcome, screen_text(&player->screen));
    player_free(player);
    return outcome.bytes;
}

static const char *cut_off(struct player *player, int how)
{
    const char *home = player->home;
    if (how == LINE_DROPS) {
        pty_hang_up(&player->pty);
    } else {
        send_signal(player, how);
    }
    expect(player, pty_await_exit(&player->pty, EXIT_LIMIT_MS));
    expect(player, how == SIGKILL || how == SIGABRT || player->pty.status == 0);
    player_free(player);
    return home;
}

/* Being cut off and resuming must lead just where playing on does. */
static void expect_recovery(const struct prompt *prompt, int how, struct setup setup)
{
    static char *outcomes[COUNT_OF(prompts)];
    char **expected = &outcomes[prompt - prompts];
    *expected = *expected ? *expected : carry_on(reach(prompt, (struct setup){0}));
    struct player *player = run(.home = cut_off(reach(prompt, setup), how), .flags = "-u Ada");
    while (shows(player, "--More--")) {
        type(player, " ");
    }
    expect(player, prompt->returns ? shows(player, prompt->shown) : cursor_is_on_hero(player));
    char *actual = carry_on(player);
    assert_string_equal(actual, *expected);
    free(actual);
}

static void expect_recovery_at_every_prompt(int how, struct setup setup)
{
    for (int i = 0; i < COUNT_OF(prompts); i++) {
        expect_recovery(&prompts[i], how, setup);
    }
}

TEST(hangup_saves_the_game)
{
    expect_recovery_at_every_prompt(LINE_DROPS, (struct setup){0});

    struct player *player = play(.flags = ADA " -D");
    type(player, CONTROL('W'));
    player = run(.home = cut_off(player, LINE_DROPS));
    dismiss(player);
    expect_shown(player, "For what do you wish?");
    type(player, "7 apples\r");
    player = play(.home = cut_off(player, LINE_DROPS));
    roam(player, ESCAPE);
    type(player, "i");
    expect(player, shows(player, "- 7 ") && shows(player, "apples"));
    player_free(player);
}

TEST(hangup_at_every_prompt_exits_cleanly)
{
    expect_recovery_at_every_prompt(SIGHUP, (struct setup){0});

    static const char *const unfinished[] = {"", "-u Ada"};
    EACH_PORT (port) {
        for (int i = 0; i < COUNT_OF(unfinished); i++) {
            const char *home = cut_off(run(.port = port, .flags = unfinished[i]), SIGHUP);
            assert_int_equal(playground_files(home, "save/*", NULL), 0);
        }
    }
}

TEST(sigterm_and_sigxcpu_save_the_game)
{
    expect_recovery_at_every_prompt(SIGTERM, (struct setup){0});
    static const int signals[] = {SIGTERM, SIGXCPU, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const char *home = cut_off(reach(&prompts[0], (struct setup){.spiteful = true}), signals[i]);
        assert_int_equal(playground_files(home, "save/Ada.save", NULL), 1);
        expect_recovery(&prompts[0], signals[i], (struct setup){.spiteful = true, .port = "curses"});
    }
}

TEST(killed_game_recovers_every_key)
{
    expect_recovery_at_every_prompt(SIGKILL, (struct setup){0});
    expect_recovery_at_every_prompt(SIGABRT, (struct setup){0});

    /* Killed while the ending is being shown, the game is over all the same. */
    struct player *player = play(.flags = ADA);
    roam(player, OPENING);
    type(player, "#quit\ryes\r");
    expect_shown(player, "identified?");
    const char *home = cut_off(player, SIGKILL);
    struct text log = playground_file(home, "xlogfile");
    assert_ptr_equal(strchr(log.bytes, '\n'), log.bytes + log.length - 1);
    text_free(&log);
    player = play(.home = home);
    assert_int_equal(status_number(player, "T:"), 1);
    player_free(player);
}

TEST(crash_is_noted_in_the_journal)
{
    struct player *player = play(.flags = ADA);
    roam(player, OPENING);
    struct text journal = playground_file(cut_off(player, SIGABRT), "save/Ada.journal");
    assert_true(ends_with(journal.bytes, "\n" JOURNAL_CRASH_LINE));
    text_free(&journal);
}

TEST(dead_terminal_never_spins_the_cpu)
{
    EACH_PORT (port) {
        /* With no controlling terminal there is no SIGHUP: there are only reads and writes that fail. */
        struct setup setup = {.port = port, .detached = true};
        expect_recovery(&prompts[0], LINE_DROPS, setup);
        expect_recovery(&prompts[COUNT_OF(prompts) - 1], LINE_DROPS, setup);

        struct player *player = play_with(setup);
        assert_int_equal(tcflow(player->pty.slave, TCOOFF), 0);
        assert_int_equal(write(player->pty.master, "s", 1), 1);
        expect(player, pty_await_write(&player->pty));
        assert_int_equal(playground_files(cut_off(player, LINE_DROPS), "save/Ada.save", NULL), 1);
    }
}

TEST(hangup_ends_a_game_whose_output_is_blocked)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port);
        assert_int_equal(tcflow(player->pty.slave, TCOOFF), 0);
        assert_int_equal(write(player->pty.master, "s", 1), 1);
        expect(player, pty_await_write(&player->pty));
        player = play(.home = cut_off(player, SIGHUP));
        assert_int_equal(status_number(player, "T:"), 2);
        player_free(player);
    }
}

static void send_burst(struct player *player)
{
    for (int i = 0; i < SIGNALS_IN_A_BURST && !pty_await_exit(&player->pty, 1); i++) {
        kill(player->pty.pid, i % 2 ? SIGTERM : SIGHUP);
    }
    expect(player, pty_await_exit(&player->pty, EXIT_LIMIT_MS));
    player_free(player);
}

TEST(repeated_signals_do_not_damage_the_save)
{
    const char *home = test_folder();
    struct player *player = play(.home = home);
    for (int round = 0; round < 12; round++) {
        roam(player, "s");
        int turn = status_number(player, "T:");
        if (round % 2) {
            type(player, "S");
            assert_int_equal(write(player->pty.master, "y", 1), 1);
        }
        send_burst(player);
        /* Each round catches the restoring a little later. */
        player = run(.home = home, .hasty = true);
        pty_await_exit(&player->pty, round);
        send_burst(player);

        assert_int_equal(playground_files(home, "save/*.save*", NULL), 1);
        player = play(.home = home);
        assert_int_equal(status_number(player, "T:"), turn);
    }
    player_free(player);
}

TEST(stale_lock_clears_without_an_operator)
{
    struct player *player = play(.flags = ADA);
    roam(player, "ss");
    const char *home = cut_off(player, SIGKILL);
    /* No process id is kept anywhere, so none can be mistaken for another's. */
    struct text lock = playground_file(home, "lock");
    assert_int_equal(lock.length, 0);
    text_free(&lock);
    player = play(.home = home);
    assert_int_equal(status_number(player, "T:"), 3);
    player_free(player);
}
