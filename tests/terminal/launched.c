/* Games under the launcher, with the files that are shipped for it. */
#include "tests/common/disk.h"
#include "tests/common/options.h"
#include "tests/common/stored_saves.h"
#include "tests/terminal/launcher.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define VALKYRIE "OPTIONS=" TEST_OPTIONS "\nOPTIONS=role:Valkyrie,race:human,gender:female,align:lawful"

enum { MOST_PROMPTS = 30 };

TEST(starts_in_a_bare_chroot)
{
    struct server server = server_open();
    if (!server.confined) {
        test_skip("starts-in-a-bare-chroot needs the chroot");
    }
    static const char *const absent[] = {"/bin", "/usr/bin", "/etc", "/proc", "/dev", "/home", "/usr/lib/locale"};
    for (int i = 0; i < COUNT_OF(absent); i++) {
        assert_int_equal(disk_mode(server_path(&server, absent[i])), -1);
    }
    EACH_PORT (port) {
        server_register(&server, port, formatted(VALKYRIE ",windowtype:%s,symset:UTF8", port));
        struct player *player = server_play(&server, port);
        assert_int_not_equal(pty_figure(&player->pty, "status", "Uid:"), getuid());
        roam(player, "msms");
        const char *map = formatted("%s", screen_rows(&player->screen, 1, 23));
        save_and_exit(player);
        player_free(player);
        player = server_play(&server, port);
        assert_string_equal(screen_rows(&player->screen, 1, 23), map);
        player_free(player);
    }
    assert_string_equal(disk_text(server_path(&server, "/tenethack/var/errorlog")), "");
}

/* With the default options, whatever they ask. Returns when the hero has a turn to take. */
static void get_to_the_map(struct player *player)
{
    catch_up(player);
    for (int i = 0; dismiss(player), !shows(player, "HP:") || !cursor_is_on_hero(player); i++) {
        expect(player, i < MOST_PROMPTS);
        type(player, shows(player, "[yn") ? "y" : "\r");
    }
}

/* A watcher who joins now is sent all that follows the last clearing of the screen. */
static void expect_watchable(struct player *player)
{
    const struct text *output = &player->pty.output;
    const char *start = output->bytes;
    for (const char *clear = start; (clear = strstr(clear, "\033[2J")); clear++) {
        start = clear;
    }
    struct screen watcher;
    screen_start(&watcher, 80, 24);
    screen_feed(&watcher, start, output->length - (size_t)(start - output->bytes));
    assert_string_equal(screen_text(&watcher), screen_text(&player->screen));
    screen_free(&watcher);
}

static void pass_turns_until_mail(struct player *player)
{
    for (int keys = 0; !shows(player, "mail for you"); keys++) {
        expect(player, keys < MOST_PROMPTS);
        paste(player, shows(player, "--More--") ? " " : "ms");
    }
    roam(player, ESCAPE);
}

TEST(example_launcher_entry_works_as_shipped)
{
    static const char letter[] = "Bob:Mind the floating eye.\n";
    struct server server = server_open();
    server_register(&server, "Ada", "");
    struct player *player = server_launch(&server, "Ada");
    get_to_the_map(player);
    expect(player, !strstr(player->pty.output.bytes, "could not be set"));
    expect_watchable(player);
    assert_string_equal(disk_text(server_setting(&server, "extra_info_file", "Ada")), "1|  D1\n");
    assert_int_equal(disk_count(server_path(&server, "/tenethack/var/whereis/Ada.whereis")), 1);

    send_mail(formatted("%sAda", server_setting(&server, "spooldir", "Ada")), letter, strlen(letter));
    pass_turns_until_mail(player);
    int turn = status_number(player, "T:");
    save_and_exit(player);
    player_free(player);

    player = server_launch(&server, "Ada");
    get_to_the_map(player);
    assert_int_equal(status_number(player, "T:"), turn);
    assert_int_equal(disk_count(server_path(&server, "/tenethack/var/save/Ada.save.bak")), 1);
    paste(player, "#quit\ryes\r");
    see_out(player);
    player_free(player);
    assert_non_null(strstr(disk_text(server_path(&server, "/tenethack/var/xlogfile")), "\tname=Ada\t"));
    assert_int_equal(disk_count(server_path(&server, "/dgldir/userdata/A/Ada/tenethack/dumplog/*.tnh.*")), 3);
    assert_string_equal(disk_text(server_path(&server, "/tenethack/var/errorlog")), "");

    /* Every line of the examples is good, even those that are commented out. */
    player = run(.script = formatted("mkdir x; cat '%s/tenethack/sysconf' '%s/tenethack/tenethackrc' |"
                                     "sed 's/^#\\([A-Z]*=\\)/\\1/' >x/sysconf; game -d x --showpaths",
                                     server.root, server.root),
                 .height = 40);
    expect(player, shows(player, "extra-info") && !shows(player, "ignored"));
    player_free(player);
}

