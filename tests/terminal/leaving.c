/* Saving, quitting, dying and suspending, and the terminal and files that they leave. */
#include "tests/terminal/player.h"

#include <signal.h>
#include <string.h>

enum { MOST_KEYS_TO_DIE = 5000, SIGNALED = 128 };

/* What a key brings up, which is then dismissed. */
static char *page_after(struct player *player, const char *keys)
{
    type(player, keys);
    char *page = copy_string(screen_text(&player->screen));
    type(player, ESCAPE);
    return page;
}

TEST(save_and_resume_lose_nothing)
{
    struct player *player = play(.flags = ADA);
    roam(player, "llljjhhks");
    type(player, "#adjust\rbq");
    dismiss(player);
    type(player, "#name\ria"
                 "Toothpick\r");
    roam(player, "a" ESCAPE ESCAPE);
    char *pack = page_after(player, "i");
    assert_non_null(strstr(pack, "named Toothpick"));
    assert_non_null(strstr(pack, "q - "));
    char *map = copy_string(screen_rows(&player->screen, 1, 23));

    type(player, "Sn");
    expect(player, !player->pty.exited);
    save_and_exit(player);
    expect_shown(player, "Be seeing you");
    const char *home = player->home;
    player_free(player);

    player = play(.home = home, .flags = "-u Ada");
    expect_shown(player, "elcome back");
    assert_string_equal(screen_rows(&player->screen, 1, 23), map);
    type(player, ESCAPE);
    char *pack_again = page_after(player, "i");
    assert_string_equal(pack_again, pack);
    type(player, CONTROL('P'));
    expect(player, shows(player, "elcome to TeNetHack") && shows(player, "q - "));
    free(map);
    free(pack);
    free(pack_again);
    player_free(player);
}

TEST(quit_and_interrupt_ask_first)
{
    const char *const ways[] = {"#quit\r", CONTROL('C')};
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        bool classic = i >= COUNT_OF(ways);
        struct player *player = play(.variables = classic ? "NETHACKOPTIONS=preset:classic" : "");
        static const char *const refusals[] = {"\r", ESCAPE};
        for (int refusal = 0; refusal < COUNT_OF(refusals); refusal++) {
            type(player, ways[i % 2]);
            expect_shown(player, classic ? "Really quit? [yn] (n)" : "Really quit? [yes|no]");
            type(player, refusals[refusal]);
            expect(player, cursor_is_on_hero(player) && playground_files(player->home, "xlogfile", NULL) == 0);
        }
        type(player, ways[i % 2]);
        type(player, classic ? "y" : "yes\r");
        see_out(player);
        expect_exit(player, 0);
        assert_int_equal(playground_files(player->home, "xlogfile", NULL), 1);
        assert_int_equal(playground_files(player->home, "save/*", NULL), 0);
        player_free(player);
    }
}

TEST(game_of_no_points_says_why_it_is_not_listed)
{
    struct player *player = play(.flags = ADA);
    type(player, "#quit\ryes\r");
    see_out(player);
    expect_shown(player, "Since you scored no points");
    assert_int_equal(playground_files(player->home, "record", NULL), 0);
    player_free(player);
}

TEST(summary_is_wrapped_only_once)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port);
        type(player, "#quit\ryes\rq");
        expect_shown(player, "pieces of gold, after");
        player_free(player);
    }
}

/* A hero who only waits is killed, or starves. */
static void wait_for_death(struct player *player)
{
    for (int keys = 0; !shows(player, "identified?"); keys++) {
        expect(player, keys < MOST_KEYS_TO_DIE);
        paste(player, shows(player, "--More--") ? " " : "m999s");
    }
}

static void expect_suspension(const char *port)
{
    struct player *player = play(.port = port, .variables = DEC_LINES, .script = "set -m; game; read -r line; fg");
    type(player, ESCAPE);
    char *before = picture(player);
    type(player, CONTROL('Z'));
    expect_terminal_restored(player);
    type(player, "\r");
    expect_picture(player, before);
    save_and_exit(player);
    expect_terminal_restored(player);
    free(before);
    player_free(player);
}

TEST(terminal_is_restored_on_exit)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port, .variables = DEC_LINES);
        save_and_exit(player);
        expect_terminal_restored(player);
        player_free(player);

        player = play(.port = port, .variables = DEC_LINES);
        wait_for_death(player);
        see_out(player);
        expect_exit(player, 0);
        expect_terminal_restored(player);
        expect(player, shows(player, "score table") || shows(player, "Points"));
        player_free(player);

        static const int signals[] = {SIGABRT, SIGTERM};
        for (int i = 0; i < COUNT_OF(signals); i++) {
            player = play(.port = port, .variables = DEC_LINES);
            type(player, "ls");
            send_signal(player, signals[i]);
            expect_exit(player, signals[i] == SIGTERM ? 0 : SIGNALED + signals[i]);
            expect_terminal_restored(player);
            player_free(player);
        }
        expect_suspension(port);
    }
}

