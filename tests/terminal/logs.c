/* The logs as real files: their paths, their modes, their locks, and what becomes of them when writing fails. */
#include "game.h"
#include "tests/common/matching.h"
#include "tests/terminal/player.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PLAYGROUND ".local/share/tenethack"
#define VALKYRIE " -p Valkyrie -r human --gender female --align lawful --seed $CALM"
#define QUICKLY "NETHACKOPTIONS='preset:classic,!legacy,!tutorial,disclose:-i -a -v -c -o'"
#define SEEDED " [{]seeded[}]"
#define EARLIER_LINE "name=Bob\tdeath=quit\n"

/* The path of a file in the playground, good until the next call. */
static const char *path_of(const char *home, const char *name)
{
    static struct text path;
    text_truncate(&path, 0);
    text_format(&path, "%s/" PLAYGROUND "/%s", home, name);
    return path.bytes;
}

static void configure(const char *home, const char *settings)
{
    struct text sysconf = {0};
    text_format(&sysconf, "SEEDERS=*\n%s", settings);
    write_file(path_of(home, ""), "sysconf", sysconf.bytes);
    text_free(&sysconf);
}

static const char *new_server(const char *settings)
{
    static const char *const folders[] = {"/.local", "/share", "/tenethack"};
    const char *home = test_folder();
    struct text path = {0};
    text_add(&path, home);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        text_add(&path, folders[i]);
        assert_int_equal(mkdir(path.bytes, ACCESSPERMS), 0);
    }
    text_free(&path);
    configure(home, settings);
    return home;
}

static void expect_file(const char *home, const char *name, const char *pattern)
{
    struct text contents = playground_file(home, name);
    assert_matches(&contents, pattern);
    text_free(&contents);
}

/* The number in the last field of a log that has this key. */
static long long last_figure(const char *home, const char *name, const char *key)
{
    struct text log = playground_file(home, name);
    long long figure = -1;
    for (const char *at = text_string(&log); (at = strstr(at, key)); at++) {
        figure = strtoll(at + strlen(key), NULL, 10);
    }
    text_free(&log);
    return figure;
}

static void see_off(struct player *player)
{
    catch_up(player);
    see_out(player);
    expect_exit(player, 0);
    player_free(player);
}

static void quit(struct player *player)
{
    paste(player, "#quit\r");
    type(player, "y");
    see_off(player);
}

/* Says yes, and does not wait to see what comes of it. */
static void confirm_hastily(struct player *player)
{
    assert_int_equal(write(player->pty.master, "y", 1), 1);
}

