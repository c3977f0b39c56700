/* What the two ports put on the screen, and how they take keys. */
#include "tests/terminal/player.h"

#include <regex.h>
#include <string.h>

#define STROLL "lllljjjhhhhhhkkkkyubnsssLJHK"

enum { STATUS_TOP = 22 };

TEST(game_fits_eighty_by_twenty_four)
{
    struct player *player = play(.flags = ADA " -D");
    expect(player, strstr(screen_rows(&player->screen, 0, 1), "elcome"));
    for (const char *key = STROLL "\006"; *key; key++) {
        roam(player, (char[]){*key, '\0'});
        struct pos cursor = screen_cursor(&player->screen);
        expect(player, cursor_is_on_hero(player) && cursor.y >= 1 && cursor.y <= MAP_HEIGHT);
        expect(player, strstr(screen_rows(&player->screen, STATUS_TOP, 1), "Ada the Stripling"));
        expect(player, starts_with(screen_rows(&player->screen, STATUS_TOP + 1, 1), "Dlvl:1 "));
    }
    /* The cursor that picks a square can reach all 21 rows of the map, and no other. */
    type(player, ";");
    dismiss(player);
    type(player, "KKK");
    assert_int_equal(screen_cursor(&player->screen).y, 1);
    type(player, "JJJ");
    assert_int_equal(screen_cursor(&player->screen).y, MAP_HEIGHT);
    player_free(player);
}

TEST(tty_and_curses_play_identically)
{
    struct player *tty = play(.port = "tty");
    struct player *curses = play(.port = "curses");
    for (const char *key = STROLL "db,tbh" STROLL; *key; key++) {
        roam(tty, (char[]){*key, '\0'});
        roam(curses, (char[]){*key, '\0'});
        expect_picture(curses, screen_picture(&tty->screen));
    }
    type(tty, ESCAPE "i");
    type(curses, ESCAPE "i");
    int items = 0;
    for (int y = 0; y < STATUS_TOP; y++) {
        const char *item = strstr(screen_rows(&tty->screen, y, 1), " - a");
        if (item) {
            struct text boxed = {0};
            text_format(&boxed, "%c) %.*s", item[-1], (int)strcspn(item + 3, "\n"), item + 3);
            expect_shown(curses, boxed.bytes);
            text_free(&boxed);
            items++;
        }
    }
    assert_true(items >= 2);
    player_free(tty);
    player_free(curses);
}

static void expect_redraws_to_change_nothing(struct player *player)
{
    static const char *const detours[] = {
        "i" ESCAPE,  "i ",          "\030" ESCAPE, "d?" ESCAPE ESCAPE, "d" ESCAPE,  "#?\r>" ESCAPE ESCAPE,
        "O>" ESCAPE, "\020" ESCAPE, ";ll" ESCAPE,  "_" ESCAPE,         "Sn",        "tbl",
        "tah",       "\006",        STROLL,        "?" ESCAPE,         "\\" ESCAPE,
    };
    for (int i = 0; i < COUNT_OF(detours); i++) {
        type(player, detours[i]);
        roam(player, ESCAPE ESCAPE);
        char *before = picture(player);
        size_t sent = player->pty.output.length;
        type(player, CONTROL('R'));
        expect(player, strstr(player->pty.output.bytes + sent, "HP:"));
        expect_picture(player, before);
        free(before);
    }
    player_free(player);
}

TEST(redraw_changes_nothing_on_screen)
{
    EACH_PORT (port) {
        expect_redraws_to_change_nothing(play(.port = port, .flags = ADA " -D"));
        expect_redraws_to_change_nothing(
            play(.port = port, .flags = ADA " -D", .width = 160, .height = 50, .variables = DEC_LINES));
    }
}

static size_t bytes_for(struct player *player, const char *keys)
{
    size_t sent = player->pty.output.length;
    type(player, keys);
    return player->pty.output.length - sent;
}

/* A turn needs its digit and a way there and back, and taking a menu away needs only what lay under it. */
TEST(tty_spends_few_bytes_on_a_turn_and_on_closing_a_menu)
{
    struct player *player = play(.port = "tty", .flags = ADA, .variables = "NETHACKOPTIONS=pettype:none");
    roam(player, ESCAPE "ss");
    assert_in_range(bytes_for(player, "s"), 1,
                    strlen("\0338"
                           "4"
                           "\033[12;34H"));
    assert_int_equal(status_number(player, "T:"), 4);
    char *before = picture(player);
    size_t opening = bytes_for(player, "i");
    assert_in_range(bytes_for(player, ESCAPE), 1, opening / 3);
    expect_picture(player, before);
    free(before);
    player_free(player);
}

/* Otherwise a program that speaks the output, or plays by it, would not know that it was being waited for. */
TEST(tty_sends_each_more_even_if_it_reads_like_the_last)
{
    struct player *player = play(.port = "tty", .flags = ADA " -D",
                                 .script = "echo 'MSGTYPE=stop \"You drop a tin opener.\"' >>.tenethackrc; game");
    for (int i = 0; i < 2; i++) {
        type(player, "\027tin opener\r");
        dismiss(player);
    }
    type(player, "DX\r.\r");
    expect_shown(player, "You drop a tin opener.--More--");
    size_t sent = player->pty.output.length;
    type(player, " ");
    expect(player, ends_with(player->pty.output.bytes + sent, "You drop a tin opener.--More--"));
    player_free(player);
}

