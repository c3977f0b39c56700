/* What the operator decides: paths, permissions and limits; and the flags that their scripts use. */
#include "game.h"
#include "tests/common/disk.h"
#include "tests/terminal/player.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#define HERO "-d game -p Valkyrie -r human --gender female --align lawful "

static const char *server_with(const char *sysconf)
{
    const char *home = test_folder();
    disk_write_text(formatted("%s/game/sysconf", home), sysconf);
    return home;
}

static int count_in(const char *home, const char *pattern)
{
    return disk_count(formatted("%s/%s", home, pattern));
}

static void quit(struct player *player)
{
    paste(player, "#quit\ryes\r");
    see_out(player);
    expect_exit(player, 0);
    player_free(player);
}

static bool was_shown(const struct player *player, const char *words)
{
    return strstr(text_string(&player->pty.output), words);
}

TEST(dash_u_fixes_the_player_name)
{
    static const char *const names[] = {"player", "games", "007", "Q", "abcdefghijklmnopqrstuvwxyz0123"};
    const char *home = server_with("GENERICUSERS=player games\nOPTIONS=name:Operator\n");
    disk_write_text(formatted("%s/.tenethackrc", home),
                    "OPTIONS=preset:classic,paranoid_quit,name:Rc\nNAME=Directive\n");
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct player *player = play(.home = home, .flags = formatted(HERO "-u%s%s", i % 2 ? " " : "", names[i]),
                                     .variables = "NETHACKOPTIONS=name:Listed USER=root LOGNAME=root");
        expect(player, !was_shown(player, "Who are you?"));
        /* Calling oneself something changes nothing either. */
        type(player, "Cm.Other\r" ESCAPE ESCAPE);
        assert_int_equal(count_in(home, "game/save/*"), count_in(home, formatted("game/save/%s.*", names[i])));
        assert_int_equal(count_in(home, "game/save/*.journal"), 1);
        quit(player);
        assert_non_null(strstr(disk_text(formatted("%s/game/xlogfile", home)), formatted("\tname=%s\t", names[i])));
    }
}

static void expect_output(const char *home, const char *flags, const char *words)
{
    struct player *player =
        run(.home = home, .flags = flags, .variables = "TERM=", .script = "game </dev/null >out 2>&1 && cat out");
    expect_exit(player, 0);
    expect_shown(player, words);
    player_free(player);
}