TEST(started_process_is_the_whole_game)
{
    struct server server = server_open();
    server_register(&server, "Ada", VALKYRIE);
    struct player *player = server_play(&server, "Ada");
    const char *in_progress = formatted("%s*", server_setting(&server, "inprogressdir", "Ada"));
    const char *record = disk_text(disk_match(in_progress, 0));
    pid_t pid = player->pty.pid;
    assert_int_equal(strtol(record, NULL, 10), pid);
    long writes = pty_figure(&player->pty, "io", "syscw:");
    roam(player, "msms");
    assert_true(writes < 0 || pty_figure(&player->pty, "io", "syscw:") > writes);
    assert_int_equal(pty_figure(&player->pty, "status", "Threads:"), 1);
    assert_string_equal(disk_text(formatted("/proc/%d/task/%d/children", pid, pid)), "");

    send_signal(player, SIGHUP);
    expect_exit(player, 0);
    assert_int_equal(disk_count(server_path(&server, "/tenethack/var/save/Ada.save")), 1);
    /* It was the leader of its process group, which is now empty. */
    assert_int_equal(kill(-pid, 0), -1);
    assert_int_equal(disk_count(in_progress), 1);
    assert_string_equal(disk_text(disk_match(in_progress, 0)), record);
    player_free(player);
}

TEST(runs_within_100_mib_address_space)
{
    if (TEST_SANITIZED) {
        test_skip("runs-within-100-mib-address-space cannot run under ASan, which maps terabytes");
    }
    struct server server = server_open();
    server_register(&server, STORED_HERO, VALKYRIE);
    disk_write(server_path(&server, "/tenethack/var/save/" STORED_HERO ".save"),
               disk_read(STORED_SAVES "/" GAME_VERSION "/late.save"));
    assert_int_equal(chmod(server_path(&server, "/tenethack/var/save/" STORED_HERO ".save"), 0644), 0);
    struct player *player = server_play(&server, STORED_HERO);
    assert_int_equal(pty_figure(&player->pty, "limits", "Max address space"), 100 << 20);

    /* That game has been to every level, and its facts name each. */
    const char *line = disk_text(STORED_SAVES "/" GAME_VERSION "/late.facts");
    for (int i = 0; *line; i++, line += strcspn(line, "\n") + 1) {
        int length = (int)strcspn(line, " ");
        if (starts_with(line + length, " has ") && i % test_effort(10, 1) == 0) {
            paste(player, formatted("\026%.*s\r", length, line));
            roam(player, ESCAPE ESCAPE);
        }
    }
    int turn = status_number(player, "T:");
    save_and_exit(player);
    player_free(player);
    player = server_play(&server, STORED_HERO);
    assert_int_equal(status_number(player, "T:"), turn);
    player_free(player);
    assert_string_equal(disk_text(server_path(&server, "/tenethack/var/errorlog")), "");
}

/* The program does not even know how. A sanitizer's own code does, when it is linked in. */
static void expect_no_way_to_run_a_program(void)
{
    struct player *player =
        run(.script = formatted(
                "nm -Du '%s' >imports; grep -cw isatty imports; "
                "grep -cwE 'f?exec[lv][a-z]*|system|popen|v?fork|clone|posix_spawnp?|syscall|dlopen|wordexp' imports",
                test_built("tenethack")));
    assert_int_equal(exit_status(player), 1);
    expect(player, starts_with(screen_text(&player->screen), "1\n0\n"));
    player_free(player);
}

TEST(game_never_runs_another_program)
{
    if (!TEST_SANITIZED) {
        expect_no_way_to_run_a_program();
    }
    const char *home = test_folder();
    disk_write_text(formatted("%s/game/sysconf", home),
                    "SHELLERS=*\nGDBPATH=./bait\nPANICTRACE_GDB=1\nMSGHANDLER=./bait\n");
    disk_write_text(formatted("%s/bait", home), "#!/bin/sh\ntouch \"$HOME/bitten\"\n");
    assert_int_equal(chmod(formatted("%s/bait", home), 0755), 0);
    disk_write_text(formatted("%s/spool", home), "Bob:`./bait` $(./bait) | ./bait\n");
    EACH_PORT (port) {
        struct player *player =
            run(.home = home, .port = port, .flags = "-d game -u Ada -p Valkyrie -@",
                .variables = "SHELL=./bait PAGER=./bait HACKPAGER=./bait MAILREADER=./bait MAIL=spool SIMPLEMAIL=1",
                .script = "set -m; game; echo \"Status $?\"");
        dismiss(player);
        roam(player, "msmsmsmsms!" ESCAPE "?" ESCAPE);
        type(player, "#shell\r" ESCAPE);
        type(player, CONTROL('Z'));
        expect_shown(player, "cannot be suspended");
        pid_t game = tcgetpgrp(player->pty.master);
        assert_true(game > 0 && game != player->pty.pid);
        assert_int_equal(kill(-game, SIGTSTP), 0);
        int turn = status_number(player, "T:");
        roam(player, ESCAPE "ms");
        expect(player, status_number(player, "T:") >= turn && !shows(player, "Status"));
        assert_int_equal(kill(-game, SIGABRT), 0);
        assert_int_equal(exit_status(player), 0);
        expect_shown(player, "crashed");
        player_free(player);
    }
    assert_int_equal(disk_mode(formatted("%s/bitten", home)), -1);
}
