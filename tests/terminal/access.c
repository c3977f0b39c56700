/* Poor terminals, other eyes, and none. */
#include "client.h"
#include "tests/terminal/player.h"

#include <math.h>
#include <string.h>

#define MODERN(its_port, its_width, its_height, settings) \
    play(.port = (its_port), .flags = ROOMY_ADA " -D", .modern = true, .width = (its_width), .height = (its_height), \
         .variables = (settings))

static bool sent(const struct player *player, const char *bytes)
{
    return strstr(player->pty.output.bytes, bytes);
}

static bool sent_only_ascii(const struct player *player)
{
    for (const char *byte = player->pty.output.bytes; *byte; byte++) {
        if (*byte & 0x80) {
            return false;
        }
    }
    return true;
}

/* `green` is how the terminal is told of one color, and `corner` what a room has. */
static void check_fallback(const char *port, const char *type, const char *green, const char *corner)
{
    struct text variables = {0};
    text_format(&variables, "TERM=%s LANG=C NETHACKOPTIONS=symset:DECgraphics,palette:rich", type);
    struct player *player = MODERN(port, 160, 50, variables.bytes);
    expect(player, shows(player, corner) && sent_only_ascii(player));
    expect(player, green ? sent(player, green) : !sent(player, "\033[32m"));
    expect(player, sent(player, "38;5;") == (green && strstr(green, "38;5;")));
    text_free(&variables);
    player_free(player);
}

static void check_alignment(const char *port)
{
    static const char *const names[] = {"Zoë", "Zoe\xCC\x88", "侍太郎"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct text flags = {0};
        text_format(&flags, ADA " -u %s", names[i]);
        struct player *player = play(.port = port, .flags = flags.bytes);
        expect(player, strstr(screen_rows(&player->screen, 22, 1), names[i]));
        assert_int_equal(screen_find(&player->screen, "] St:").x, 29);
        /* A menu's edge cuts wide characters in half, and closing it must mend them. */
        type(player, "Cia");
        paste(player, "一二三四五六七八九十一二三四五六七八九十一二三四五六七八九十\r");
        type(player, ESCAPE "i");
        expect_shown(player, "一二三四五六七八九十");
        char *before = picture(player);
        resize(player, 100, 30);
        resize(player, 80, 24);
        expect_picture(player, before);
        free(before);
        text_free(&flags);
        player_free(player);
    }
}

TEST(utf8_and_rich_colour_degrade_gracefully)
{
    struct player *player = MODERN("curses", 160, 50, "");
    expect(player, sent(player, "┌") && sent(player, "38;5;"));
    player_free(player);
    EACH_PORT (port) {
        check_fallback(port, "xterm-256color", "38;5;71m", "┌──");
        check_fallback(port, "xterm", "\033[32m", "┌──");
        check_fallback(port, "vt100", NULL, "┌──");
        check_fallback(port, "xterm-r5", NULL, "-----");
        check_alignment(port);
    }
}

static double luminance(uint32_t rgb)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        sum += weights[i] * pow((((rgb >> 8 * i) & 0xFF) / 255.0 + 0.055) / 1.055, 2.4);
    }
    return sum;
}

