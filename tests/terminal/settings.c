/* The config file, the option editor, keys and presets, and what is kept from one game to the next. */
#include "tests/terminal/player.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define RC ".tenethackrc"
#define QUICK_START "OPTIONS=!tutorial,!legacy\n"

static const char *path_in(const char *home, const char *name)
{
    static char path[512];
    snprintf(path, sizeof path, "%s/%s", home, name);
    return path;
}

static void expect_config(const char *home, const char *wanted)
{
    struct text contents = playground_file(home, "../../../" RC);
    assert_string_equal(text_string(&contents), wanted);
    text_free(&contents);
}

static struct player *play_under(const char *home, const char *config)
{
    write_file(home, RC, config);
    return play(.home = home);
}

/* Picks the row of the open menu that has these words, by its letter. */
static void pick_row(struct player *player, const char *words)
{
    for (int page = 0; !shows(player, words); page++) {
        expect(player, page < 20);
        type(player, ">");
    }
    const char *screen = screen_text(&player->screen);
    const char *row = strstr(screen, words);
    while (row > screen && strncmp(row, " - ", 3) != 0) {
        row--;
    }
    type(player, (char[]){row[-1], '\0'});
}

static void change_option(struct player *player, const char *name, const char *keys)
{
    struct text words = {0};
    text_format(&words, "- %s:", name);
    type(player, "O");
    pick_row(player, words.bytes);
    type(player, keys);
    type(player, ESCAPE);
    text_free(&words);
}

static void save_options(struct player *player)
{
    type(player, "#saveoptions\r");
    expect_shown(player, "Your options are saved.");
}

static VTermScreenCell cell_of(struct player *player, const char *words, int offset)
{
    for (int y = 0; y < 24; y++) {
        const char *row = screen_rows(&player->screen, y, 1);
        if (strstr(row, words)) {
            return screen_cell(&player->screen, pos_at((int)(strstr(row, words) - row) + offset, y));
        }
    }
    expect_shown(player, words);
    return (VTermScreenCell){0};
}

/* The number of an ANSI color, or -1 for the terminal's own. */
static int color_of(struct player *player, const char *words, int offset)
{
    VTermScreenCell cell = cell_of(player, words, offset);
    return VTERM_COLOR_IS_INDEXED(&cell.fg) && !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? cell.fg.indexed.idx : -1;
}

enum { RED = 1, GREEN, BROWN, BLUE, MAGENTA, CYAN };

TEST(option_editor_explains_and_saves)
{
    const char *home = test_folder();
    struct player *player = play_under(home, "# Mine.\n" QUICK_START "OPTIONS=color, time ,fruit:fig # why not\n");
    type(player, "O");
    expect(player, shows(player, "Starting out") && shows(player, "fruit: fig") && shows(player, "you like best"));
    type(player, "/turn\r");
    expect(player, shows(player, "Status") && shows(player, "time: on") && shows(player, "show the turn"));
    expect(player, !shows(player, "fruit") && !shows(player, "Starting out"));
    pick_row(player, "time: on");
    expect_shown(player, "time: off");
    type(player, ESCAPE ESCAPE);
    expect(player, shows(player, "HP:") && !shows(player, " T:") && shows(player, "#saveoptions keeps them"));
    change_option(player, "boulder", ",\r");
    type(player, "O*");
    expect_shown(player, "Your options are saved.");
    expect_config(home, "# Mine.\n" QUICK_START "OPTIONS=color, !time ,fruit:fig # why not\nOPTIONS=boulder:44\n");
    save_and_exit(player);
    player_free(player);

    player = play(.home = home);
    expect(player, !shows(player, " T:"));
    type(player, "#saveoptions\r");
    expect_shown(player, "You have changed no options.");
    player_free(player);
}

