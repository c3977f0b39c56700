/* Short adventures, played from end to end in wizard mode. None counts on the lie of the land. */
#include "tests/terminal/player.h"

#include <string.h>

#define WIZARD "-D -u Ada -p Wizard -r human --gender female --align neutral --seed 7"
#define WISH "\027"

enum { MOST_TRIES = 30, DEEPEST_SHOP = 20 };

struct story {
    struct player *player;
    struct text told; /* every screen since the last keys began */
};

/* Types the keys, and passes every --More-- that they bring. */
static void act(struct story *story, const char *keys)
{
    text_truncate(&story->told, 0);
    for (; *keys; keys++) {
        type(story->player, (char[]){*keys, '\0'});
        text_add(&story->told, screen_text(&story->player->screen));
        while (shows(story->player, "--More--")) {
            type(story->player, " ");
            text_add(&story->told, screen_text(&story->player->screen));
        }
    }
}

static bool was_told(const struct story *story, const char *words)
{
    return strstr(text_string(&story->told), words);
}

#define expect_told(story, words) expect_at((story)->player, was_told(story, words), words, __FILE__, __LINE__)

/* A command, and then an item's letter. */
static void act_on(struct story *story, const char *keys, char letter)
{
    act(story, keys);
    act(story, (char[]){letter, '\0'});
}

/* That of the item which has just come into the pack. */
static char letter_given(const struct story *story)
{
    const char *dash = strstr(text_string(&story->told), " - ");
    expect(story->player, dash != NULL);
    return (char)(dash ? dash[-1] : 0);
}

static char wish(struct story *story, const char *words)
{
    act(story, WISH);
    act(story, words);
    act(story, "\r");
    return letter_given(story);
}

/* The hero is alone, off the stairs, and too seasoned for passers-by to matter. */
static struct story begin(const char *port)
{
    struct story story = {
        .player = play(.flags = WIZARD, .port = port, .variables = "NETHACKOPTIONS=pettype:none,!autopickup")};
    act(&story, "#levelchange\r20\r");
    for (const char *step = "hjkl"; *step && (act(&story, ":"), was_told(&story, "staircase")); step++) {
        act(&story, (char[]){*step, '\0'});
    }
    return story;
}

static void finish(struct story *story)
{
    text_free(&story->told);
    player_free(story->player);
}

/* The weight that is shown after the tool's name. */
static int weight_of_tool(struct story *story, const char *name)
{
    act(story, "I(");
    const char *brace = strstr(screen_text(&story->player->screen), name);
    brace = brace ? strchr(brace, '{') : NULL;
    expect(story->player, brace != NULL);
    int weight = brace ? (int)strtol(brace + 1, NULL, 10) : 0;
    act(story, ESCAPE);
    return weight;
}

TEST(wizard_tests_a_wand_learns_a_spell_and_fills_a_bag)
{
    struct story story = begin("tty");
    char wand = wish(&story, "uncursed wand of digging");
    expect(story.player, !shows(story.player, "digging"));
    act_on(&story, "E", wand);
    expect_told(&story, "is a wand of digging!");
    act(&story, "x\r");

    act_on(&story, "r", wish(&story, "blessed spellbook of light"));
    expect_told(&story, "\"light\"");
    act(&story, "Z:light\r");
    expect_told(&story, "A lit field surrounds you!");

    char bag = wish(&story, "uncursed bag of holding");
    int weight_before = weight_of_tool(&story, "a bag");
    char loot = wish(&story, "60 uncursed rocks");
    act_on(&story, "a", bag);
    act_on(&story, "s", loot);
    expect_told(&story, "You put 60 rocks into");
    /* Until the bag is known, it is shown to weigh what a sack would. */
    assert_int_equal(weight_of_tool(&story, "a bag") - weight_before, 600);
    act(&story, "#wizidentify\r");
    assert_int_equal(weight_of_tool(&story, "bag of holding") - weight_before, 600 / 2);
    act_on(&story, "a", bag);
    act(&story, ":");
    expect_told(&story, "60 rocks");
    finish(&story);
}

/* Begins a teleport, with the cursor on a shopkeeper. False if the level has none. */
static bool aim_at_shopkeeper(struct story *story)
{
    act(story, CONTROL('T'));
    for (int i = 0; i < MOST_TRIES; i++) {
        act(story, "m");
        if (was_told(story, "shopkeeper")) {
            return true;
        }
    }
    act(story, ESCAPE);
    return false;
}

static void go_and_stand_on_goods(struct story *story)
{
    static const char ways[] = "hjklyubn";
    act_on(story, "q", wish(story, "blessed potion of monster detection"));
    struct text keys = {0};
    for (int depth = 2; !aim_at_shopkeeper(story); depth++) {
        expect(story->player, depth <= DEEPEST_SHOP);
        text_truncate(&keys, 0);
        text_format(&keys, "%s%d\r", CONTROL('V'), depth);
        act(story, keys.bytes);
    }
    text_free(&keys);
    for (int i = 0; act(story, (char[]){ways[i % strlen(ways)], '.', '\0'}), !was_told(story, "for sale"); i++) {
        expect(story->player, i < MOST_TRIES && aim_at_shopkeeper(story));
    }
}

TEST(customer_buys_sells_and_steals)
{
    struct story story = begin("tty");
    wish(&story, "9000 gold pieces");
    go_and_stand_on_goods(&story);
    act(&story, ",");
    expect_told(&story, "For you, good lady");
    char goods = letter_given(&story);
    act(&story, "p");
    expect_told(&story, "You bought");
    int after_buying = status_number(story.player, "$:");
    expect(story.player, after_buying < 9000);

    act_on(&story, "d", goods);
    act(&story, "y");
    expect_told(&story, "You sold");
    int after_selling = status_number(story.player, "$:");
    expect(story.player, after_selling > after_buying && after_selling < 9000);

    act(&story, ",");
    act(&story, CONTROL('F'));
    act(&story, CONTROL('T'));
    act(&story, "<.");
    expect_told(&story, "You escaped the shop without paying!");
    expect_told(&story, "Keystone Kops");
    finish(&story);
}

static void offer(struct story *story, const char *corpse)
{
    act_on(story, "#offer\r", wish(story, corpse));
}

TEST(worshiper_makes_holy_water_angers_a_god_and_makes_amends)
{
    EACH_PORT (port) {
        struct story story = begin(port);
        act(&story, WISH "altar\r");
        act_on(&story, "d", wish(&story, "uncursed potion of water"));
        for (int i = 0; !was_told(&story, "reconciliation"); i++) {
            expect(story.player, i < MOST_TRIES);
            offer(&story, "red dragon corpse");
        }
        act(&story, "#pray\ry");
        expect_told(&story, "light blue");
        act(&story, ",");
        act(&story, "#wizidentify\r");
        expect_told(&story, "potion of holy water");
        act(&story, ESCAPE);

        offer(&story, "gray unicorn corpse");
        expect_told(&story, "insult");
        act(&story, CONTROL('X'));
        act(&story, " ");
        expect_told(&story, "Thoth is angry");
        act(&story, ESCAPE);
        offer(&story, "red dragon corpse");
        expect_told(&story, "mollified");
        finish(&story);
    }
}
