/* The two dumplogs, and the screens that close a game. */
#include "rules/faith/deed.h"
#include "rules/magic/spells.h"
#include "sense/narrate.h"
#include "tests/unit/heaven.h"
#include "tests/unit/ui_desk.h"

#include <string.h>

/* Gives the hero something for every section. */
static struct game *eventful_game(struct memory_host *memory)
{
    struct game *g = hosted_game(memory, test_birth(1));
    struct item *wand = arena_give(g, g->you, "cursed wand of sleep", SLOT_NONE);
    wand->blessing_known = false;
    item_put_inside(g, wand, arena_give(g, g->you, "sack", SLOT_NONE));
    learn_spell(g, OBJECT_SPELLBOOK_OF_KNOCK);
    note_kills(g, SPECIES_JACKAL, 1, 2);
    set_add(g->genocided, SPECIES_NEWT);
    deed(g, DEED_REACH_ORACLE, g->you);
    for (int i = 1; i <= 60; i++) {
        narrate(g, "Message {number}.", .number = i);
    }
    return g;
}

TEST(dumplog_holds_every_section)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = eventful_game(memory);
    replace_string(&here(g)->annotation, "\033[2Jhome");
    memory->time += 3725;
    quit_game(g);
    assert_false(was_said(g, "wand of sleep"));
    for (enum host_file file = FILE_DUMPLOG; file <= FILE_HTML_DUMPLOG; file++) {
        const struct text *dump = &memory->files[file];
        assert_has(dump, "TeNetHack ", GAME_VERSION, "began 2030-01-01 12:00:00, ended 2030-01-01 13:02:05", "Tester",
                   "a lawful female human Valkyrie", "Quit on level 1 of the Dungeons of Doom.", "1:02:05", "@",
                   ".....", "St:", "Dlvl:1", "Latest messages", "Message 11.", "Message 60.", "Inventory", "sack",
                   "a cursed wand of sleep", "Attributes", "Your strength", "Final Attributes", "Spells", "knock",
                   "Skills", "spear", "Basic", "Major events", "Reached the Oracle.", "Standing with Tyr",
                   "Reaching the Oracle", "Vanquished", "2", "jackals", "Genocides", "newts", "Voluntary challenges",
                   "You were a pacifist.", "Dungeon overview", "Level 1", "[2Jhome",
                   "You quit in the Dungeons of Doom");
        assert_int_equal(count_of(dump, "Message "), 50);
        assert_matches(dump, "^[ -~\n]*$");
    }
    assert_has(&memory->files[FILE_DUMPLOG], "|@.....|\n");
    arena_free(g);
    memory_host_free(memory);
}

#define HOSTILE(source) "<script>" source "\"'&\xc3\xa9"
#define TAMED(source) "&#60;script&#62;" source "&#34;&#39;&#38;\xc3\xa9"

TEST(html_dumplog_escapes_player_text)
{
    char name[] = HOSTILE("hero");
    struct memory_host *memory = memory_host_new();
    const struct text *html = &memory->files[FILE_HTML_DUMPLOG];
    struct birth birth = test_birth(1);
    birth.name = name;
    struct game *g = hosted_game(memory, birth);
    replace_string(&arena_give(g, g->you, "dagger", SLOT_NONE)->name, HOSTILE("item"));
    bench_do(g, command_annotate, (struct replies){.text = HOSTILE("level")});
    engrave(g, g->you->at, WRITING_BURNED, HOSTILE("floor"));
    bench_do(g, command_look, (struct replies){0});
    text_add(&g->mailbox, HOSTILE("sender") ":" HOSTILE("letter") "\n");
    bench_do(g, command_read,
             (struct replies){.item = item_put_in_pack(g, item_new(g, OBJECT_SCROLL_OF_MAIL), g->you)});
    get_killed(g, HOSTILE("ant"));

    assert_has(html, "<meta charset=\"utf-8\">", "<title>" TAMED("hero"), "<h1>" TAMED("hero"), "<pre class=\"map\"",
               "<span class=\"blue seen\" title=\"soldier ant called " TAMED("ant"), ">a</span>", TAMED("floor"),
               TAMED("sender"), TAMED("letter"), TAMED("item"), TAMED("level"));
    assert_has(html, "<style>", ".blue { color: #", "</style>");
    static const char *const forbidden[] = {"<script", "<link", "<img", "<iframe", "src=", "url(", "@import", "//"};
    for (int i = 0; i < COUNT_OF(forbidden); i++) {
        assert_int_equal(count_of(html, forbidden[i]), 0);
    }
    assert_int_equal(count_of(html, "href=\""), count_of(html, "href=\"#"));
    arena_free(g);
    memory_host_free(memory);
}