TEST(game_keeps_rc_file_comments)
{
#define OTHER_LINES "# junethack Ada\r\n\r\nOPTIONS=!tutorial,!legacy,frobnicate\r\nWHATEVER=this is\r\n"
    const char *home = test_folder();
    write_file(home, "real", OTHER_LINES "OPTIONS=showexp,\\\r\n  pile_limit:3  # few\r\n#OPTIONS=pile_limit:9");
    assert_int_equal(chmod(path_in(home, "real"), 0660), 0);
    assert_int_equal(symlink("real", path_in(home, RC)), 0);
    struct player *player = play(.home = home);
    change_option(player, "pile_limit", "7\r");
    change_option(player, "showscore", "");
    save_options(player);
    expect_config(home, OTHER_LINES "OPTIONS=showexp,\\\r\n  pile_limit:7  # few\r\n#OPTIONS=pile_limit:9\r\n"
                                    "OPTIONS=showscore\r\n");
    struct stat status;
    assert_int_equal(lstat(path_in(home, RC), &status), 0);
    assert_true(S_ISLNK(status.st_mode));
    assert_int_equal(stat(path_in(home, "real"), &status), 0);
    assert_int_equal(status.st_mode & 07777, 0660);
    player_free(player);
}

TEST(options_are_not_saved_over_what_is_no_config_file)
{
    const char *home = test_folder();
    assert_int_equal(mkdir(path_in(home, RC), 0700), 0);
    struct player *player = play(.home = home, .modern = true);
    type(player, "@#saveoptions\r");
    expect_shown(player, "not saved: it is not a plain file.");
    player_free(player);
}

static void expect_meaning(struct player *player, const char *key, const char *meaning)
{
    type(player, "&");
    type(player, key);
    expect_shown(player, meaning);
}

TEST(any_key_can_be_rebound)
{
    const char *home = test_folder();
    write_file(home, RC, QUICK_START "BIND=w:movenorth,x:movesouth,~:eat\nBIND=~:kick\n");
    struct player *player = run(.home = home);
    expect_shown(player, "line 3: ~ is bound to both eat and kick");
    type(player, " ");
    for (int more = 0; more < 3 && !shows(player, "no key for"); more++) {
        type(player, " ");
    }
    expect_shown(player, "Your bindings leave no key for swap, wield.");
    dismiss(player);
    expect_meaning(player, "w", "step or attack north");
    type(player, "~");
    expect_shown(player, "In what direction?");
    type(player, ESCAPE "#keys\r");
    pick_row(player, "- wield ");
    type(player, "~");
    expect_shown(player, "The key ~ is for kick.  Take it?");
    type(player, "y");
    pick_row(player, "- moveeast ");
    type(player, "en");
    pick_row(player, "- movewest ");
    type(player, "!" ESCAPE);
    dismiss(player);
    expect_meaning(player, "e", "(#eat)");
    expect_meaning(player, "~", "(#wield)");

    type(player, ";");
    struct pos before = screen_cursor(&player->screen);
    type(player, "!w");
    expect(player, same_pos(screen_cursor(&player->screen), pos_at(before.x - 1, before.y - 1)));
    type(player, ESCAPE);
    int moved = 0;
    for (const char *key = "!l!wx"; *key; key++) {
        before = screen_cursor(&player->screen);
        roam(player, (char[]){*key, '\0'});
        struct pos step = step_toward(before, *key == '!' ? WEST : (*key == 'w' ? NORTH : SOUTH));
        moved += *key != 'l' && same_pos(screen_cursor(&player->screen), step);
    }
    expect(player, moved >= 2);
    save_options(player);
    expect_config(home, QUICK_START "BIND=w:movenorth,x:movesouth,~:wield\nBIND=~:wield\nBIND=!:movewest\n");
    player_free(player);
}

/* The journal past the birth, which holds the time. Each of its lines has a check of the random state. */
static char *play_a_little(struct player *player)
{
    for (const char *step = "hjkllkjhyubn"; *step; step++) {
        type(player, "m");
        roam(player, (char[]){*step, '\0'});
    }
    struct text journal = playground_file(player->home, "save/*.journal");
    char *commands = copy_string(strstr(journal.bytes, "step"));
    text_free(&journal);
    return commands;
}

