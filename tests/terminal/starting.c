/* The command line, the options file, and all that can keep a game from starting. */
#include "game.h"
#include "tests/terminal/player.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { HUGE_ARGUMENT = 100 * 1024 };

static void expect_character(struct player *player, const char *title, const char *race)
{
    dismiss(player);
    expect_shown(player, title);
    expect(player, cursor_is_on_hero(player));
    type(player, CONTROL('X'));
    expect_shown(player, race);
    player_free(player);
}

TEST(preset_character_skips_the_questions)
{
    expect_character(run(.flags = "-u Ada -p Valkyrie -r dwarf --gender female --align lawful"), "Ada the Stripling",
                     "dwarven");
    expect_character(run(.flags = "-uAda-Wiz-Gno-Mal-Neu"), "Ada the Evoker", "gnomish");
    expect_character(run(.flags = "-u Mary-Jane -p wiz -r elf -@"), "Mary-Jane the Evoker", "elven");

    const char *home = test_folder();
    write_file(home, ".tenethackrc", "OPTIONS=name:Bea,role:Wizard\nOPTIONS=race:orc,gender:female,align:chaotic\n");
    expect_character(run(.home = home, .flags = ""), "Bea the Evoker", "orcish");
}

TEST(flags_override_options_that_do_not_fit_them)
{
    const char *home = test_folder();
    write_file(home, ".tenethackrc", "OPTIONS=name:Bob,role:Wizard,race:orc,gender:male\n");
    expect_character(run(.home = home, .flags = "-u Ada -p Valkyrie -r dwarf -@"), "Ada the Stripling", "female");
}