TEST(ending_prints_the_scores_and_leaves_a_dumplog_and_a_replay)
{
    struct player *player = play(.flags = ADA);
    const char *home = player->home;
    write_file(home, ".local/share/tenethack/record",
               "0.1.0 900 0 3 3 0 30 1 20260102 20260101 5 Wiz Elf Mal Cha Bob,killed by a newt\n");
    wait_for_death(player);
    see_out(player);
    expect(player, !player->screen.alternate && shows(player, "Points") && shows(player, "Bob-Wiz-Elf-Mal-Cha"));
    expect_shown(player, "The whole story is in");
    player_free(player);
    assert_int_equal(playground_files(home, "dumplog/Ada.1*.txt", NULL), 1);
    assert_int_equal(playground_files(home, "dumplog/Ada.1*.replay", NULL), 1);

    static const char *const flags[] = {"-s", "-s all", "-s Bob", "-s Cy", "-s -u Cy"};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        player = run(.home = home, .flags = flags[i], .script = "game </dev/null >out && cat out");
        expect_shown(player, "Bob-Wiz-Elf-Mal-Cha");
        expect(player, shows(player, "no entry for Cy") == ends_with(flags[i], "Cy"));
        player_free(player);
    }
}

/* Earns some points, and then waits for the end and accepts it. */
static struct player *play_to_the_death(const char *flags)
{
    struct player *player = play(.flags = flags, .variables = "NETHACKOPTIONS=pettype:none");
    for (int keys = 0; status_number(player, "Xp:1/") == 0; keys++) {
        expect(player, keys < MOST_KEYS_TO_DIE);
        roam(player, "FhFjFkFlFyFuFbFnm9s");
    }
    for (int keys = 0; !shows(player, "identified?"); keys++) {
        expect(player, keys < MOST_KEYS_TO_DIE);
        paste(player, shows(player, "--More--") ? " " : shows(player, "Die?") ? "y" : "m999s");
    }
    return player;
}

TEST(tombstone_and_score_list_close_the_game)
{
    struct player *player = play_to_the_death(ADA);
    const char *home = player->home;
    struct text moves = {0};
    text_format(&moves, " %d moves.", status_number(player, "T:"));
    type(player, "q");
    static const char *const closing_words[] = {
        " Ada ", " 0 Au ", " 2024 ", "illed by", "You died in", "dungeon level 1", " points ", "You were level 1",
    };
    struct text told = {0};
    for (int pages = 0; !player->pty.exited; pages++) {
        expect(player, pages < MOST_KEYS_TO_DIE);
        text_add(&told, screen_text(&player->screen));
        type(player, " ");
    }
    for (int i = 0; i < COUNT_OF(closing_words); i++) {
        expect_at(player, strstr(text_string(&told), closing_words[i]), closing_words[i], __FILE__, __LINE__);
    }
    assert_non_null(strstr(text_string(&told), text_string(&moves)));
    text_free(&moves);
    text_free(&told);
    expect_shown(player, "Ada-Val-Hum-Fem-Law");
    player_free(player);

    player = run(.home = home, .flags = "-s all");
    expect_shown(player, "Ada-Val-Hum-Fem-Law");
    player_free(player);

    static const char *const unscored[] = {"-D " ADA, "-X " ADA};
    for (int i = 0; i < COUNT_OF(unscored); i++) {
        player = play_to_the_death(unscored[i]);
        see_out(player);
        assert_int_equal(playground_files(player->home, "xlogfile", NULL), 1);
        assert_int_equal(playground_files(player->home, "record", NULL), 0);
        player_free(player);
    }
}

TEST(replay_shows_the_game_again_and_changes_nothing)
{
    struct player *player = play(.flags = ADA);
    const char *home = player->home;
    roam(player, "lljjhs");
    char *map = copy_string(screen_rows(&player->screen, 1, 23));
    player_free(player);

    struct text before = playground_contents(home);
    player = run(.home = home, .flags = "--replay .local/share/tenethack/save/Ada.journal");
    expect_shown(player, "The recording ends here");
    assert_string_equal(screen_rows(&player->screen, 1, 23), map);
    type(player, "q");
    expect_exit(player, 0);
    expect_terminal_restored(player);
    expect_playground_unchanged(home, &before);
    free(map);
    player_free(player);
}

TEST(plays_without_a_controlling_terminal)
{
    EACH_PORT (port) {
        struct player *player = play(.port = port, .detached = true);
        type(player, CONTROL('C'));
        expect_shown(player, "Really quit?");
        type(player, ESCAPE);
        for (const char *letter = "ZSQ"; *letter; letter++) {
            /* The help command names whatever key comes next. */
            type(player, "&");
            type(player, CONTROL(*letter));
            expect_shown(player, ((char[]){'^', *letter, '\0'}));
            type(player, CONTROL(*letter));
            roam(player, ESCAPE "s");
        }
        assert_int_equal(status_number(player, "T:"), 4);
        save_and_exit(player);
        expect_terminal_restored(player);
        player_free(player);
    }
}