TEST(presets_suit_veteran_and_newcomer)
{
    struct player *veteran = play_under(test_folder(), "OPTIONS=preset:classic\n" QUICK_START);
    struct player *newcomer = play_under(test_folder(), QUICK_START);
    expect(veteran, shows(veteran, "\nAda the Stripling") && !shows(veteran, " T:") && !shows(veteran, "Xp:1/"));
    expect(veteran, color_of(veteran, "HP:", 3) < 0);
    expect(newcomer, shows(newcomer, "[Ada the Stripling") && shows(newcomer, " T:") && shows(newcomer, "Xp:1/"));
    expect(newcomer, color_of(newcomer, "HP:", 3) == GREEN);
    resize(veteran, 160, 50);
    resize(newcomer, 160, 50);
    expect(veteran, !shows(veteran, "spear"));
    expect_shown(newcomer, "spear");
    resize(veteran, 80, 24);
    resize(newcomer, 80, 24);
    type(veteran, "v");
    expect_shown(veteran, "Unknown command 'v'.");
    type(veteran, "#drink\r");
    type(newcomer, "#drink\r");
    expect(veteran, !shows(veteran, "Perhaps q"));
    expect_shown(newcomer, "Perhaps q");

    char *classic = play_a_little(veteran);
    char *modern = play_a_little(newcomer);
    assert_string_equal(classic, modern);
    free(classic);
    free(modern);

    type(veteran, "#quit\r");
    type(newcomer, "#quit\r");
    expect_shown(veteran, "Really quit? [yn] (n)");
    expect_shown(newcomer, "Really quit? [yes|no]");
    type(newcomer, ESCAPE);
    change_option(newcomer, "preset", "b");
    expect(newcomer, shows(newcomer, "\nAda the Stripling") && !shows(newcomer, " T:"));
    save_options(newcomer);
    expect_config(newcomer->home, QUICK_START "OPTIONS=preset:classic\n");
    player_free(veteran);
    player_free(newcomer);
}

TEST(a_hint_is_not_given_again_in_a_later_game)
{
    const char *home = test_folder();
    write_file(home, RC, "OPTIONS=preset:classic,tips,pickup_burden:overloaded\n" QUICK_START);
    for (int sitting = 0; sitting < 2; sitting++) {
        struct player *player = play(.home = home, .flags = ADA " -D");
        type(player, "\0273 plate mail\r");
        dismiss(player);
        type(player, "\027plate mail\r");
        dismiss(player);
        type(player, "\027plate mail\r");
        dismiss(player);
        assert_int_equal(strstr(player->pty.output.bytes, "slows you") != NULL, sitting == 0);
        expect(player, shows(player, "Burdened") || shows(player, "Str") || shows(player, "Over"));
        save_and_exit(player);
        player_free(player);
    }
}

TEST(a_newcomer_is_told_what_to_press)
{
    const char *home = test_folder();
    write_file(home, RC, "OPTIONS=preset:modern,!legacy\n");
    struct player *player = run(.home = home, .flags = "");
    expect_shown(player, "T e N e t H a c k");
    expect_shown(player, "Type a name");
    type(player, "Ada\r");
    expect_shown(player, "lets you choose");
    expect(player, !shows(player, "Type a name"));
    type(player, "nvdly");
    expect_shown(player, "skip this lesson");
    expect(player, !shows(player, "T e N e t") && !strstr(player->pty.output.bytes, "explores,"));
    type(player, ">");
    dismiss(player);
    expect_shown(player, "explores,");
    player_free(player);
}

TEST(start_menu_lists_saved_games)
{
    const char *home = test_folder();
    write_file(home, RC, QUICK_START);
    struct player *player = run(.home = home, .flags = "");
    expect(player, shows(player, "Who are you?") && !shows(player, "Saved games"));
    player_free(player);
    player = play(.home = home);
    type(player, "ms");
    save_and_exit(player);
    player_free(player);
    player_free(play(.home = home, .flags = "-u 'Bo b' -p Wizard -r orc --gender male"));

    player = run(.home = home, .flags = "");
    expect(player, shows(player, "Saved games") && shows(player, "human Valkyrie, level 1, depth 1, turn 2"));
    expect(player, shows(player, "Bo b") && shows(player, "orcish Wizard"));
    pick_row(player, "- Ada");
    expect_shown(player, "Hello Ada, the human Valkyrie, welcome back");
    player_free(player);

    player = run(.home = home, .flags = "");
    pick_row(player, "- Start as another chaotic male orcish Wizard");
    expect_shown(player, "Bo b is still in the dungeon.");
    type(player, "Ada\r");
    expect_shown(player, "Ada is still in the dungeon.");
    type(player, "Cy\r");
    expect(player, shows(player, "Cy the Evoker") && shows(player, "Chaotic") && shows(player, "orcish"));
    dismiss(player);
    type(player, "#quit\ryes\r");
    see_out(player);
    player_free(player);

    player = run(.home = home, .flags = "");
    expect(player, !shows(player, "Cy "));
    type(player, "=");
    expect_shown(player, "Cy the Evoker");
    player_free(player);

    player = run(.home = home, .flags = "");
    type(player, "+Di\r");
    expect_shown(player, "Shall I pick");
    player_free(player);
    player = run(.home = home, .flags = "");
    type(player, ESCAPE);
    expect_exit(player, 0);
    player_free(player);
}

