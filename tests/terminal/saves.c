/* The save as a file: what an operator may do with it, and what a failing machine may do to it. */
#include "store/checkpoint.h"
#include "tests/common/disk.h"
#include "tests/common/options.h"
#include "tests/common/stored_saves.h"
#include "tests/terminal/launcher.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_LIMIT_MS = 2000, MOST_KEYS_TO_DIE = 5000, MOST_STOPS = 2000, MOST_QUIET_TURNS = 5 };

static const char *kept(const char *home, const char *file)
{
    return formatted("%s/.local/share/tenethack/%s", home, file);
}

static const char *map_of(struct player *player)
{
    return formatted("%s", screen_rows(&player->screen, 1, 23));
}

static void stop_with(struct player *player, int signal)
{
    send_signal(player, signal);
    expect(player, pty_await_exit(&player->pty, EXIT_LIMIT_MS));
    player_free(player);
}

static void expect_turn(const char *home, int turn)
{
    struct player *player = play(.home = home);
    assert_int_equal(status_number(player, "T:"), turn);
    player_free(player);
}

static const char *saved_on_turn_three(void)
{
    struct player *player = play(.flags = ADA);
    const char *home = player->home;
    roam(player, "msms");
    save_and_exit(player);
    player_free(player);
    return home;
}

TEST(hangup_saves_within_two_seconds)
{
    enum { BETWEEN_COMMANDS, IN_AN_ACTION, BLOCKED, CASES };
    const char *home = test_folder();
    disk_write(kept(home, "save/Ada.save"), disk_read(STORED_SAVES "/" GAME_VERSION "/late.save"));
    struct player *player = play(.home = home);
    for (int when = 0; when < CASES; when++) {
        roam(player, "ms");
        const char *map = map_of(player);
        const struct text *before = disk_read(kept(home, "save/Ada.save"));
        if (when == IN_AN_ACTION) {
            type(player, "d");
        } else if (when == BLOCKED) {
            assert_int_equal(tcflow(player->pty.slave, TCOOFF), 0);
            assert_int_equal(write(player->pty.master, CONTROL('R'), 1), 1);
            expect(player, pty_await_write(&player->pty));
        }
        stop_with(player, SIGHUP);
        const struct text *after = disk_read(kept(home, "save/Ada.save"));
        bool rewritten = after->length != before->length || memcmp(after->bytes, before->bytes, after->length) != 0;
        assert_int_equal(rewritten, when != IN_AN_ACTION);

        player = run(.home = home);
        dismiss(player);
        expect(player, shows(player, "want to drop?") == (when == IN_AN_ACTION));
        type(player, ESCAPE);
        assert_string_equal(map_of(player), map);
    }
    player_free(player);
}

/* Takes a round of blows from a crowd, perhaps hanging up at one of its pauses, and then another round. */
static const char *after_a_mauling(int pause)
{
    struct player *player = play(.flags = ADA " -D", .variables = "NETHACKOPTIONS=pettype:none,!tutorial");
    const char *home = player->home;
    paste(player, "#levelchange\r20\r" ESCAPE);
    roam(player, ESCAPE);
    paste(player, "\0078 soldier ants\r");
    dismiss(player);
    for (int turns = 0; !shows(player, "--More--"); turns++) {
        expect(player, turns < MOST_QUIET_TURNS);
        paste(player, "ms");
    }
    if (pause >= 0) {
        for (int i = 0; i < pause; i++) {
            type(player, " ");
        }
        expect_shown(player, "--More--");
        stop_with(player, SIGHUP);
        player = run(.home = home);
    }
    dismiss(player);
    roam(player, ESCAPE "ms" ESCAPE);
    const char *outcome = map_of(player);
    player_free(player);
    return outcome;
}