TEST(the_dumplog_tells_the_story_of_the_heros_standing)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    const struct {
        int turn;
        enum deed deed;
    } career[] = {{1000, DEED_GAIN_BELL}, {2000, DEED_KILL_LEADER}, {3000, DEED_OFFER_FAKE}, {4000, DEED_GAIN_BOOK}};
    for (int i = 0; i < COUNT_OF(career); i++) {
        g->turn = career[i].turn;
        deed(g, career[i].deed, g->you);
    }
    quit_game(g);
    /* Half of a cap of 20, below zero, and then three less. */
    assert_has(&memory->files[FILE_HTML_DUMPLOG], "Standing with Tyr",
               "record of 10, and ended shamefully aligned, at -11 of a possible 30.",
               "best on turn 1000, when it stood at 12", "turn 3000, when it sank to -13",
               "Tyr was angry with you (attitude -3)", "<svg", "Turn 2000: Killing your", "To your credit",
               "Gaining the Bell", "Held against you", "false Amulet", "Turn by turn", "1000", "4000");
    arena_free(g);
    memory_host_free(memory);
}

TEST(a_long_name_wraps_in_the_dumplog_and_loses_nothing)
{
    struct memory_host *memory = memory_host_new();
    const struct text *dump = &memory->files[FILE_DUMPLOG];
    struct game *g = hosted_game(memory, test_birth(1));
    char name[LONGEST_ANSWER + 1] = "";
    memset(name, 'Z', LONGEST_ANSWER);
    replace_string(&arena_give(g, g->you, "dagger", SLOT_NONE)->name, name);
    quit_game(g);
    assert_int_equal(count_of(dump, "Z"), LONGEST_ANSWER);
    assert_matches(dump, "^([^\n]{0,79}\n)*$");
    arena_free(g);
    memory_host_free(memory);
}

static void get_eaten(struct game *g)
{
    get_killed(g, NULL);
}

/* A desk that keeps every screen at which a key was pressed. */
struct onlooker {
    struct desk desk;
    struct text seen;
};

static int look_and_type(void *context)
{
    struct onlooker *onlooker = context;
    text_add(&onlooker->seen, text_string(&onlooker->desk.screen));
    assert_true(*onlooker->desk.keys);
    return *onlooker->desk.keys++;
}

/* Plays the end screens, which must take all the keys and no more. */
static struct text end_screens(const struct game *g, const char *options, const char *keys)
{
    struct onlooker onlooker = {0};
    desk_open(&onlooker.desk, options, keys);
    onlooker.desk.port.read_key = look_and_type;
    ui_end(onlooker.desk.ui, g);
    desk_close(&onlooker.desk);
    return onlooker.seen;
}

TEST(every_ending_writes_a_dump)
{
    static const struct {
        void (*end)(struct game *g);
        const char *fate;
    } endings[] = {{quit_game, "\nQuit on"},
                   {escape_dungeon, "\nEscaped."},
                   {get_eaten, "\nKilled by a soldier ant, while sleeping, on level 1"},
                   {ascend, "\nAscended to immortality."}};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct memory_host *memory = memory_host_new();
        struct game *g = eventful_game(memory);
        endings[i].end(g);
        assert_has(&memory->files[FILE_DUMPLOG], endings[i].fate, "@", "Message 60.", "wand of sleep",
                   "Final Attributes", "Reached the Oracle.", "2 jackals");
        struct text seen =
            end_screens(g, "preset:modern", "\033s\033m\033i\033a\033v\033c\033o\033e\033g\033t\033i\033q");
        assert_has(&seen, "Goodbye", "A last look?", "where it ended", "Message 60.", "wand of sleep", "Background",
                   "2 jackals", "Voluntary", "Level 1", "reached the Oracle", "Standing with Tyr", "Goodbye",
                   "wand of sleep", "Leave");
        text_free(&seen);
        seen = end_screens(g, "preset:classic", "\033");
        assert_has(&seen, "Goodbye");
        text_free(&seen);
        arena_free(g);
        memory_host_free(memory);
    }
}
