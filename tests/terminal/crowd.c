/* Many games at once under one account, to which everything happens. */
#include "base/random.h"
#include "game.h"
#include "tests/common/disk.h"
#include "tests/common/options.h"
#include "tests/terminal/launcher.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum event { PLAYS, PLAYS_AND_IS_KILLED, IS_KILLED, IS_HUNG_UP, LOSES_THE_LINE, SAVES, QUITS, EVENT_COUNT };

struct guest {
    const char *name;
    struct player *player;
    enum event event;
    int searches; /* whose outcome has been seen, in the present game */
    char *screen; /* before the event */
    int endings;
};

static void send_keys(const struct guest *guest, const char *keys)
{
    assert_int_equal(write(guest->player->pty.master, keys, strlen(keys)), strlen(keys));
}

/* Waits for nothing, so that all the games are busy at once. */
static void befall(struct guest *guest)
{
    static const char *const keys[EVENT_COUNT] = {
        [PLAYS] = "ms", [PLAYS_AND_IS_KILLED] = "ms", [SAVES] = "Sy", [QUITS] = "#quit\ryes\rq"};
    replace_string(&guest->screen, screen_rows(&guest->player->screen, 1, 23));
    if (keys[guest->event]) {
        send_keys(guest, keys[guest->event]);
    }
    if (guest->event == PLAYS_AND_IS_KILLED || guest->event == IS_KILLED || guest->event == IS_HUNG_UP) {
        send_signal(guest->player, guest->event == IS_HUNG_UP ? SIGHUP : SIGKILL);
    } else if (guest->event == LOSES_THE_LINE) {
        pty_hang_up(&guest->player->pty);
    }
}

static void settle(struct guest *guest)
{
    catch_up(guest->player);
    dismiss(guest->player);
    guest->searches += guest->event == PLAYS;
    if (guest->event == QUITS) {
        see_out(guest->player);
        guest->endings++;
        guest->searches = 0;
    }
}

static void see_off(const struct server *server, struct guest *guest)
{
    if (guest->event == PLAYS || guest->event == QUITS) {
        settle(guest);
    }
    if (guest->event != PLAYS) {
        struct pty *pty = &guest->player->pty;
        expect(guest->player, guest->event != SAVES || pty_settle(pty));
        expect(guest->player, pty_await_exit(pty, PTY_PATIENCE_MS));
        expect(guest->player, guest->event == PLAYS_AND_IS_KILLED || guest->event == IS_KILLED || pty->status == 0);
        player_free(guest->player);
        guest->player = server_launch(server, guest->name);
    }
}

/* A stale lock would keep it from the map. */
static void welcome(const struct server *server, struct guest *guest)
{
    struct player *player = guest->player;
    catch_up(player);
    dismiss(player);
    expect(player, shows(player, "HP:") && cursor_is_on_hero(player));
    const char *journal = disk_text(server_path(server, formatted("/tenethack/var/save/%s.journal", guest->name)));
    int searches = occurrences(journal, " search");
    guest->searches += guest->event == PLAYS_AND_IS_KILLED && searches == guest->searches + 1;
    assert_int_equal(searches, guest->searches);
    if (guest->event >= IS_KILLED && guest->event <= SAVES) {
        assert_string_equal(screen_rows(&player->screen, 1, 23), guest->screen);
    }
}

static void expect_whole_lines(const char *log, const char *first, const char *last, int count)
{
    assert_int_equal(occurrences(log, "\n"), count);
    for (const char *line = log; *line; line += strcspn(line, "\n") + 1) {
        const char *alone = formatted("%.*s", (int)strcspn(line, "\n") + 1, line);
        assert_true(starts_with(alone, first) && occurrences(alone, first) == 1 && occurrences(alone, last) == 1);
    }
}

static void expect_sound_logs(const struct server *server, const struct guest *guests, int count)
{
    const char *xlogfile = disk_text(server_path(server, "/tenethack/var/xlogfile"));
    int endings = 0;
    for (int i = 0; i < count; i++) {
        assert_int_equal(occurrences(xlogfile, formatted("\tname=%s\t", guests[i].name)), guests[i].endings);
        endings += guests[i].endings;
    }
    assert_true(endings > 0);
    expect_whole_lines(xlogfile, "version=", "\tdeath=quit\t", endings);
    expect_whole_lines(disk_text(server_path(server, "/tenethack/var/logfile")), GAME_VERSION " ", ",quit\n", endings);
    assert_string_equal(disk_text(server_path(server, "/tenethack/var/errorlog")), "");
}

TEST(crowd_of_games_loses_no_key_and_tears_no_line)
{
    /* A hero quits long before anything could kill her. */
    enum { MOST_SEARCHES = 4 };
    int count = test_effort(10, 200);
    int rounds = test_effort(5, 50);
    struct server server = server_open();
    struct guest *guests = allocate((size_t)count, sizeof *guests);
    struct rng rng = rng_start(seed_from_number(1), 0);
    for (int i = 0; i < count; i++) {
        guests[i].name = formatted("Guest%d", i);
        server_register(&server, guests[i].name,
                        formatted("OPTIONS=" TEST_OPTIONS ",!tutorial,!legacy,!timed_delay,windowtype:%s\n"
                                  "OPTIONS=role:Valkyrie,race:dwarf,gender:female,align:lawful",
                                  ports[i % 2]));
        guests[i].player = server_launch(&server, guests[i].name);
    }
    for (int round = 0; round <= rounds; round++) {
        for (int i = 0; i < count; i++) {
            welcome(&server, &guests[i]);
        }
        for (int i = 0; i < count && round < rounds; i++) {
            int lot = rng_below(&rng, EVENT_COUNT + 2);
            guests[i].event = guests[i].searches >= MOST_SEARCHES ? QUITS : lot < EVENT_COUNT ? (enum event)lot : PLAYS;
            befall(&guests[i]);
        }
        for (int i = 0; i < count && round < rounds; i++) {
            see_off(&server, &guests[i]);
        }
    }
    expect_sound_logs(&server, guests, count);
    for (int i = 0; i < count; i++) {
        player_free(guests[i].player);
        free(guests[i].screen);
    }
    free(guests);
}