TEST(hangup_cannot_dodge_an_outcome)
{
    const char *played_on = after_a_mauling(-1);
    assert_string_equal(after_a_mauling(0), played_on);
    assert_string_equal(after_a_mauling(1), played_on);

    /* Each message stops the game, so the hangup comes before the death has been recorded. */
    const char *home = test_folder();
    write_file(home, ".tenethackrc", "OPTIONS=" TEST_OPTIONS ",pettype:none\nMSGTYPE=stop \"You die\"\n");
    struct player *player = play(.home = home);
    for (int keys = 0; !shows(player, "You die"); keys++) {
        expect(player, keys < MOST_KEYS_TO_DIE);
        paste(player, shows(player, "--More--") ? " " : "m999s");
    }
    assert_string_equal(disk_text(kept(home, "xlogfile")), "");
    stop_with(player, SIGHUP);
    player = run(.home = home);
    see_out(player);
    player_free(player);
    assert_int_equal(occurrences(disk_text(kept(home, "xlogfile")), "\n"), 1);
    assert_int_equal(disk_count(kept(home, "dumplog/Ada.*.txt")), 1);
    assert_int_equal(disk_count(kept(home, "save/*")), 0);
}

TEST(save_is_one_predictably_named_file)
{
    const char *home = saved_on_turn_three();
    const char *save = kept(home, "save/Ada.save");
    const char *backup = kept(home, "save/Ada.save.bak");
    assert_int_equal(disk_mode(save), 0660);
    assert_int_equal(disk_mode(kept(home, "save/Ada.journal")), 0660);
    assert_int_equal(disk_count(kept(home, "save/*")), 2);
    assert_non_null(strstr(disk_text("doc/hosting.md"), "save/%n.save"));
    const char *elsewhere = test_folder();
    disk_write(kept(elsewhere, "save/Ada.save"), disk_read(save));
    expect_turn(elsewhere, 3);

    disk_write(backup, disk_read(save));
    struct player *player = play(.home = home);
    roam(player, "msms");
    save_and_exit(player);
    player_free(player);
    expect_turn(home, 5);

    /* With its journal, the copy even catches up. */
    disk_write(save, disk_read(backup));
    expect_turn(home, 5);
    assert_int_equal(remove(save) + remove(kept(home, "save/Ada.journal")), 0);
    expect_turn(home, 1);
    assert_int_equal(rename(backup, save), 0);
    expect_turn(home, 3);
}

/* Lets it enter or leave so many system calls, and kills it. False if it got to the end of its saving first. */
static bool kill_after(struct player *player, const char *keys, int stops)
{
    pid_t pid = player->pty.pid;
    int status = 0;
    if (ptrace(PTRACE_SEIZE, pid, NULL, NULL) != 0) {
        player_free(player);
        test_skip("interrupted-save-keeps-the-previous-state needs leave to use ptrace");
    }
    assert_true(ptrace(PTRACE_INTERRUPT, pid, NULL, NULL) == 0 && waitpid(pid, &status, 0) == pid);
    assert_int_equal(write(player->pty.master, keys, strlen(keys)), strlen(keys));
    bool finished = false;
    for (; stops > 0 && !finished; stops--) {
        assert_true(ptrace(PTRACE_SYSCALL, pid, NULL, NULL) == 0 && waitpid(pid, &status, 0) == pid);
        assert_true(WIFSTOPPED(status));
        pty_gather(&player->pty);
        finished = strstr(text_string(&player->pty.output), "Be seeing you");
    }
    player_free(player);
    return !finished;
}

TEST(interrupted_save_keeps_the_previous_state)
{
    const char *home = saved_on_turn_three();
    struct player *player = play(.home = home);
    roam(player, "ms");
    stop_with(player, SIGKILL);
    const struct text *save = disk_read(kept(home, "save/Ada.save"));
    /* A torn line gives the restoring something to write. */
    const char *journal = formatted("%s0000 sea", disk_text(kept(home, "save/Ada.journal")));

    bool seen_old = false;
    bool seen_new = false;
    bool killed = true;
    for (int stops = 1; killed; stops += test_effort(TEST_SANITIZED ? 6 : 2, 1)) {
        assert_true(stops < MOST_STOPS);
        disk_write(kept(home, "save/Ada.save"), save);
        disk_write_text(kept(home, "save/Ada.journal"), journal);
        killed = kill_after(run(.home = home, .flags = "-p Valkyrie"), "Ada\r  ms  Sy", stops);
        player = play(.home = home);
        int turn = status_number(player, "T:");
        expect(player, turn == 5 || (turn == 4 && !seen_new));
        seen_old |= turn == 4;
        seen_new |= turn == 5;
        player_free(player);
    }
    assert_true(seen_old && seen_new);
    assert_string_equal(disk_text(kept(home, "errorlog")), "");
}

