/* The mouse, and bytes that are not what they seem. */
#include "tests/terminal/player.h"

#include <string.h>
#include <time.h>

enum { LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };

/* Presses a button and lets it go. */
static void click(struct player *player, int button, struct pos at)
{
    struct text report = {0};
    text_format(&report, "\033[<%d;%d;%dM", button, at.x + 1, at.y + 1);
    if (button < WHEEL_UP) {
        text_format(&report, "\033[<%d;%d;%dm", button, at.x + 1, at.y + 1);
    }
    paste(player, report.bytes);
    text_free(&report);
}

static void click_on(struct player *player, int button, const char *text)
{
    expect_shown(player, text);
    click(player, button, screen_find(&player->screen, text));
}

static void check_map_clicks(struct player *player)
{
    struct pos start = screen_cursor(&player->screen);
    struct pos far = pos_at(start.x + 2, start.y + 2);
    click(player, LEFT, far);
    expect(player, same_pos(screen_cursor(&player->screen), far) && cursor_is_on_hero(player));
    click(player, LEFT, pos_at(far.x - 1, far.y));
    expect(player, screen_cursor(&player->screen).x == far.x - 1);

    click(player, RIGHT, screen_cursor(&player->screen));
    expect_shown(player, "Do what here?");
    int turn = status_number(player, "T:");
    click_on(player, LEFT, "Wait a turn");
    assert_int_equal(status_number(player, "T:"), turn + 1);

    click(player, RIGHT, start);
    expect_shown(player, "staircase up");
    click_on(player, LEFT, "Travel there");
    expect(player, same_pos(screen_cursor(&player->screen), start));
}

static void check_menu_clicks(struct player *player)
{
    type(player, "D");
    click_on(player, LEFT, "Comestibles");
    click_on(player, LEFT, "(end)");
    click_on(player, LEFT, "food ration");
    click_on(player, LEFT, "(end)");
    expect_shown(player, "You drop");

    type(player, "#?\r");
    expect_shown(player, " adjust ");
    for (int i = 0; i < 3; i++) {
        click(player, WHEEL_DOWN, pos_at(10, 10));
    }
    expect(player, !shows(player, " adjust "));
    for (int i = 0; i < 3; i++) {
        click(player, WHEEL_UP, pos_at(10, 10));
    }
    expect_shown(player, " adjust ");
    type(player, ESCAPE);
}

TEST(mouse_travels_looks_and_selects)
{
    EACH_PORT (port) {
        struct player *player =
            play(.port = port, .flags = ROOMY_ADA, .variables = "NETHACKOPTIONS=mouse_support,pettype:none");
        expect(player, strstr(player->pty.output.bytes, "\033[?1000h"));
        check_map_clicks(player);
        check_menu_clicks(player);
        save_and_exit(player);
        expect(player, strstr(player->pty.output.bytes, "\033[?1000l"));
        player_free(player);

        /* It is off unless it is asked for, and every other test plays without it. */
        player = play(.port = port, .modern = true);
        char *before = picture(player);
        click(player, LEFT, pos_at(10, 10));
        expect(player, !strstr(player->pty.output.bytes, "\033[?1000h"));
        expect_picture(player, before);
        free(before);
        player_free(player);
    }
}

TEST(the_panels_heed_the_mouse)
{
    struct player *player = play(.port = "curses", .flags = ROOMY_ADA, .width = 160, .height = 50,
                                 .variables = "NETHACKOPTIONS=mouse_support,pettype:none,perm_invent,perm_sights");
    struct pos start = screen_cursor(&player->screen);
    type(player, "d");
    click_on(player, LEFT, "food ration");
    expect_shown(player, "You drop");
    type(player, "ll");
    click_on(player, LEFT, "%  ");
    expect(player, same_pos(screen_cursor(&player->screen), start));
    click_on(player, LEFT, "leather armor");
    expect(player, shows(player, "T) ") && shows(player, "(end)"));
    player_free(player);
}

static void check_strays(struct player *player)
{
    static const char *const strays[] = {
        "\033OP",
        "\033[24~",
        "\033[1;5R",
        "\033[[E",
        "\033[23$",
        "\033[?62;22c",
        "\033[?2004;1$y",
        "\033[I",
        "\033[M #s",
        "\033[<0;5;5M",
        "\033[97;5u",
        "\033]11;rgb:ffff/ffff/ffff\a",
        "\033P1$r0m\033\\",
        "é",
        "€",
        "\033[200~sss#quit\ryes\r\033[Alll\033[201~",
    };
    char *before = picture(player);
    for (int i = 0; i < COUNT_OF(strays); i++) {
        paste(player, strays[i]);
        expect_picture(player, before);
    }
    free(before);
}

static long milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/*
 * A game that waited for more bytes would always sleep twice, and always be slow. On a busy machine the kernel's own
 * work for the terminal can add a sleep, many times running, so a try that is too quick for any such wait counts too.
 */
static bool escapes_without_sleeping(struct player *player)
{
    enum { TRIES = 100, AT_ONCE_MILLISECONDS = 10 };
    for (int i = 0; i < TRIES; i++) {
        long sleeps = pty_figure(&player->pty, "status", "voluntary_ctxt_switches:");
        long began = milliseconds_now();
        type(player, ESCAPE);
        bool quick = milliseconds_now() - began < AT_ONCE_MILLISECONDS;
        expect(player, cursor_is_on_hero(player));
        if (quick || pty_figure(&player->pty, "status", "voluntary_ctxt_switches:") == sleeps + 1) {
            return true;
        }
    }
    return false;
}

TEST(escape_and_special_keys_are_unambiguous)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port);
        expect(player, strstr(player->pty.output.bytes, "\033[?2004h"));
        type(player, ESCAPE);
        check_strays(player);
        /* The network has parted this one from its Esc. */
        paste(player, ESCAPE);
        paste(player, "[15~");
        expect(player, cursor_is_on_hero(player) && strcmp(screen_rows(&player->screen, 0, 1), "\n") == 0);
        type(player, "i");
        check_strays(player);

        expect(player, escapes_without_sleeping(player));

        type(player, "#annotate\r");
        paste(player, "\033[200~café\rau lait\033[201~");
        expect_shown(player, "café au lait");
        type(player, "\r");
        assert_int_equal(status_number(player, "T:"), 1);
        save_and_exit(player);
        expect(player, strstr(player->pty.output.bytes, "\033[?2004l"));
        player_free(player);
    }
}