TEST(familiar_flags_work_as_documented)
{
    const char *home = server_with("WIZARDS=*\nEXPLORERS=*\n");
    disk_write_text(formatted("%s/game/news", home), "The kitchen\033[31m is closed.\n");
    disk_write_text(formatted("%s/other.rc", home), "OPTIONS=preset:classic,paranoid_quit,showscore\n");
    static const struct {
        const char *flags, *logged;
    } cases[] = {
        {"-p Wizard -r gnome -@", "\trole=Wiz\trace=Gno\t"},
        {"-@ -n -D", "\tmode=debug"},
        {"-@ -X --nethackrc=other.rc", "\tmode=explore"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct player *player = play(.home = home, .flags = formatted("-d game -u Ada %s", cases[i].flags),
                                     .variables = "NETHACKDIR=elsewhere");
        expect(player, was_shown(player, "closed.") == !strstr(cases[i].flags, "-n "));
        expect(player, shows(player, " S:") == (strstr(cases[i].flags, "other.rc") != NULL));
        quit(player);
        assert_non_null(strstr(disk_text(formatted("%s/game/xlogfile", home)), cases[i].logged));
    }
    assert_int_equal(count_in(home, "elsewhere"), 0);

    disk_write_text(formatted("%s/game/record", home),
                    "0.1.0 900 0 3 3 0 30 1 20260102 20260101 5 Wiz Elf Mal Cha Bob,killed by a newt\n");
    expect_output(home, "-d game -s", "Bob-Wiz-Elf-Mal-Cha");
    expect_output(home, "--version", "TeNetHack " GAME_VERSION);
    expect_output(home, "-d game --showpaths", "game/xlogfile");
    struct player *player = run(.script = "HACKDIR=old game --showpaths; HACKDIR=old NETHACKDIR=new game --showpaths");
    expect_exit(player, 0);
    expect(player, shows(player, "old/xlogfile") && shows(player, "new/xlogfile"));
    player_free(player);
}

static const char nethack_sysconf[] =
    "WIZARDS=root games\nEXPLORERS=*\nSHELLERS=\nCHECK_PLNAME=1\nGENERICUSERS=play player\nMAXPLAYERS=25\n"
    "PERSMAX=50\nENTRYMAX=2000\nPOINTSMIN=1\nPERS_IS_UID=0\nCHECK_SAVE_UID=0\nLIVELOG=0x0FFF\nBONES_POOLS=10\n"
    "SUPPORT=Ask the operator.\nRECOVER=Start it again.\nMAX_STATUENAME_RANK=50\nACCESSIBILITY=1\nSEDUCE=0\n"
    "HIDEUSAGE=1\nGDBPATH=/usr/bin/gdb\nGREPPATH=/bin/grep\nPANICTRACE_GDB=1\nPANICTRACE_LIBC=2\nCRASHREPORTURL=none\n"
    "DEBUGFILES=*\nMSGHANDLER=/bin/false\nSAVEFORMAT=historical\nBONESFORMAT=historical\nPORTABLE_DEVICE_PATHS=1\n"
    "DUMPLOGFILE=web/%N/%n.txt\nDUMPHTMLFILE=web/%N/%n.html\nOPTIONS=showscore,\\\r\n  pettype:none\n";

static void expect_nethack_sysconf_to_load(void)
{
    const char *home = server_with(nethack_sysconf);
    struct player *player = run(.home = home, .flags = "-d game --showpaths");
    expect(player, shows(player, "web/%N/%n.txt") && !shows(player, "ignored"));
    player_free(player);

    disk_write_text(formatted("%s/game/sysconf", home), formatted("FROBNICATE=1\nPERSMAX=lots\n%s", nethack_sysconf));
    player = run(.home = home, .flags = "-d game --showpaths");
    expect(player, shows(player, "FROBNICATE") && shows(player, "sysconf:2: PERSMAX takes a number"));
    player_free(player);
    player = play(.home = home, .flags = HERO "-u Ada");
    expect(player, shows(player, " S:") && !was_shown(player, "FROBNICATE"));
    player_free(player);
}

TEST(sysconf_sets_every_server_path)
{
    expect_nethack_sysconf_to_load();
    const char *away = test_folder();
    const char *home = server_with(formatted(
        "WIZARDS=*\nSEEDERS=*\nSAVEDIR=%s/saves\nBONESDIR=../graves\nLOGDIR=%s/logs\nDUMPLOGFILE=%s/web/%%N/%%n.txt\n"
        "DUMPHTMLFILE=%s/web/%%n.html\nREPLAYFILE=%s/web/%%n.replay\nWHEREISFILE=%s/%%n.whereis\n"
        "EXTRAINFOFILE=%s/%%n.extrainfo\nADMINMSGFILE=%s/notice\n",
        away, away, away, away, away, away, away, away));
    disk_write_text(formatted("%s/notice", away), "Operator:Mind the gap.\n");
    struct player *player = play(.home = home, .flags = ADA " -D -d game");
    roam(player, "msmsmsmsmsmsmsms");
    expect(player, was_shown(player, "gap."));
    paste(player, formatted("\026%d\r", PLAIN_DEPTH));
    dismiss(player);
    assert_int_equal(count_in(away, "saves/Ada.*") + count_in(away, "Ada.*"), 4);
    die_by_minotaurs(player);
    player_free(player);
    assert_int_equal(count_in(home, "graves/debug-*"), 1);
    static const char *const files[] = {"logs/xlogfile", "logs/logfile", "web/A/Ada.txt", "web/Ada.html",
                                        "web/Ada.replay"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(count_in(away, files[i]), 1);
    }
    assert_int_equal(count_in(home, "game/*"), 1);
}

/* The mode that the game is logged in, after trying these ways to change it. */
static void expect_mode(const char *lists, const char *flags, const char *options, const char *keys, const char *mode)
{
    const char *home = server_with(formatted("CHECK_PLNAME=1\n%s\nOPTIONS=!tutorial,!legacy\n", lists));
    struct player *player = play(.home = home, .flags = formatted(HERO "-u Ada %s", flags),
                                 .variables = formatted("NETHACKOPTIONS=%s", options));
    expect(player, was_shown(player, "allow") == (strcmp(mode, "normal") == 0 && !*keys));
    for (; *keys; keys++) {
        paste(player, (char[]){*keys, '\0'});
        dismiss(player);
    }
    if (shows(player, "enter explore mode?")) {
        type(player, "y");
    }
    type(player, ESCAPE);
    quit(player);
    assert_non_null(strstr(disk_text(formatted("%s/game/xlogfile", home)), formatted("\tmode=%s", mode)));
}

TEST(debug_and_explore_need_permission)
{
    static const struct {
        const char *list;
        bool allows;
    } lists[] = {{"", false}, {"Adam ada Ad root", false}, {"Bob  Ada", true}, {"*", true}};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const char *wizards = formatted("WIZARDS=%s\nEXPLORERS=*", lists[i].list);
        const char *explorers = formatted("WIZARDS=*\nEXPLORERS=%s", lists[i].list);
        const char *debug = lists[i].allows ? "debug" : "normal";
        const char *explore = lists[i].allows ? "explore" : "normal";
        expect_mode(wizards, "-D", "", "", debug);
        expect_mode(wizards, "", "playmode:debug", "", debug);
        expect_mode(explorers, "-X", "", "", explore);
        expect_mode(explorers, "", "playmode:explore", "", explore);
        expect_mode(explorers, "", "", "#exploremode\r", explore);
    }
}