/* It cannot save, says why, plays on, and is hung up on. */
static void expect_failure_to_save(struct player *player, const char *path, const char *cause)
{
    const struct text *before = disk_read(path);
    type(player, "Sy");
    dismiss(player);
    expect(player, shows(player, "not saved") && shows(player, cause));
    int turn = status_number(player, "T:");
    roam(player, "msms");
    expect(player, status_number(player, "T:") > turn);
    stop_with(player, SIGHUP);
    assert_int_equal(disk_read(path)->length, before->length);
    assert_memory_equal(disk_read(path)->bytes, before->bytes, before->length);
    assert_int_equal(disk_count(formatted("%s*", path)), disk_count(formatted("%s.bak", path)) + 1);
}

TEST(full_disk_never_loses_a_game)
{
    /* The limit on a file's size fails a write as a full disk does. The first leaves room for the journal. */
    const char *home = saved_on_turn_three();
    const char *save = kept(home, "save/Ada.save");
    expect_failure_to_save(play(.home = home, .variables = "; ulimit -f 8"), save, "File too large");
    expect_turn(home, 5);
    expect_failure_to_save(play(.home = home, .variables = "; ulimit -f 0"), save, "File too large");
    expect_turn(home, 5);

    struct server server = server_open();
    if (!server.confined && geteuid() == 0) {
        test_skip("the end of full-disk-never-loses-a-game needs an account that permissions apply to");
    }
    server_register(&server, "Ada", "OPTIONS=" TEST_OPTIONS ",role:Valkyrie,race:human,gender:female,align:lawful");
    struct player *player = server_play(&server, "Ada");
    save_and_exit(player);
    player_free(player);
    player = server_play(&server, "Ada");
    roam(player, "ms");
    assert_int_equal(chmod(server_path(&server, "/tenethack/var/save"), 0555), 0);
    expect_failure_to_save(player, server_path(&server, "/tenethack/var/save/Ada.save"), "Permission denied");
    assert_int_equal(chmod(server_path(&server, "/tenethack/var/save"), 0755), 0);
    player = server_play(&server, "Ada");
    expect(player, status_number(player, "T:") > 2);
    player_free(player);
}

TEST(crash_recovery_is_automatic)
{
    static const int deaths[] = {SIGKILL, SIGABRT, SIGSEGV};
    for (int i = 0; i < COUNT_OF(deaths); i++) {
        struct player *player = play(.flags = ADA);
        const char *home = player->home;
        roam(player, "llms");
        const char *map = map_of(player);
        type(player, "tb");
        send_signal(player, deaths[i]);
        exit_status(player);
        player_free(player);
        assert_int_equal(disk_count(kept(home, "save/Ada.save")), 0);

        player = run(.home = home, .flags = "-u Ada");
        dismiss(player);
        expect_shown(player, "In what direction?");
        assert_string_equal(map_of(player), map);
        player_free(player);
    }
}

static void expect_explanation(const char *home, const struct text *save, const char *reason)
{
    disk_write(kept(home, "save/Ada.save"), save);
    struct text before = playground_contents(home);
    EACH_PORT (port) {
        expect_refusal(run(.home = home, .port = port), reason);
    }
    expect_playground_unchanged(home, &before);
    assert_non_null(strstr(disk_text(kept(home, "errorlog")), reason));
}

TEST(damaged_save_is_explained_and_kept)
{
    const char *home = saved_on_turn_three();
    const struct text *good = disk_read(kept(home, "save/Ada.save"));
    struct text bad = {0};
    text_add_bytes(&bad, good->bytes, good->length / 2);
    expect_explanation(home, &bad, "save/Ada.save\": its checksum is wrong, so it has been cut short or altered");
    text_add_bytes(&bad, good->bytes + bad.length, good->length - bad.length);
    bad.bytes[bad.length / 2] ^= 1;
    expect_explanation(home, &bad, "cut short or altered. It has been left as it is");

    struct envelope envelope = {0};
    text_truncate(&bad, 0);
    assert_true(envelope_open(good, &envelope, &bad));
    envelope.format++;
    replace_string(&envelope.version, "99.0.0");
    envelope_seal(&envelope, &bad);
    expect_explanation(home, &bad, "later format (it was written by TeNetHack 99.0.0, and this is " GAME_VERSION ")");
    saved_release(envelope_layout(), &envelope);
    text_free(&bad);
}