static void expect_status_colors(struct player *player)
{
    expect(player, color_of(player, "HP:", 3) == CYAN && cell_of(player, "HP:", 3).attrs.underline);
    expect(player, color_of(player, "St:", 3) == BLUE && color_of(player, "Lawful", 0) == MAGENTA);
}

TEST(real_rc_files_start_a_game)
{
    static const char *const statuses[] = {
        /* NetHack's */
        "OPTIONS=statushilites:10,hilite_status:hp/100%/cyan&underline/<100%/red\n"
        "OPTION=hilite_status: characteristics/>5/blue/<3/red/blink\n"
        "OPTIONS=hilite_status:align/lawful/magenta cap/burdened/yellow\n",
        /* dNetHack's */
        "STATUSCOLOR=hp%100=cyan&underline,hp%50:red\nSTATUSCOLOR=str>5:blue,slipping:red\nSTATUSCOLOR=Lawful:"
        "magenta\n",
    };
    for (int i = 0; i < COUNT_OF(statuses); i++) {
        const char *home = test_folder();
        struct text config = {0};
        text_format(&config,
                    "# From another game.\nOPTIONS=!legacy, nosparkle, suppress_alert:3.6.0, font_size_map=16\n"
                    "OPTIONS=toptenwin,menustyle:full,autodig,pickup_types:$,ratname:Ben,!tutorial\n"
                    "OPTIONS=teleport_to_the_end\n"
                    "MENUCOLO=\" buckler .*worn\\)$\"=magenta&underline # shields\n"
                    "MONSTERTEMPLATE=zombified:bg:green\n"
                    "MENUCOLOR=\" ration\"=plaid\n"
                    "MSGTYPE=hide \"You drop *\"\n"
                    "AUTOPICKUP_EXCEPTION=\"<*food ration*\"\nOPTIONS=!dropped_nopick\n"
                    "BIND=!:inventory\nSYMBOLS=S_human:8, S_tlcorn:+\n%s",
                    statuses[i]);
        write_file(home, RC, config.bytes);
        text_free(&config);
        struct player *player = run(.home = home);
        expect(player, shows(player, "line 4: unknown option") && shows(player, "line 7: unknown color"));
        expect(player, !shows(player, "line 2") && !shows(player, "line 3") && !shows(player, "line 6") &&
                           !shows(player, "line 1"));
        type(player, " ");
        expect_status_colors(player);
        dismiss(player);
        expect(player, screen_cell(&player->screen, screen_cursor(&player->screen)).chars[0] == '8');
        type(player, "!");
        expect(player, color_of(player, "buckler", 0) == MAGENTA && cell_of(player, "buckler", 0).attrs.underline);
        type(player, ESCAPE "d?");
        pick_row(player, "food ration");
        expect(player, !shows(player, "You drop"));
        size_t dropped = player->pty.output.length;
        struct pos start = screen_cursor(&player->screen);
        for (const char *way = "hllhjkkj"; *way && !strstr(player->pty.output.bytes + dropped, "- an uncursed food");
             way += 2) {
            roam(player, (char[]){way[0], '\0'});
            roam(player, same_pos(start, screen_cursor(&player->screen)) ? "" : (char[]){way[1], '\0'});
        }
        type(player, "!");
        expect_shown(player, "food ration");
        player_free(player);
    }
}