TEST(seeds_and_replays_need_permission_on_a_server)
{
    expect_mode("", "--seed 1", "", "", "normal");
    const char *home = server_with("CHECK_PLNAME=1\nSEEDERS=Ada\nREPLAYERS=Ada\n");
    quit(play(.home = home, .flags = ADA " -d game"));
    assert_non_null(strstr(disk_text(formatted("%s/game/xlogfile", home)), "user_seed=1"));
    expect_refusal(run(.home = home, .flags = "-d game -u Bob --replay missing"), "does not allow");
    expect_refusal(run(.home = home, .flags = "-d game -u Ada --replay missing"), "No such file");
}

TEST(only_seeders_set_the_clock_on_a_server)
{
    const char *home = server_with("CHECK_PLNAME=1\nSEEDERS=Ada\n");
    const char *xlogfile = formatted("%s/game/xlogfile", home);
    quit(play(.home = home, .flags = HERO "-u Bob", .variables = "TZ=UTC TENETHACK_CLOCK=946728000"));
    assert_int_equal(occurrences(disk_text(xlogfile), "birthdate=20000101"), 0);
    quit(play(.home = home, .flags = HERO "-u Ada", .variables = "TZ=UTC TENETHACK_CLOCK=946728000"));
    assert_int_equal(occurrences(disk_text(xlogfile), "birthdate=20000101"), 1);
}

TEST(full_server_turns_players_away_until_one_leaves)
{
    const char *home = server_with("MAXPLAYERS=1\n");
    struct player *first = play(.home = home, .flags = HERO "-u Ada");
    expect_refusal(run(.home = home, .flags = HERO "-u Bob"), "the server is full, at 1 game;");
    player_free(first);
    player_free(play(.home = home, .flags = HERO "-u Bob"));
}

TEST(unreadable_sysconf_stops_the_game)
{
    expect_refusal(run(.flags = HERO "-u Ada -D", .script = "mkdir -p game/sysconf; game"),
                   "game/sysconf\": Is a directory");
    expect_refusal(run(.flags = HERO "-u Ada -D", .script = "mkdir game; truncate -s 1G game/sysconf; game"),
                   "too large");
}

TEST(fatal_start_errors_wait_for_a_key)
{
    const char *home = server_with("SUPPORT=Ask at the desk.\n");
    disk_write_text(formatted("%s/game/save/Ada.save", home), "Dear diary");
    const struct {
        struct setup setup;
        const char *cause;
    } cases[] = {
        {{.flags = "--frobnicate"}, "unknown option"},
        {{.variables = "TERM=dumb", .spiteful = true}, "cannot move its cursor"},
        {{.height = 20, .detached = true}, "needs at least 80x24"},
        {{.home = home, .flags = HERO "-u Ada", .port = "curses"}, "Ask at the desk."},
    };
    for (int i = 0; i < 3 * COUNT_OF(cases); i++) {
        struct player *player = run_with(cases[i / 3].setup);
        send_signal(player, SIGWINCH);
        catch_up(player);
        expect(player, !player->pty.exited && shows(player, cases[i / 3].cause) && shows(player, LAST_PROMPT));
        if (i % 3 == 0) {
            type(player, "x");
            expect_shown(player, cases[i / 3].cause);
            expect_terminal_restored(player);
        } else if (i % 3 == 1) {
            send_signal(player, SIGHUP);
        } else {
            pty_hang_up(&player->pty);
        }
        expect(player, pty_await_exit(&player->pty, PTY_PATIENCE_MS) && WEXITSTATUS(player->pty.status) == 1);
        player_free(player);
    }
}
