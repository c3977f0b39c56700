/* The same game twice: from its seed, and from its journal. */
#include "tests/terminal/player.h"

#include <stdlib.h>
#include <string.h>

#define LONER "NETHACKOPTIONS=pettype:none"

enum { MOST_ROUNDS = 500 };

/* Its commands and answers, each with the check of the game's state. */
static struct text course_of_game(const char *home)
{
    struct text journal = playground_file(home, "save/Ada.journal");
    struct text course = {0};
    char *rest = strchr(journal.bytes, '\n');
    for (const char *line; (line = strsep(&rest, "\n"));) {
        text_format(&course, "%s\n", starts_with(line, "checkpoint ") ? "" : line);
        text_truncate(&course, course.length - (!*line || starts_with(line, "checkpoint ")));
    }
    text_free(&journal);
    return course;
}

static const char *const outings[] = {"lllms", "jjhhm9s", "kkkllms", "hhhhjm20s"};

static struct player *play_outings(struct setup setup, bool saving)
{
    struct player *player = play_with(setup);
    setup.home = player->home;
    for (int i = 0; i < COUNT_OF(outings); i++) {
        roam(player, outings[i]);
        if (saving) {
            save_and_exit(player);
            player_free(player);
            player = play_with(setup);
        }
    }
    return player;
}

static void expect_marked_in_scores(struct player *player)
{
    for (int rounds = 0; status_number(player, "Xp:1/") == 0; rounds++) {
        expect(player, rounds < MOST_ROUNDS);
        roam(player, "FhFjFkFlFyFuFbFnm9s");
    }
    type(player, "#quit\ryes\r");
    see_out(player);
    expect_shown(player, "(Seeded.)");
    struct text log = playground_file(player->home, "xlogfile");
    assert_non_null(strstr(log.bytes, "user_seed=1"));
    text_free(&log);
}

TEST(same_seed_gives_the_same_game)
{
    struct player *plain = play_outings((struct setup){.variables = LONER}, false);
    /* On the night of a Friday the 13th. */
    struct player *fancy = play_outings(
        (struct setup){.port = "curses",
                       .width = 160,
                       .height = 50,
                       .variables = "TENETHACK_CLOCK=1726268400 " LONER ",symset:UTF8,!color,perm_invent,!sparkle"},
        true);
    struct player *other = play_outings((struct setup){.flags = ADA " --seed 99999", .variables = LONER}, false);
    struct text courses[] = {course_of_game(plain->home), course_of_game(fancy->home), course_of_game(other->home)};
    assert_true(courses[0].length > 200 && status_number(plain, "T:") > 10);
    assert_string_equal(courses[0].bytes, courses[1].bytes);
    assert_string_not_equal(courses[0].bytes, courses[2].bytes);
    expect_marked_in_scores(plain);
    for (int i = 0; i < COUNT_OF(courses); i++) {
        text_free(&courses[i]);
    }
    player_free(plain);
    player_free(fancy);
    player_free(other);
}

TEST(replay_viewer_serves_both_ports)
{
    struct player *player = play(.variables = LONER);
    const char *home = player->home;
    roam(player, "msmsmsms");
    type(player, "#quit\ryes\r");
    see_out(player);
    player_free(player);
    EACH_PORT (port) {
        player = run(.home = home, .port = port, .flags = "--replay .local/share/tenethack/dumplog/*.replay");
        expect(player, shows(player, "The game ends here") && status_number(player, "T:") == 5);
        type(player, ",,");
        expect(player, shows(player, "Paused") && status_number(player, "T:") == 4);
        type(player, "g2\r");
        resize(player, 100, 40);
        expect(player, status_number(player, "T:") == 2 && cursor_is_on_hero(player));
        type(player, "?");
        expect_shown(player, "go to a turn");
        type(player, ESCAPE "$\r");
        expect_shown(player, "You quit");
        type(player, ESCAPE "q");
        expect_exit(player, 0);
        expect_terminal_restored(player);
        player_free(player);
    }
}