TEST(nethackoptions_names_the_rc_file)
{
    static const struct {
        const char *variables, *name;
    } cases[] = {
        {"", "Home"},
        {"NETHACKOPTIONS=@other.rc", "Other"},
        {"NETHACKOPTIONS=$PWD/other.rc", "Other"},
        {"NETHACKOPTIONS=name:Listed,time", "Listed"},
        {"HACKOPTIONS=name:Old", "Old"},
        {"NETHACKOPTIONS=name:Listed TENETHACKOPTIONS=name:Ours", "Ours"},
        {"NETHACKOPTIONS=@missing.rc", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *home = test_folder();
        write_file(home, ".tenethackrc", "OPTIONS=name:Home\n");
        write_file(home, "other.rc", "OPTIONS=name:Other\n");
        struct player *player = run(.home = home, .flags = "-@", .variables = cases[i].variables);
        dismiss(player);
        expect_shown(player, cases[i].name ? cases[i].name : "Who are you?");
        player_free(player);
    }
}

TEST(bad_options_are_shown_before_play_in_both_ports)
{
    EACH_PORT (port) {
        const char *home = test_folder();
        write_file(home, "mine.rc", "OPTIONS=!time\nOPTIONS=sprockets\nOPTIONS=showscore\n");
        struct player *player = run(.home = home, .port = port, .flags = ADA " --config mine.rc");
        expect(player, shows(player, "mine.rc") && shows(player, "2") && shows(player, "sprockets"));
        dismiss(player);
        expect(player, shows(player, " S:") && !shows(player, " T:"));
        player_free(player);
    }
}

TEST(bad_arguments_are_refused_by_name)
{
    static const char *const cases[][2] = {
        {"--frobnicate", "unknown option \"--frobnicate\""},
        {"-Dz", "unknown option \"-z\""},
        {"-u", "\"-u\" needs a value"},
        {"stray", "unexpected argument \"stray\""},
        {"--seed 12x", "--seed takes a number"},
        {"--seed -1", "--seed takes a number"},
        {"--seed 18446744073709551616", "--seed takes a number"},
        {"-w x11", "must be tty, curses or json, not \"x11\""},
        {"-p Plumber", "role \"Plumber\""},
        {"-r kobold", "race \"kobold\""},
        {"-p Valkyrie --gender male", "there is no male Valkyrie"},
        {"-r orc --align lawful", "there is no lawful orc"},
        {"-u ''", "a name must be"},
        {"-u abcdefghijklmnopqrstuvwxyzABCDE", "a name must be"},
        {"--config missing.rc", "\"missing.rc\": No such file"},
        {"--replay missing", "\"missing\": No such file"},
        {"--replay /etc/passwd", "cannot replay"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(run(.flags = cases[i][0]), cases[i][1]);
    }
}

TEST(unfit_terminals_are_refused)
{
    EACH_PORT (port) {
        expect_refusal(run(.port = port, .width = 79), "79x24, and the game needs at least 80x24");
        expect_refusal(run(.port = port, .height = 23), "80x23, and the game needs at least 80x24");
        expect_refusal(run(.port = port, .script = "game </dev/null"), "needs a terminal");
        expect_refusal(run(.port = port, .script = "game >/dev/null"), "needs a terminal");
        expect_refusal(run(.port = port, .variables = "TERM=etch-a-sketch"), "etch-a-sketch is unknown");
        expect_refusal(run(.port = port, .variables = "TERM=dumb"), "dumb cannot move its cursor");
        expect_refusal(run(.port = port, .variables = "TERM="), "TERM is not set");
    }
}

TEST(unwritable_playground_is_refused)
{
    const char *home = test_folder();
    write_file(home, "plain-file", "");
    expect_refusal(run(.home = home, .flags = ADA " -d plain-file/games"), "plain-file/games/save\": Not a directory");
    expect_refusal(run(.variables = "HOME="), "name a folder with -d");
    /* Nothing is unwritable for root. */
    if (geteuid() != 0) {
        expect_refusal(run(.flags = ADA " -d shut", .script = "mkdir -m 555 shut; game"), "Permission denied");
    }
}

TEST(playground_is_made_where_it_is_asked_for)
{
    static const char *const scripts[] = {
        "game; ls .local/share/tenethack/*/",
        "XDG_DATA_HOME=$PWD/data; export XDG_DATA_HOME; game; ls data/tenethack/*/",
        "game -d deep/down; ls deep/down/*/",
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        struct player *player = play(.script = scripts[i]);
        save_and_exit(player);
        expect(player, shows(player, "bones/:") && shows(player, "dumplog/:") && shows(player, "Ada.save"));
        player_free(player);
    }
}

TEST(information_flags_need_no_terminal)
{
    static const char *const cases[][2] = {
        {"--version", "TeNetHack " GAME_VERSION "\n"},
        {"--help", "--replay FILE"},
        {"--showpaths -d /srv/games", "/srv/games/xlogfile"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct player *player =
            run(.flags = cases[i][0], .variables = "TERM=", .script = "game </dev/null >out && cat out", .height = 40);
        expect_exit(player, 0);
        expect_shown(player, cases[i][1]);
        player_free(player);
    }
}

TEST(print_charset_answers_without_a_terminal)
{
    struct player *first = play(.flags = ADA);
    struct text before = playground_contents(first->home);
    double start = microseconds_now();
    struct player *player = run(.home = first->home, .script = "game --print-charset </dev/null >out && cat out");
    expect_exit(player, 0);
    /* Had it wanted the lock, it would have waited longer than this, and failed. */
    assert_true(microseconds_now() - start < 1e6);
    assert_string_equal(text_string(&player->pty.output), "UTF-8\r\n");
    expect_playground_unchanged(first->home, &before);
    player_free(player);
    player_free(first);
}

static void expect_no_crash(const char *form)
{
    struct text script = {0};
    text_format(&script, "H=%%n%%s%0*d; %s", HUGE_ARGUMENT, 0, form);
    struct player *player = run(.script = script.bytes);
    dismiss(player);
    expect(player, !player->pty.exited || exit_status(player) <= 1);
    expect(player, !strstr(text_string(&player->pty.output), "Sanitizer"));
    player_free(player);
    text_free(&script);
}

TEST(huge_arguments_cannot_overflow)
{
    static const char *const flags[] = {"-u ",     "-p ",       "-r ",          "-d ",      "-w ",       "-s ",
                                        "-de",     "-i",        "-w",           "--",       "--gender ", "--align ",
                                        "--seed ", "--config ", "--nethackrc=", "--replay "};
    static const char *const variables[] = {"HOME=",
                                            "XDG_DATA_HOME=/",
                                            "COLORFGBG=",
                                            "TENETHACK_CLOCK=",
                                            "SIMPLEMAIL=",
                                            "NETHACKDIR=",
                                            "HACKDIR=",
                                            "TENETHACKDIR=",
                                            "SIMPLEMAIL=1 MAIL=",
                                            "TERM=",
                                            "LANG=",
                                            "LC_ALL=",
                                            "LC_CTYPE=",
                                            "TZ=",
                                            "NETHACKOPTIONS=",
                                            "NETHACKOPTIONS=@",
                                            "HACKOPTIONS=name:",
                                            "TENETHACKOPTIONS="};
    struct text form = {0};
    for (int i = 0; i < COUNT_OF(flags) + COUNT_OF(variables); i++) {
        text_truncate(&form, 0);
        if (i < COUNT_OF(flags)) {
            text_format(&form, "game %s$H", flags[i]);
        } else {
            text_format(&form, "export %s$H; game", variables[i - COUNT_OF(flags)]);
        }
        expect_no_crash(form.bytes);
    }
    text_free(&form);
}

TEST(second_copy_cannot_open_same_game)
{
    const char *home = test_folder();
    struct player *players[10];
    for (int i = 0; i < COUNT_OF(players); i++) {
        players[i] = run(.home = home, .hasty = true);
    }
    struct player *playing = NULL;
    for (int i = 0; i < COUNT_OF(players); i++) {
        catch_up(players[i]);
        if (shows(players[i], "tenethack: ")) {
            expect_refusal(players[i], "Ada is already playing");
        } else {
            assert_null(playing);
            playing = players[i];
        }
    }
    assert_non_null(playing);

    dismiss(playing);
    roam(playing, "sss");
    struct text before = playground_contents(home);
    double start = microseconds_now();
    expect_refusal(run(.home = home, .port = "curses"), "Ada is already playing");
    assert_true(microseconds_now() - start < 5e6);
    expect_playground_unchanged(home, &before);

    /* One that is still waiting when the first hangs up gets the game. */
    int turn = status_number(playing, "T:");
    struct player *heir = run(.home = home, .hasty = true);
    expect(heir, !pty_await_exit(&heir->pty, 200));
    send_signal(playing, SIGHUP);
    expect_exit(playing, 0);
    catch_up(heir);
    dismiss(heir);
    assert_int_equal(status_number(heir, "T:"), turn);
    player_free(heir);
    player_free(playing);
}

TEST(awkward_names_get_files_of_their_own)
{
    static const char *const flags[] = {"-@ -u ../Bob", "-@ -u ..%2FBob", "-@ -u Bob",   "-@ -u Bob.save",
                                        "-@ -u 1Bob",   "-@ -u 'B b'",    "-@ -u Björk", "-@ -u B_b"};
    const char *home = test_folder();
    for (int i = 0; i < COUNT_OF(flags); i++) {
        struct player *player = play(.home = home, .flags = flags[i]);
        save_and_exit(player);
        player_free(player);
        assert_int_equal(playground_files(home, "save/*.save", NULL), i + 1);
    }
}

TEST(players_sharing_one_uid_stay_separate)
{
    static const char *const alike[] = {"Bob", "Bobby", "1Bob"};
    const char *home = test_folder();
    struct player *players[30];
    struct text names[COUNT_OF(players)] = {0};
    struct text wanted = {0};
    for (int i = 0; i < COUNT_OF(players); i++) {
        text_format(&names[i], "%s%.0d", alike[i % COUNT_OF(alike)], i / COUNT_OF(alike));
        text_truncate(&wanted, 0);
        text_format(&wanted, ADA " -u %s", names[i].bytes);
        players[i] = play(.home = home, .flags = wanted.bytes);
    }
    for (int i = 0; i < COUNT_OF(players); i++) {
        /* A game that ends takes its own files away, and no one else's. */
        assert_int_equal(playground_files(home, "save/*.journal", NULL), COUNT_OF(players) - i);
        type(players[i], "Sy");
        player_free(players[i]);
        text_truncate(&wanted, 0);
        text_format(&wanted, "-u %s", names[i].bytes);
        struct player *player = play(.home = home, .flags = wanted.bytes);
        paste(player, "#quit\ryes\r");
        see_out(player);
        player_free(player);

        struct text log = playground_file(home, "xlogfile");
        text_truncate(&wanted, 0);
        text_format(&wanted, "\tname=%s\t", names[i].bytes);
        const char *entry = strstr(log.bytes, wanted.bytes);
        assert_true(entry && strchr(entry, '\n') == log.bytes + log.length - 1);
        text_free(&log);
        text_free(&names[i]);
    }
    text_free(&wanted);
}

TEST(omens_are_announced_on_starting_and_restoring)
{
    static const char friday[] = "TENETHACK_CLOCK=1726228800";
    struct player *player = play(.flags = "-u Ada -p Valkyrie -@", .port = "curses", .height = 40, .variables = friday);
    expect(player, shows(player, "Friday the 13th"));
    type(player, "Sy");
    struct player *again =
        play(.port = "curses", .height = 40, .variables = "TENETHACK_CLOCK=1706184000", .home = player->home);
    expect(again, shows(again, "elcome back") && shows(again, "Full moon tonight"));
    player_free(again);
    player_free(player);
    expect_refusal(run(.variables = "TENETHACK_CLOCK=soon"), "TENETHACK_CLOCK is invalid");
}
