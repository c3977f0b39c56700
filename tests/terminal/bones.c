/* Bones in a playground that many games share. */
#include "tests/common/test.h"
#include "tests/terminal/player.h"

#include <string.h>
#include <unistd.h>

/* Control-V, and PLAIN_DEPTH. */
#define TO_THE_LEVEL "\02617"

static void leave_bones(const char *home)
{
    struct player *player = play(.home = home, .flags = ADA " -D");
    type(player, TO_THE_LEVEL "\r");
    dismiss(player);
    die_by_minotaurs(player);
    player_free(player);
}

TEST(bones_are_claimed_exactly_once)
{
    const char *home = test_folder();
    leave_bones(home);
    assert_int_equal(playground_files(home, "bones/*", NULL), 1);
    assert_int_equal(playground_files(home, "bones/debug-*", NULL), 1);

    struct player *players[10];
    struct text name = {0};
    for (int i = 0; i < COUNT_OF(players); i++) {
        text_truncate(&name, 0);
        text_format(&name, ADA " -D -u Heir%d", i);
        players[i] = play(.home = home, .flags = name.bytes);
        type(players[i], TO_THE_LEVEL);
    }
    for (int i = 0; i < COUNT_OF(players); i++) {
        assert_int_equal(write(players[i]->pty.master, "\r", 1), 1);
    }
    int finders = 0;
    for (int i = 0; i < COUNT_OF(players); i++) {
        assert_true(pty_settle(&players[i]->pty));
        catch_up(players[i]);
        dismiss(players[i]);
        expect_shown(players[i], "Dlvl:17");
        text_truncate(&name, 0);
        text_format(&name, "save/Heir%d.journal", i);
        struct text journal = playground_file(home, name.bytes);
        finders += strstr(journal.bytes, "=bones \n") == NULL;
        text_free(&journal);
        player_free(players[i]);
    }
    assert_int_equal(finders, 1);
    assert_int_equal(playground_files(home, "bones/*", NULL) + playground_files(home, "errorlog", NULL), 0);
    text_free(&name);
}