/* As another program that writes the log would. Closing the file gives the lock back, as does reading it. */
static int lock_log(const char *home, const char *name)
{
    int descriptor = open(path_of(home, name), O_WRONLY | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    assert_int_equal(fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    return descriptor;
}

static off_t size_of(int descriptor)
{
    return lseek(descriptor, 0, SEEK_END);
}

/* Until the game has written its last dumplog, and has then been put off a few times. */
static void await_naps(struct player *player)
{
    enum { NAPS = 4 };
    long first = -1;
    for (int waited = 0; first < 0 || pty_figure(&player->pty, "status", "\nvoluntary_ctxt_switches:") < first + NAPS;
         waited++) {
        expect(player, waited < PTY_PATIENCE_MS);
        if (first < 0 && playground_files(player->home, "dumplog/*.html", NULL) > 0) {
            first = pty_figure(&player->pty, "status", "\nvoluntary_ctxt_switches:");
        }
        poll(NULL, 0, 1);
    }
}

TEST(simultaneous_endings_never_interleave_lines)
{
    enum { GAMES = 50 };
    const char *home = new_server("");
    struct player *players[GAMES];
    write_file(path_of(home, ""), "xlogfile", EARLIER_LINE);
    for (int i = 0; i < GAMES; i++) {
        struct text flags = {0};
        text_format(&flags, "-u P%d" VALKYRIE, i);
        players[i] = run(.home = home, .flags = flags.bytes, .variables = QUICKLY, .hasty = true);
        text_free(&flags);
    }
    for (int i = 0; i < GAMES; i++) {
        catch_up(players[i]);
        dismiss(players[i]);
        paste(players[i], "#quit\r");
    }
    int xlogfile = lock_log(home, "xlogfile");
    int logfile = lock_log(home, "logfile");
    confirm_hastily(players[0]);
    await_naps(players[0]);
    assert_int_equal(size_of(xlogfile), strlen(EARLIER_LINE));
    close(xlogfile);
    await_naps(players[0]);
    assert_int_equal(size_of(logfile), 0);
    for (int i = 1; i < GAMES; i++) {
        confirm_hastily(players[i]);
    }
    close(logfile);
    for (int i = 0; i < GAMES; i++) {
        see_off(players[i]);
    }

    struct text long_lines = playground_file(home, "xlogfile");
    struct text short_lines = playground_file(home, "logfile");
    assert_matches(&long_lines, "^" EARLIER_LINE "(version=TNH-[^\t\n]+(\t[a-zA-Z0_]+=[^=\t\n]*)+\texp=0\n)+$");
    assert_matches(&short_lines, "^(([^ \n]+ ){15}P[0-9]+,quit" SEEDED "\n)+$");
    assert_true(count_of(&long_lines, "\n") == GAMES + 1 && count_of(&short_lines, "\n") == GAMES);
    for (int i = 0; i < GAMES; i++) {
        struct text name = {0};
        text_format(&name, "\tname=P%d\t", i);
        assert_int_equal(count_of(&long_lines, name.bytes), 1);
        text_free(&name);
    }
    text_free(&long_lines);
    text_free(&short_lines);
}

static void expect_failure_told(struct player *player, const char *complaint, off_t size)
{
    const char *home = player->home;
    paste(player, "#quit\r");
    confirm_hastily(player);
    while (!shows(player, complaint)) {
        expect(player, !player->pty.exited && !shows(player, "--More--"));
        catch_up(player);
    }
    see_off(player);
    struct stat status;
    assert_true(stat(path_of(home, "xlogfile"), &status) == 0 && status.st_size == size);
    expect_file(home, "errorlog", complaint);
    expect_file(home, "logfile", "Ada,quit" SEEDED "\n$");
    assert_int_equal(playground_files(home, "save/*", NULL), 0);
}

/* A limit on the size of files stands in for the disk, and leaves room for a part of the line. */
TEST(failed_log_write_leaves_no_fragment)
{
    enum { LIMIT = 2048 * 512, ROOM = 100 };
    const char *home = new_server("");
    write_file(path_of(home, ""), "xlogfile", "");
    assert_int_equal(truncate(path_of(home, "xlogfile"), LIMIT - ROOM), 0);
    struct player *player = play(.home = home, .variables = QUICKLY "; ulimit -f 2048");
    expect_failure_told(player, "Cannot write the xlogfile: File too large", LIMIT - ROOM);

    /* It takes ten seconds. */
    if (test_effort(false, true)) {
        home = new_server("");
        player = play(.home = home, .variables = QUICKLY);
        int lock = lock_log(home, "xlogfile");
        double start = microseconds_now();
        expect_failure_told(player, "Cannot write the xlogfile: another process", 0);
        assert_true(microseconds_now() - start > 10e6);
        close(lock);
    }
}

static void expect_finished(const char *home, const char *pattern, const char *last_words)
{
    struct text path = {0};
    struct stat status;
    assert_int_equal(playground_files(home, pattern, &path), 1);
    assert_true(stat(path.bytes, &status) == 0 && (status.st_mode & ALLPERMS) == 0644);
    expect_file(home, pattern, last_words);
    text_free(&path);
}

TEST(dumplog_is_ready_before_the_xlogfile)
{
    const char *home = new_server("");
    struct player *player = play(.home = home, .variables = QUICKLY "; umask 077");
    int lock = lock_log(home, "xlogfile");
    paste(player, "#quit\r");
    confirm_hastily(player);
    await_naps(player);
    expect_finished(home, "dumplog/*.txt", "hit points[.]\n$");
    expect_finished(home, "dumplog/*.html", "</html>\n$");
    assert_int_equal(size_of(lock), 0);
    close(lock);
    see_off(player);
    expect_finished(home, "dumplog/*.replay", "\n$");

    configure(home, "DUMPLOGFILE=sysconf/%n.txt\nDUMPHTMLFILE=sysconf/%n.html\n");
    quit(play(.home = home, .variables = QUICKLY));
    expect_file(home, "xlogfile", "^(version=[^\n]+\n){2}$");
    expect_file(home, "errorlog", "Cannot write the dumplog.*Cannot write the HTML dumplog");
}

static void add_stamp(struct text *out, time_t when)
{
    char stamp[sizeof "20261231235959"];
    text_add_bytes(out, stamp, strftime(stamp, sizeof stamp, "%Y%m%d%H%M%S", gmtime_r(&when, &(struct tm){0})));
}

TEST(dumplog_path_expands_every_placeholder)
{
    const char *home = new_server(
        "DUMPLOGFILE=web/%N/%n/%t-%T-%d-%D-%v-%u-%%.txt\nDUMPHTMLFILE=web/%N/%n/%t-%T-%d-%D-%v-%u-%%.html\n");
    struct player *player = play(.home = home, .flags = "-u aDa7" VALKYRIE, .variables = QUICKLY " TZ=UTC");
    save_and_exit(player);
    player_free(player);
    quit(play(.home = home, .flags = "-u aDa7", .variables = QUICKLY " TZ=UTC TENETHACK_CLOCK=1705600000"));
    long long start = last_figure(home, "xlogfile", "starttime=");
    long long end = last_figure(home, "xlogfile", "endtime=");
    struct text path = {0};
    text_format(&path, "web/a/aDa7/%lld-%lld-", start, end);
    add_stamp(&path, start);
    text_add_char(&path, '-');
    add_stamp(&path, end);
    text_format(&path, "-" GAME_VERSION "-%u-%%.[th]*", (unsigned)getuid());
    assert_true(start < end);
    assert_int_equal(playground_files(home, path.bytes, NULL), 2);
    text_free(&path);

    home = new_server("DUMPLOGFILE=web/%N%N/%n/dump\n");
    quit(play(.home = home, .flags = "-u ../up" VALKYRIE, .variables = QUICKLY));
    assert_int_equal(playground_files(home, "web/%2E%2E/%2E%2E%2Fup/dump", NULL), 1);
}

static void write_a_word(struct player *player)
{
    roam(player, "l");
    type(player, "E-");
    dismiss(player);
    paste(player, "hi\r");
    dismiss(player);
}

TEST(times_stay_consistent_across_saves)
{
    enum { NOON = 1705579200, NEXT_DAY = NOON + 86400, PATIENCE = 600 };
    const char *home = new_server("LIVELOG=0x20\n");
    struct player *player = play(.home = home, .variables = QUICKLY);
    write_a_word(player);
    save_and_exit(player);
    player_free(player);
    long long start = last_figure(home, "livelog", "starttime=");
    assert_in_range(start, NOON, NOON + PATIENCE);
    quit(play(.home = home, .variables = QUICKLY " TENETHACK_CLOCK=1705665600"));
    assert_int_equal(last_figure(home, "xlogfile", "starttime="), start);
    assert_in_range(last_figure(home, "xlogfile", "endtime="), NEXT_DAY, NEXT_DAY + PATIENCE);
    assert_in_range(last_figure(home, "xlogfile", "realtime="), 0, PATIENCE);
    struct text words = {0};
    text_format(&words, "dumplog/Ada.%lld.*", start);
    assert_int_equal(playground_files(home, words.bytes, NULL), 3);

    /* The next game starts with the clock where it was for the first, and ends with it set back. */
    text_truncate(&words, 0);
    text_format(&words, QUICKLY " TENETHACK_CLOCK=%lld", start);
    player = play(.home = home, .variables = words.bytes);
    save_and_exit(player);
    player_free(player);
    quit(play(.home = home, .variables = QUICKLY " TENETHACK_CLOCK=1705000000"));
    assert_true(last_figure(home, "xlogfile", "starttime=") > start);
    assert_true(last_figure(home, "xlogfile", "endtime=") > start);
    assert_in_range(last_figure(home, "xlogfile", "realtime="), 0, PATIENCE);
    text_free(&words);
}

TEST(sysconf_sets_the_separator_and_the_livelogs_mask)
{
    const char *home = new_server("LOGSEPARATOR=colon\nLIVELOG=0x21\n");
    struct player *player = play(.home = home, .variables = QUICKLY);
    write_a_word(player);
    expect_file(home, "livelog", "^lltype=32(:[a-z]+=[^:=\t]+){9}\n$");
    quit(player);
    expect_file(home, "xlogfile", "^version=[^:]+(:[a-zA-Z0_]+=[^:=\t]*)+\n$");

    home = new_server("LIVELOG=0x1\n");
    player = play(.home = home, .variables = QUICKLY);
    write_a_word(player);
    quit(player);
    assert_int_equal(playground_files(home, "livelog", NULL), 0);
}

#define SCORE(points, role, name) \
    "0.1.0 " #points " 0 3 4 0 20 1 20240102 20240101 7 " #role " Hum Mal Law " #name ",killed by a newt\n"
#define OLD_RECORD SCORE(70, Val, Bob) "torn li\n" SCORE(90, Kni, Bob) SCORE(60, Val, Cy) SCORE(80, Sam, Bob)
#define ADAS_LINE GAME_VERSION " 0 0 1 1 [0-9]+ [0-9]+ 0 20240118 20240118 [0-9]+ Val Hum Fem Law Ada,quit" SEEDED "\n"
#define BEST_LINES SCORE(90, Kni, Bob) SCORE(80, Sam, Bob) SCORE(60, Val, Cy)

TEST(record_and_logfile_keep_classic_format)
{
    const char *home = new_server("POINTSMIN=1\n");
    write_file(path_of(home, ""), "record", OLD_RECORD);
    quit(play(.home = home, .variables = QUICKLY " TZ=UTC"));
    expect_file(home, "record", "^" OLD_RECORD "$");

    /* If the old file is never touched, a kill can leave only it or the new one; and a draft, as here. */
    struct text old = {0};
    text_add(&old, path_of(home, "old"));
    assert_int_equal(link(path_of(home, "record"), old.bytes), 0);
    text_free(&old);
    write_file(path_of(home, ""), "record.new", OLD_RECORD OLD_RECORD "0.1");
    configure(home, "POINTSMIN=0\nPERSMAX=2\nENTRYMAX=4\n");
    quit(play(.home = home, .variables = QUICKLY " TZ=UTC"));
    expect_file(home, "record", "^" BEST_LINES ADAS_LINE "torn li\n$");
    expect_file(home, "old", "^" OLD_RECORD "$");

    configure(home, "POINTSMIN=0\nENTRYMAX=3\n");
    quit(play(.home = home, .variables = QUICKLY " TZ=UTC"));
    expect_file(home, "record", "^" BEST_LINES "torn li\n$");
    expect_file(home, "logfile", "^(" ADAS_LINE "){3}$");
}
