/* The chronicle, and the livelog that announces it. */
#include "rules/body/experience.h"
#include "rules/body/harm.h"
#include "rules/faith/chronicle.h"
#include "rules/faith/deed.h"
#include "rules/faith/gods.h"
#include "rules/item/handle.h"
#include "rules/magic/genocide.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/wish.h"
#include "tests/unit/heaven.h"
#include "view.h"

#include <ctype.h>
#include <string.h>

static void wish(struct game *g, const char *words)
{
    arena_puppet(g)->text = words;
    grant_idle_wish(g);
}

static void kill_one(struct game *g, const char *species, int tameness)
{
    struct creature *victim = arena_monster(g, species, east_by(g, 3));
    victim->tameness = tameness;
    victim->peaceful = tameness > 0;
    assert_true(slay(g, victim, (struct cause){.by = g->you}));
    world_sweep(g);
}

static void cheat_death(struct game *g)
{
    arena_give(g, g->you, "amulet of life saving", SLOT_NECK);
    assert_false(slay(g, g->you, (struct cause){.what = "a test"}));
}

static void be_crowned(struct game *g)
{
    g->you->alignment = ALIGNMENT_NEUTRAL;
    g->hero.luck = 10;
    while (!g->hero.devotion.crowned) {
        g->hero.standing.record = PIOUS;
        grant_favor(g);
    }
}

/* That the livelog has a whole line of this class and with this message; and then empties it. */
static void expect_news(struct memory_host *memory, int classes, const char *message)
{
    struct text *log = &memory->files[FILE_LIVELOG];
    struct text pattern = {0};
    text_format(&pattern,
                "(^|\n)lltype=%d\tname=Tester\trole=Val\trace=Hum\tgender=Fem\talign=(Law|Neu)\tturns=[0-9]+\t"
                "starttime=1893499200\tcurtime=1893499207\tmessage=%s\n",
                classes, message);
    assert_matches(log, pattern.bytes);
    text_free(&pattern);
    text_truncate(log, 0);
}

TEST(livelog_announces_events_as_they_happen)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    memory->time += 7;
    bench_play(g, COMMAND_EAT, (struct replies){.item = arena_give(g, g->you, "apple", SLOT_NONE)});
    expect_news(memory, 0x20, "ate for the first time");
    deed(g, DEED_EAT, g->you);
    assert_int_equal(memory->files[FILE_LIVELOG].length, 0);
    wish(g, "2 Daggers");
    expect_news(memory, 0x21, "wished for \"2 Daggers\"");
    wish(g, scratch_format(g, "dagger named %0240d", 0));
    expect_news(memory, 0x1, "wished for \"dagger named 0{240}\"");
    hero_receives(g, item_new(g, OBJECT_BELL_OF_OPENING), "");
    expect_news(memory, 0x2, "acquired the Bell of Opening");
    kill_one(g, "Croesus", 0);
    expect_news(memory, 0x4, "defeated Croesus");
    kill_one(g, "Medusa", 0);
    expect_news(memory, 0x6, "defeated Medusa");
    kill_one(g, "kitten", 10);
    expect_news(memory, 0x100, "killed a pet; a kitten");
    cheat_death(g);
    expect_news(memory, 0x10, "cheated death with an amulet of life saving");
    struct item *sword = hero_receives(g, arena_give(g, g->you, "Grayswandir", SLOT_NONE), "");
    expect_news(memory, 0x40, "came by Grayswandir");
    hero_receives(g, sword, "");
    assert_int_equal(memory->files[FILE_LIVELOG].length, 0);
    arena_puppet(g)->text = "newt";
    arena_puppet(g)->keys = "y";
    genocide_species(g, "a test");
    expect_news(memory, 0xA0, "genocided all newts");
    be_crowned(g);
    assert_has(&memory->files[FILE_LIVELOG], "lltype=8\t",
               "message=became the Envoy of Balance by the grace of Odin\n");
    expect_news(memory, 0x48, "received Vorpal Blade from Odin");
    chronicle(g, NEWS_WISH, "%0600d", 0);
    expect_news(memory, 0x1, "0{255}0{254}[.]{3}");
    arena_free(g);
    memory_host_free(memory);
}

