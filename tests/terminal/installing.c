/* What `make install` puts where. tests/installs does the same for the packages, which takes much longer. */
#include "tests/common/matching.h"
#include "tests/terminal/player.h"

#include <stdlib.h>
#include <string.h>

/* Starts, saves, resumes and ends a game, with the built program or else by a script. */
static void play_through(const char *home, const char *script)
{
    struct player *player = play(.home = home, .script = script);
    roam(player, "hjkls");
    save_and_exit(player);
    player_free(player);
    player = play(.home = home, .script = script);
    expect_shown(player, "elcome back");
    type(player, "#quit\ryes\r");
    see_out(player);
    expect_exit(player, 0);
    player_free(player);
    struct text page = playground_file(home, "dumplog/Ada.*.html");
    assert_has(&page, "<style>", "color:", "<h1>Ada</h1>");
    text_free(&page);
}

TEST(a_whole_game_needs_only_the_program)
{
    play_through(test_folder(), NULL);
}

/* Runs shell commands in `home`, where $SOURCES is the checkout and $PROGRAM the game, and returns what they print. */
static struct text output_of(const char *home, const char *commands)
{
    struct text script = {0};
    char *sources = realpath(".", NULL);
    text_format(&script, "set -e; SOURCES='%s' PROGRAM='%s'\n%s", sources, test_built("tenethack"), commands);
    free(sources);
    struct player *player = run(.home = home, .script = script.bytes, .hasty = true);
    expect(player, pty_await_exit(&player->pty, PTY_PATIENCE_MS));
    expect_exit(player, 0);
    struct text output = {0};
    text_add(&output, text_string(&player->pty.output));
    player_free(player);
    text_free(&script);
    return output;
}

/* A build folder that has only the program, which make is told to take as it is. */
#define MAKE \
    "make -s -C \"$SOURCES\" BUILD=\"$PWD/built\" -o \"$PWD/built/tenethack\" DESTDIR=\"$PWD/new root\" PREFIX=/opt "

TEST(make_install_heeds_prefix_and_destdir)
{
    const char *home = test_folder();
    struct text files =
        output_of(home, "mkdir built; ln -s \"$PROGRAM\" built; umask 077\n" MAKE "install; rm -r built\n"
                        "find 'new root' ! -name '*.md' -printf '%P %m\\n' | sort");
    assert_has(&files, "opt/bin 755", "opt/bin/tenethack 755", "opt/share/doc/tenethack/LICENSE 644",
               "opt/share/man/man6/tenethack.6 644", "opt/share/tenethack/dgamelaunch.conf 644",
               "opt/share/tenethack/fill-chroot 755", "opt/share/tenethack/sysconf 644",
               "opt/share/tenethack/tenethackrc 644");
    assert_int_equal(count_of(&files, " 700") + count_of(&files, " 600"), 0);
    text_free(&files);
    play_through(home, "exec 'new root/opt/bin/tenethack' " ADA);
    files = output_of(home, MAKE "uninstall; find 'new root' -path '*/*tenethack*'");
    assert_string_equal(text_string(&files), "");
    text_free(&files);
}

TEST(the_man_page_has_every_flag_of_the_help)
{
    struct text missing = output_of(
        test_folder(),
        "\"$PROGRAM\" --help | grep -oE '(^| )--?[[:alpha:]@][[:alpha:]-]*' >flags; [ $(wc -l <flags) -gt 15 ]\n"
        "tr -d '\\\\' <\"$SOURCES/doc/tenethack.6\" >page\n"
        "for flag in $(cat flags); do grep -qE -e \"^[.]B.* $flag([ =]|$)\" page || echo $flag; done");
    assert_string_equal(text_string(&missing), "");
    text_free(&missing);
}