TEST(every_terminal_type_shows_the_same_text)
{
    static const char *const types[] = {"TERM=xterm", "TERM=screen", "TERM=linux", "TERM=vt100", "TERM=xterm LANG=C"};
    EACH_PORT (port) {
        struct player *usual = play(.port = port, .flags = ADA " -D");
        roam(usual, STROLL "\006");
        for (int i = 0; i < COUNT_OF(types); i++) {
            struct player *player = play(.port = port, .flags = ADA " -D", .variables = types[i]);
            roam(player, STROLL "\006");
            assert_string_equal(screen_text(&player->screen), screen_text(&usual->screen));
            player_free(player);
        }
        player_free(usual);
    }
}

TEST(lines_are_drawn_in_utf8_or_the_alternate_set)
{
    EACH_PORT (port) {
        struct player *unicode = play(.port = port, .variables = "NETHACKOPTIONS=symset:UTF8");
        struct player *alternate = play(.port = port, .variables = DEC_LINES);
        expect(unicode, strstr(unicode->pty.output.bytes, "─") && shows(unicode, "┌─"));
        expect(alternate, !strstr(alternate->pty.output.bytes, "─"));
        expect_picture(alternate, screen_picture(&unicode->screen));
        player_free(unicode);
        player_free(alternate);
    }
}

TEST(curses_uses_a_large_window)
{
    struct player *player = play(.port = "curses", .width = 160, .height = 50);
    expect(player, starts_with(screen_rows(&player->screen, 0, 1), "╭─ Messages ─"));
    expect(player, ends_with(screen_rows(&player->screen, 49, 1), "──╯\n"));
    type(player, "d" ESCAPE);
    expect(player, shows(player, "elcome") && shows(player, "Never mind."));
    /* A menu that is narrow enough to fit beside the map, wherever the hero starts. */
    type(player, "C");
    expect(player, shows(player, "│ a) ") && shows(player, "(end)") && shows(player, "@"));
    player_free(player);
}

TEST(any_window_size_is_survived)
{
    enum { MEMORY_LIMIT_KIB = 100 * 1024 };
    static const int sizes[][2] = {{0, 0}, {10, 10}, {1, 1}, {512, 512}, {65535, 65535}, {82, 30}};
    static const char *const prompts[] = {"", "i", "d", "tb", "#na", "_", "S", "12", "\030"};
    EACH_PORT (port) {
        struct player *player = play(.port = port);
        for (int i = 0; i < COUNT_OF(prompts); i++) {
            type(player, ESCAPE ESCAPE);
            type(player, prompts[i]);
            char *before = picture(player);
            for (int size = 0; size < COUNT_OF(sizes); size++) {
                resize(player, sizes[size][0], sizes[size][1]);
            }
            resize(player, 80, 24);
            expect_picture(player, before);
            free(before);
        }
        type(player, ESCAPE);
        assert_int_equal(status_number(player, "T:"), 1);
        player_free(player);

        for (int size = 0; size < COUNT_OF(sizes); size++) {
            int width = sizes[size][0];
            player = run(.port = port, .width = width ? width : -1, .height = width ? sizes[size][1] : -1);
            expect(player, width > 0 && width < 80 ? exit_status(player) == 1 : !player->pty.exited);
            expect(player, pty_figure(&player->pty, "status", "VmHWM:") < MEMORY_LIMIT_KIB);
            player_free(player);
        }
    }
}

TEST(arrow_keys_and_alt_are_decoded)
{
    static const char *const same[][2] = {
        {"\033[C", "l"},  {"\033OC", "l"}, {"\033[D", "h"},     {"\033[A", "k"},          {"\033OB", "j"},
        {"\033[15~", ""}, {"\033[[A", ""}, {"\033[1;2Ps", "s"}, {"\033[Cs\033[D", "lsh"}, {"\033\033n", "\033#name\r"},
    };
    struct player *sequences = play(.flags = ADA);
    struct player *letters = play(.flags = ADA);
    for (int i = 0; i < COUNT_OF(same); i++) {
        paste(sequences, same[i][0]);
        type(letters, same[i][1]);
        expect_picture(sequences, screen_picture(&letters->screen));
    }
    player_free(sequences);
    player_free(letters);
}

TEST(idle_game_sleeps_in_one_read_and_repeats_nothing)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port);
        type(player, ESCAPE);
        /* Settling means that it is blocked in read(), which no clock ends. */
        size_t sent = player->pty.output.length;
        long reads = pty_figure(&player->pty, "io", "syscr:");
        long writes = pty_figure(&player->pty, "io", "syscw:");
        type(player, ESCAPE ESCAPE ESCAPE);
        assert_int_equal(player->pty.output.length, sent);
        assert_in_range(pty_figure(&player->pty, "io", "syscr:") - reads, 0, 3);
        assert_int_equal(pty_figure(&player->pty, "io", "syscw:"), writes);
        player_free(player);
    }
}

TEST(output_never_queries_the_terminal)
{
    EACH_PORT (port) {
        struct player *player =
            play(.port = port, .flags = "-u Björk -p Val -@ --seed 7", .variables = "NETHACKOPTIONS=symset:UTF8");
        roam(player, STROLL "i");
        resize(player, 100, 40);
        save_and_exit(player);
        /* libvterm keeps whatever it would answer. */
        assert_int_equal(vterm_output_get_buffer_current(player->screen.terminal), 0);
        const char *output = player->pty.output.bytes;
        assert_null(strstr(output, "\033]"));
        regex_t resizing;
        assert_int_equal(regcomp(&resizing, "\033\\[[348];[0-9;]*t", REG_EXTENDED | REG_NOSUB), 0);
        assert_int_equal(regexec(&resizing, output, 0, NULL, 0), REG_NOMATCH);
        regfree(&resizing);
        for (uint32_t character = 0; *output;) {
            int length = utf8_decode(output, &character);
            assert_true(length > 0);
            output += length;
        }
        player_free(player);
    }
}
