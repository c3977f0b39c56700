/* What a large window adds, and what happens as the window changes. */
#include "tests/terminal/player.h"

#include <string.h>

#define WIDE(its_port, options) \
    play(.port = (its_port), .flags = ROOMY_ADA " -D", .modern = true, .width = 160, .height = 50, \
         .variables = "NETHACKOPTIONS='pettype:none,!tips," options "'")

/* The rows from under a panel's title to the next rule, without blank ones. The caller frees them. */
static char *panel_text(struct player *player, const char *title)
{
    struct pos at = screen_find(&player->screen, title);
    struct text text = {0};
    expect(player, at.x > MAP_WIDTH);
    int x = at.x - (shows(player, "Messages") ? 1 : 2);
    for (int y = at.y + 1; y < 50 && screen_cell(&player->screen, pos_at(at.x + 20, y)).chars[0] != U'─'; y++) {
        const char *row = screen_stretch(&player->screen, pos_at(x, y));
        text_format(&text, "%s%s", row, *row ? "\n" : "");
    }
    text_add(&text, "");
    return text.bytes;
}

/* Each item that `i` lists is in the panel, in the same order, and the panel has no other. */
static void expect_panel_matches_menu(struct player *player)
{
    dismiss(player);
    char *panel = panel_text(player, "Inventory");
    type(player, "i");
    struct pos first = screen_find(&player->screen, "Weapons");
    struct pos footer = screen_cursor(&player->screen);
    struct text menu = {0};
    for (int y = first.y; y < footer.y; y++) {
        const char *row = screen_stretch(&player->screen, pos_at(first.x, y));
        text_format(&menu, "%s%s", row, *row ? "\n" : "");
    }
    assert_string_equal(panel, text_string(&menu));
    type(player, ESCAPE);
    text_free(&menu);
    free(panel);
}

static void check_scrolling(struct player *player)
{
    static const char *const kinds[] = {"ring", "wand", "scroll", "potion", "spellbook", "amulet"};
    struct text wishes = {0};
    for (int i = 0; i < 4 * COUNT_OF(kinds); i++) {
        text_format(&wishes, "\027%s named n%d\r", kinds[i % COUNT_OF(kinds)], i);
    }
    paste(player, wishes.bytes);
    text_free(&wishes);
    expect(player, shows(player, " 1-") && shows(player, "Weapons"));
    type(player, "||" ESCAPE);
    char *panel = panel_text(player, "Inventory");
    expect(player, !strstr(panel, "Weapons") && strstr(panel, "named n19"));
    free(panel);
    type(player, "|||<" ESCAPE);
    expect_shown(player, "Weapons");
    type(player, "||" ESCAPE "|^" ESCAPE);
    expect_shown(player, "Weapons");
}

TEST(persistent_inventory_is_never_stale)
{
    static const char *const commands[] = {"s",           "x",    "dc", "\027blessed apple\r", ",", "w-",
                                           "#adjust\rbZ", "\011", "tZl"};
    EACH_PORT (port) {
        struct player *player = WIDE(port, "!invweight,!targeting,!packsummary");
        for (int i = 0; i < COUNT_OF(commands); i++) {
            type(player, commands[i]);
            expect_panel_matches_menu(player);
        }
        check_scrolling(player);
        player_free(player);
    }
}

TEST(side_panel_lists_things_in_view)
{
    EACH_PORT (port) {
        struct player *player = WIDE(port, "!autopickup");
        type(player, "daldcl");
        char *panel = panel_text(player, "In view");
        const char *near = strstr(panel, "arrow");
        expect(player, near && strstr(near, ")  a spear\n"));
        free(panel);
        type(player, "jhh");
        panel = panel_text(player, "In view");
        near = strstr(panel, "spear");
        expect(player, near && strstr(near, "arrow"));
        free(panel);
        type(player, "\007peaceful lichen\r");
        panel = panel_text(player, "In view");
        expect(player, starts_with(panel, "F  peaceful lichen\n"));
        free(panel);
        resize(player, 100, 50);
        expect(player, !shows(player, "In view"));
        player_free(player);
    }
}

static VTermScreenCell first_cell_of(struct player *player, const char *text)
{
    expect_shown(player, text);
    return screen_cell(&player->screen, screen_find(&player->screen, text));
}

/* How often a fight with a pack of jackals is held up. */
static int pauses_in_fight(const char *port, int height)
{
    struct player *player = play(.port = port, .flags = ROOMY_ADA " -D", .height = height,
                                 .variables = "NETHACKOPTIONS=msg_grow,pettype:none");
    int pauses = 0;
    type(player, "#levelchange\r20\r");
    type(player, ESCAPE ESCAPE "\0076 jackals\r");
    for (int turn = 0; turn < 4; turn++) {
        type(player, "ms");
        for (; shows(player, "--More--"); pauses++) {
            type(player, " ");
        }
    }
    player_free(player);
    return pauses;
}

TEST(message_area_grows_with_the_terminal)
{
    EACH_PORT (port) {
        assert_true(pauses_in_fight(port, 24) > 0);
        assert_int_equal(pauses_in_fight(port, 40), 0);

        struct player *player = play(.port = port, .modern = true, .height = 30, .variables = "NETHACKOPTIONS=!tips");
        type(player, CONTROL('W'));
        type(player, "d" ESCAPE);
        VTermScreenCell old = first_cell_of(player, "Unknown command");
        VTermScreenCell fresh = first_cell_of(player, "Never mind.");
        assert_true(fresh.attrs.bold && !old.attrs.bold);
        assert_int_equal(screen_rgb(old.fg, 0), 0x7F7F7F);
        player_free(player);
    }
}

TEST(resize_reflows_at_any_prompt)
{
    static const char *const prompts[][2] = {
        {"", "HP:"},           {"i", "spear"},  {"d", "drop? ["},    {"#na", "# name"},
        {"S", "Really save?"}, {"Da\ra", "+ "}, {"12", "Count: 12"},
    };
    EACH_PORT (port) {
        struct player *player = WIDE(port, "");
        for (int i = 0; i < COUNT_OF(prompts); i++) {
            type(player, prompts[i][0]);
            char *before = picture(player);
            resize(player, 80, 24);
            expect(player, shows(player, prompts[i][1]) && shows(player, "HP:") && !shows(player, "In view"));
            resize(player, 60, 20);
            expect(player, shows(player, "too small") && shows(player, "60x20") && shows(player, "80x24"));
            type(player, "y");
            resize(player, 160, 50);
            expect_picture(player, before);
            free(before);
            type(player, ESCAPE ESCAPE);
        }
        for (int width = 130; width >= 80; width -= 10) {
            resize(player, width, 30);
            expect(player, cursor_is_on_hero(player) && shows(player, "HP:") && shows(player, "Ch:"));
            expect(player, shows(player, "Inventory") == (width >= 120));
        }
        player_free(player);
    }
}
