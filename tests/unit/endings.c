/* Deaths, the score and the pages that close a game. */
#include "tests/unit/endings.h"

#include "rules/body/status.h"
#include "view.h"
#include "view/score.h"

#include <string.h>

struct game *hosted_game(struct memory_host *memory, struct birth birth)
{
    birth.time = memory->time;
    struct game *g = arena_new_for(&birth, &memory->host, "<.....\n", NULL);
    g->hero.starting_gold = 0;
    return g;
}

void quit_game(struct game *g)
{
    arena_puppet(g)->keys = "y";
    assert_int_equal(arena_play(g, (struct command){.kind = COMMAND_QUIT}), GAME_OVER);
}

void escape_dungeon(struct game *g)
{
    set_add(here(g)->traits, LEVEL_OUTSIDE);
    set_terrain(g, step_toward(g->you->at, NORTH), TERRAIN_ROCK);
    arena_puppet(g)->keys = "y";
    assert_int_equal(arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = NORTH}), GAME_OVER);
}

void get_killed(struct game *g, const char *killer_name)
{
    replace_string(&arena_monster(g, "soldier ant", step_toward(g->you->at, EAST))->name, killer_name);
    g->you->hp.now = 1;
    set_add(g->you->intrinsics, PROP_POISON_RESISTANCE);
    status_set(g, g->you, STATUS_ASLEEP, 100);
    assert_int_equal(arena_play(g, (struct command){.kind = COMMAND_WAIT}), GAME_OVER);
}

TEST(zero_hit_points_ends_the_game)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    struct text error = {0};
    assert_true(game_save(g, &error));
    get_killed(g, NULL);
    assert_string_equal(g->ending.cause, "killed by a soldier ant");
    assert_string_equal(g->ending.doing, "sleeping");
    assert_null(game_resume("Tester", &arena_puppet(g)->client, &memory->host, &error));
    assert_false(memory->exists[FILE_CHECKPOINT] || memory->exists[FILE_JOURNAL]);
    assert_int_equal(count_of(&arena_puppet(g)->told, "Die?"), 0);
    arena_free(g);

    for (int debugging = 0; debugging <= 1; debugging++) {
        struct birth birth = test_birth(1);
        birth.debugging = debugging;
        birth.exploring = !debugging;
        g = hosted_game(memory, birth);
        arena_puppet(g)->keys = "ny";
        get_killed(g, NULL);
        assert_has(&arena_puppet(g)->told, "Die?", "OK, so you don't die.", "Die?");
        arena_free(g);
    }
    text_free(&error);
    memory_host_free(memory);
}

TEST(score_sums_experience_gold_and_depth)
{
    struct game *g = arena_new(1, "<.\n", NULL);
    g->hero.starting_gold = 100;
    assert_int_equal(score_of(g), 0);
    g->hero.experience = 15;
    assert_int_equal(score_of(g), 60);
    arena_give(g, g->you, "600 gold pieces", SLOT_NONE);
    assert_int_equal(score_of(g), 60 + 500);
    const int depths[][2] = {{2, 50}, {20, 950}, {21, 2000}, {30, 11450}, {40, 11950}};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        g->hero.deepest = depths[i][0];
        assert_int_equal(score_of(g), 560 + depths[i][1]);
    }
    g->hero.deepest = 1;
    get_killed(g, NULL);
    assert_int_equal(score_of(g), 60 + 450);
    g->ending.fate = FATE_ASCENDED;
    assert_int_equal(score_of(g), 2 * (60 + 500));
    arena_free(g);
}

static struct game *rich_game(void)
{
    struct game *g = arena_new(1, "<.....\n", NULL);
    g->hero.starting_gold = 0;
    struct item *sack = arena_give(g, g->you, "sack", SLOT_NONE);
    item_put_inside(g, arena_give(g, g->you, "100 gold pieces", SLOT_NONE), sack);
    item_put_inside(g, arena_give(g, g->you, "2 diamonds", SLOT_NONE), sack);
    arena_give(g, g->you, "amulet of ESP", SLOT_NONE);
    arena_give(g, g->you, "worthless piece of red glass", SLOT_NONE);
    arena_give(g, g->you, "rock", SLOT_NONE);
    for (int away = 1; away <= 4; away += 3) {
        struct creature *pet = arena_monster(g, "kitten", pos_at(g->you->at.x + away, g->you->at.y));
        pet->tameness = 10;
        pet->peaceful = true;
        pet->hp = (struct health){7, 9};
    }
    return g;
}

TEST(survivors_score_valuables_and_pets)
{
    struct game *g = rich_game();
    escape_dungeon(g);
    assert_int_equal(score_of(g), 100 + 2 * 4000 + 150 + 7);
    struct text page = {0};
    view_report(g, REPORT_TOMBSTONE, &page);
    assert_int_equal(page.length, 0);
    view_report(g, REPORT_SUMMARY, &page);
    assert_has(&page, "You escaped from the dungeon with 8257 points", "a kitten", "2 diamonds (worth 8000 zorkmids)");
    text_free(&page);
    arena_free(g);

    g = rich_game();
    arena_give(g, g->you, "Excalibur", SLOT_NONE);
    end_game(g, (struct cause){.fate = FATE_ASCENDED});
    assert_int_equal(score_of(g), 2 * 100 + 2 * 4000 + 150 + 10000 + 7);
    arena_free(g);

    g = rich_game();
    quit_game(g);
    assert_int_equal(score_of(g), 100);
    arena_free(g);
}

/* Checks that the page fits the screen, and leaves only what stands between two columns, without spaces. */
static void run_together(struct text *page, int first, int last)
{
    struct text words = {0};
    int column = 0;
    for (const char *at = text_string(page); *at; at++) {
        column = *at == '\n' ? 0 : column + (*at != *PAGE_HEADING);
        assert_in_range(column, 0, 79);
        if (*at > ' ' && column >= first && column <= last) {
            text_add_char(&words, *at);
        }
    }
    text_free(page);
    *page = words;
}

TEST(gravestone_and_scores_name_the_killer)
{
    char name[] = "Wolfeschlegelsteinhausenberger";
    const char *cause = "illedbyasoldierantcalledAntidisestablishmentarianismtheThirdofThatIlk,whilesleeping";
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    birth.name = name;
    struct game *g = hosted_game(memory, birth);
    arena_give(g, g->you, "50 gold pieces", SLOT_NONE);
    get_killed(g, "Antidisestablishmentarianism the Third of That Ilk");

    struct text page = {0};
    view_report(g, REPORT_TOMBSTONE, &page);
    run_together(&page, 27, 50);
    assert_has(&page, name, "50Au", cause, "2030");
    text_free(&page);
    view_report(g, REPORT_SUMMARY, &page);
    run_together(&page, 1, 79);
    assert_has(&page, name, cause, "with45points");
    text_free(&page);
    game_scores(&memory->host, name, &page);
    run_together(&page, 1, 68);
    assert_has(&page, "145", name, "-Val-Hum-Fem-Law", cause);
    text_free(&page);
    arena_free(g);
    memory_host_free(memory);
}