TEST(livelog_mask_filters_event_classes)
{
    const struct {
        int mask, lines;
    } cases[] = {{0x1, 2}, {0, 0}, {0x2, 1}, {0xFFFF, 5}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct memory_host *memory = memory_host_new();
        const struct text *log = &memory->files[FILE_LIVELOG];
        memory->host.logs.livelog_classes = cases[i].mask;
        struct game *g = hosted_game(memory, test_birth(1));
        wish(g, "dagger");
        wish(g, "apple");
        deed(g, DEED_READ, g->you);
        deed(g, DEED_REACH_CASTLE, g->you);
        cheat_death(g);
        get_killed(g, NULL);
        assert_int_equal(count_of(log, "\n"), cases[i].lines);
        assert_int_equal(count_of(log, "lltype=1\t"), cases[i].mask == 0x1 ? 2 : cases[i].mask == 0xFFFF);
        assert_int_equal(count_of(log, "message=wished"), cases[i].mask & 0x1 ? 2 : 0);
        assert_int_equal(count_of(log, "soldier ant"), 0);
        assert_int_equal(memory->exists[FILE_LIVELOG], cases[i].mask != 0);
        arena_free(g);
        memory_host_free(memory);
    }
}

/* The game is resumed from the journal as it was after the whole action, and as it was before the event. */
TEST(an_event_is_announced_once_whenever_the_player_hangs_up)
{
    for (int early = 0; early <= 1; early++) {
        struct memory_host *memory = memory_host_new();
        struct game *g = hosted_game(memory, test_birth(1));
        struct item *apple = arena_give(g, g->you, "apple", SLOT_NONE);
        struct text error = {0};
        assert_true(game_save(g, &error));
        bench_play(g, COMMAND_EAT, (struct replies){.item = apple});
        struct puppet *puppet = arena_puppet(g);
        game_free(g);
        if (early) {
            struct text *journal = &memory->files[FILE_JOURNAL];
            text_truncate(journal, (size_t)(strstr(journal->bytes, "=news") - journal->bytes));
            text_free(&memory->files[FILE_LIVELOG]);
        }
        g = game_resume("Tester", &puppet->client, &memory->host, &error);
        assert_string_equal(text_string(&error), "");
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
        assert_int_equal(count_of(&memory->files[FILE_LIVELOG], "ate for the first time"), 1);
        text_free(&error);
        arena_free(g);
        memory_host_free(memory);
    }
}

TEST(the_chronicle_keeps_its_secrets_and_repeats_no_rank)
{
    struct game *g = bench_new();
    struct text page = {0};
    gain_level(g, g->you);
    for (int i = 0; i < 2; i++) {
        gain_level(g, g->you);
        lose_level(g, g->you, (struct cause){0});
    }
    deed(g, DEED_GAIN_LUCKSTONE, g->you);
    view_report(g, REPORT_CHRONICLE, &page);
    assert_string_equal(page.bytes, PAGE_HEADING " Turn  Event\n    1  You attained the rank of Skirmisher.\n");
    quit_game(g);
    view_report(g, REPORT_CHRONICLE, &page);
    assert_has(&page, "You found the luckstone");
    text_free(&page);
    arena_free(g);
}

TEST(every_achievement_is_chronicled_in_words_that_take_any_subject)
{
    for (enum deed kind = DEED_NONE + 1; kind < DEED_COUNT; kind++) {
        const struct deed_def *def = &deed_defs[kind];
        bool is_a_kill = starts_with(def->achieves.name, "defeated_");
        assert_true(def->chronicle.news || !*def->achieves.name || is_a_kill);
        const char *words = def->chronicle.news ? def->chronicle.words : "none";
        assert_true(islower((unsigned char)*words) && !ends_with(words, ".") && !strstr(words, "your"));
        assert_false(starts_with(words, "was ") || starts_with(words, "were "));
    }
}