/* As the Web Content Accessibility Guidelines reckon it: from 1, for none, to 21. */
static double contrast_of(uint32_t a, uint32_t b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

static void expect_legible(struct player *player, uint32_t ground, double least)
{
    for (int y = 0; y < 50; y++) {
        for (int x = 0; x < 160; x++) {
            VTermScreenCell cell = screen_cell(&player->screen, pos_at(x, y));
            uint32_t ink = screen_rgb(cell.fg, ground ^ 0xFFFFFF);
            if (cell.chars[0] > ' ' && contrast_of(ink, screen_rgb(cell.bg, ground)) < least) {
                print_error("%06x on %06x at %d,%d\n", ink, screen_rgb(cell.bg, ground), x, y);
                expect(player, false);
            }
        }
    }
}

/* Monsters of all fifteen colors, beside a pet and a peaceful one. */
static struct player *menagerie(const char *port, const char *palette, const char *background)
{
    static const char *const colors[][2] = {
        {"black", "newt"},          {"red", "jackal"},       {"green", "lichen"}, {"brown", "gecko"},
        {"blue", "sewer rat"},      {"magenta", "grid bug"}, {"cyan", "kobold"},  {"gray", "goblin"},
        {"orange", "fox"},          {"lightgreen", "bat"},   {"yellow", "gnome"}, {"lightblue", "acid blob"},
        {"lightmagenta", "iguana"}, {"lightcyan", "coyote"}, {"white", "hobbit"},
    };
    struct text config = {0};
    struct text keys = {0};
    text_format(&config, "OPTIONS=!tips,!legacy,!tutorial,msg_grow,palette:%s,background:%s\n", palette, background);
    for (int i = 0; i < COUNT_OF(colors); i++) {
        text_format(&config, "MONSTERCOLOR=%s:%s\n", colors[i][1], colors[i][0]);
        text_format(&keys, "\007hostile %s\r", colors[i][1]);
    }
    text_add(&keys, "\007peaceful dwarf\r\006");
    const char *home = test_folder();
    write_file(home, ".tenethackrc", config.bytes);
    struct player *player = play(.port = port, .flags = ROOMY_ADA " -D", .width = 160, .height = 50, .home = home);
    paste(player, keys.bytes);
    text_free(&config);
    text_free(&keys);
    return player;
}

static VTermScreenCell symbol_in_panel(struct player *player, const char *description)
{
    expect_shown(player, description);
    struct pos at = screen_find(&player->screen, description);
    return screen_cell(&player->screen, pos_at(at.x - 1, at.y));
}

TEST(colour_is_never_the_only_cue)
{
    static const char *const palettes[] = {"normal", "deuteranopia", "protanopia", "tritanopia", "contrast", "mono"};
    static const char *const backgrounds[] = {"auto", "dark", "light"};
    for (int i = 0; i < COUNT_OF(palettes) * COUNT_OF(backgrounds); i++) {
        const char *palette = palettes[i / COUNT_OF(backgrounds)];
        const char *background = backgrounds[i % COUNT_OF(backgrounds)];
        bool normal = strcmp(palette, "normal") == 0;
        double least = strcmp(palette, "contrast") == 0 ? 3.3 : 1.9;
        for (int port = !normal; port < COUNT_OF(ports); port++) {
            struct player *player = menagerie(ports[port], palette, background);
            if (strcmp(background, "light") != 0) {
                expect_legible(player, 0x000000, least);
            }
            if (strcmp(background, "dark") != 0) {
                expect_legible(player, 0xFFFFFF, least);
            }
            /* Who is tame is said in words, and where hues cannot be relied on, by a style as well. */
            expect(player, symbol_in_panel(player, "  tame ").attrs.reverse == !normal);
            player_free(player);
        }
    }
}

static void check_speech(struct player *player)
{
    type(player, "\007hostile lichen\r");
    const char *news = screen_rows(&player->screen, 0, 1);
    expect(player, strstr(news, "Beside you: lichen, 1 ") && (strstr(news, "th") || strstr(news, "st.")));
    type(player, ESCAPE);
    expect(player, !shows(player, "Beside you"));

    type(player, "#status\r");
    expect(player,
           shows(player, "Hit points 1") && shows(player, "Armor class") && shows(player, "Dungeons of Doom, level 1"));
    type(player, ESCAPE "#lookaround\r");
    expect(player,
           shows(player, "Underfoot: staircase up") && shows(player, "You can step ") && shows(player, "lichen, 1 "));
    type(player, ESCAPE);
}

TEST(screen_reader_mode_puts_everything_in_words)
{
    EACH_PORT (port) {
        struct player *player = MODERN(port, 160, 50, "NETHACKOPTIONS=screen_reader,pettype:none,!tips");
        expect(player, !shows(player, "Inventory") && !shows(player, "T:") && cursor_is_on_hero(player));
        check_speech(player);

        type(player, "i");
        expect(player, !shows(player, "HP:"));
        for (int i = 0; i < 2; i++) {
            paste(player, "\033[B");
            struct pos cursor = screen_cursor(&player->screen);
            expect(player, cursor.x == 0 && screen_cell(&player->screen, cursor).chars[0] == (uint32_t)('a' + i));
        }
        /* The map is drawn once after a ray, and so never has a piece of it. */
        type(player, ESCAPE "\027wand of fire (0:5)\r");
        struct pos got = screen_find(&player->screen, " - ");
        type(player, (char[]){'z', (char)screen_cell(&player->screen, pos_at(got.x - 1, got.y)).chars[0], '\0'});
        size_t before = player->pty.output.length;
        type(player, "n");
        expect(player, !strpbrk(player->pty.output.bytes + before, "\\/"));
        expect(player, sent_only_ascii(player) && !sent(player, "38;5;") && !sent(player, "\033[32m"));
        player_free(player);
    }
}

/* With blanks, line ends and the sides of boxes taken out, so that wrapping makes no difference. */
static bool has_unbroken(const char *text, const char *wanted)
{
    struct text joined = {0};
    for (; *text; text++) {
        text_add_bytes(&joined, text, *text > ' ' && *text < 0x7F);
    }
    bool found = strstr(text_string(&joined), wanted);
    text_free(&joined);
    return found;
}

static void name_with(struct player *player, const char *keys, const char *name)
{
    type(player, keys);
    paste(player, name);
    expect(player, has_unbroken(screen_text(&player->screen), name));
    type(player, "\r");
    dismiss(player);
}

#define HERO "Wolfeschlegelsteinhausenberger"

TEST(longest_names_wrap_without_loss)
{
    char name[LONGEST_ANSWER + 1] = "";
    for (int i = 0; i < LONGEST_ANSWER; i++) {
        name[i] = (char)('a' + i * i % 23);
    }
    EACH_PORT (port) {
        struct player *player = play(.port = port, .flags = ADA " -D -u " HERO);
        expect(player, shows(player, "Wolfesch") && shows(player, "... the Stripling"));
        type(player, "\027sack\r");
        char sack = screen_rows(&player->screen, 0, 1)[0];
        name_with(player, (char[]){'C', 'i', sack, '\0'}, name);
        type(player, "i");
        expect(player, has_unbroken(screen_text(&player->screen), name));
        type(player, (char[]){*ESCAPE, 'd', sack, '\0'});
        expect(player, shows(player, "You drop") && has_unbroken(screen_text(&player->screen), name));
        dismiss(player);
        type(player, ",");
        dismiss(player);

        type(player, ESCAPE "Cmm");
        name_with(player, ".", name);
        type(player, ";m");
        expect(player, has_unbroken(screen_text(&player->screen), name));
        type(player, ESCAPE "\020");
        expect(player, has_unbroken(screen_text(&player->screen), name));

        type(player, ESCAPE "#quit\ryes\r");
        see_out(player);
        struct text dump = playground_file(player->home, "dumplog/*.txt");
        struct text log = playground_file(player->home, "xlogfile");
        assert_true(has_unbroken(dump.bytes, name) && strstr(dump.bytes, HERO) && strstr(log.bytes, HERO));
        text_free(&dump);
        text_free(&log);
        player_free(player);
    }
}
