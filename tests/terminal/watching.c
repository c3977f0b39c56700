/* What goes down the line: for watchers, for an idle player, and for one on a slow link. */
#include "tests/terminal/player.h"

#include <string.h>
#include <time.h>

#define CLEAR "\033[2J"

enum { MOST_BETWEEN_CLEARS = 64 * 1024 };

/* Also checks that the clears are near enough together. */
static const char *last_clear(const struct player *player)
{
    const char *output = player->pty.output.bytes;
    const char *last = strstr(output, CLEAR);
    assert_non_null(last);
    for (const char *next; (next = strstr(last + 1, CLEAR)); last = next) {
        assert_in_range(next - last, 0, MOST_BETWEEN_CLEARS);
    }
    assert_in_range(strlen(last), 0, MOST_BETWEEN_CLEARS);
    return last;
}

static void expect_watcher_sees_all(struct player *player, int width, int height)
{
    struct screen watcher;
    const char *since = last_clear(player);
    screen_start(&watcher, width, height);
    screen_feed(&watcher, since, strlen(since));
    expect_picture(player, screen_picture(&watcher));
    screen_free(&watcher);
}

static void watch(const char *port, int width, int height, const char *variables)
{
    struct player *player =
        play(.port = port, .flags = ADA " -D", .width = width, .height = height, .variables = variables);
    roam(player, "\006s");
    expect_watcher_sees_all(player, width, height);
    size_t before = player->pty.output.length;
    type(player, "\0262\r");
    dismiss(player);
    expect(player, strstr(player->pty.output.bytes + before, CLEAR));
    expect_watcher_sees_all(player, width, height);
    roam(player, "\006");
    while (player->pty.output.length < before + MOST_BETWEEN_CLEARS * 5 / 4) {
        paste(player, "O\r\030 O\r\030 O\r\030 ");
        type(player, ESCAPE ESCAPE "i");
        expect_watcher_sees_all(player, width, height);
        type(player, ESCAPE);
    }
    player_free(player);
}

TEST(watcher_joining_late_sees_whole_screen)
{
    EACH_PORT (port) {
        watch(port, 80, 24, DEC_LINES);
        watch(port, 160, 50, "NETHACKOPTIONS=perm_invent,perm_sights,symset:auto,hilite_sight");
    }
}

/* `make test` waits only a moment, but also finds the game asleep in a read that no timer will end. */
TEST(idle_game_is_silent_and_asleep)
{
    enum { MOST_MICROSECONDS = 100000 };
    struct player *players[COUNT_OF(ports)];
    size_t sent[COUNT_OF(ports)];
    double used[COUNT_OF(ports)];
    long wakings[COUNT_OF(ports)];
    for (int i = 0; i < COUNT_OF(ports); i++) {
        players[i] =
            play(.port = ports[i], .modern = true, .width = 160, .height = 50, .variables = "NETHACKOPTIONS=clock");
        const char *turn = strstr(screen_text(&players[i]->screen), "T:1 ");
        expect(players[i], turn && turn[strlen("T:1 12")] == ':');
        sent[i] = players[i]->pty.output.length;
        used[i] = pty_cpu_time(&players[i]->pty);
        wakings[i] = pty_figure(&players[i]->pty, "status", "voluntary_ctxt_switches:");
        assert_int_equal(pty_figure(&players[i]->pty, "timers", "ID:"), -1);
    }
    nanosleep(&(struct timespec){.tv_sec = test_effort(0, 60), .tv_nsec = 100000000}, NULL);
    for (int i = 0; i < COUNT_OF(ports); i++) {
        catch_up(players[i]);
        assert_int_equal(players[i]->pty.output.length, sent[i]);
        assert_true(pty_cpu_time(&players[i]->pty) - used[i] < MOST_MICROSECONDS);
        assert_int_equal(pty_figure(&players[i]->pty, "status", "voluntary_ctxt_switches:"), wakings[i]);
        player_free(players[i]);
    }
}

/* The characters in some output that are neither controls nor blanks. */
static int characters_in(const char *output)
{
    int count = 0;
    for (; *output; output++) {
        if (*output == '\033') {
            output += output[1] == '[' ? 2 + strspn(output + 2, "0123456789;?") : 1 + (output[1] == '(');
        } else {
            count += (unsigned char)*output > ' ' && (*output & 0xC0) != 0x80;
        }
    }
    return count;
}

static size_t bytes_for_zap(const char *port, const char *keys)
{
    struct player *player = play(.port = port, .flags = ROOMY_ADA " -D", .variables = "NETHACKOPTIONS=pettype:none");
    type(player, "\027wand of magic missile (0:5)\r");
    struct pos got = screen_find(&player->screen, " - ");
    type(player, (char[]){'z', (char)screen_cell(&player->screen, pos_at(got.x - 1, got.y)).chars[0], '\0'});
    size_t before = player->pty.output.length;
    paste(player, keys);
    size_t sent = player->pty.output.length - before;
    player_free(player);
    return sent;
}

TEST(play_feels_instant_on_slow_links)
{
    /* The floor, the hero, the turn, and what is cheaper written again than stepped over. */
    enum { MOST_CHARACTERS = 5, MOST_BYTES = 50 };
    EACH_PORT (port) {
        for (int wide = 0; wide <= 1; wide++) {
            struct player *player = play(.port = port, .flags = ROOMY_ADA, .modern = true, .width = wide ? 160 : 80,
                                         .height = wide ? 50 : 24, .variables = "NETHACKOPTIONS=pettype:none,!tips");
            roam(player, "llh");
            for (const char *step = "lhl"; *step; step++) {
                size_t before = player->pty.output.length;
                type(player, (char[]){*step, '\0'});
                const char *sent = player->pty.output.bytes + before;
                assert_in_range(characters_in(sent), 2, MOST_CHARACTERS);
                assert_in_range(strlen(sent), 1, MOST_BYTES + (size_t)wide * MOST_BYTES / 2);
            }
            player_free(player);
        }
        /* With a key waiting, no frame of the ray is sent. */
        assert_true(bytes_for_zap(port, "l~") < bytes_for_zap(port, "l"));
    }
}
