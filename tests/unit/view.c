/* The view tells what the hero knows, and no more. */
#include "view.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/body/status.h"
#include "rules/magic/amnesia.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "sense/sight.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"

#include <string.h>

static void look_at_everything(const struct game *g, struct text *out)
{
    EACH_SQUARE (at) {
        view_describe(g, at, out);
        text_add_char(out, view_square(g, at).item_glyph.symbol);
        text_add_char(out, view_may_step(g, view_hero_pos(g), at) ? 'y' : 'n');
    }
    struct creature_view creature;
    for (int cursor = 0; view_next_creature(g, &cursor, &creature);) {
        text_add_char(out, creature.glyph.symbol);
    }
    struct item_view item;
    for (int cursor = 0; view_next_carried(g, &cursor, &item);) {
        view_item_name(g, item.self, NAME_WITH_WEIGHT, out);
    }
    struct status_view status;
    view_status(g, &status);
    for (int report = 0; report < REPORT_COUNT; report++) {
        view_report(g, (enum report)report, out);
    }
}

static void assert_same_text(struct text *a, struct text *b)
{
    assert_int_equal(a->length, b->length);
    assert_memory_equal(a->bytes, b->bytes, a->length);
    text_free(a);
    text_free(b);
}

TEST(looking_at_the_view_changes_nothing)
{
    for (int seed = 1; seed <= 4; seed++) {
        struct puppet puppet;
        puppet_init(&puppet);
        struct birth birth = test_birth(seed);
        birth.no_pet = false;
        struct game *g = game_new(&birth, &puppet.client, NULL);
        status_set(g, g->you, STATUS_HALLUCINATING, seed % 2 * 100);
        sight_refresh(g);
        struct text before = {0};
        struct text after = {0};
        struct text first = {0};
        struct text second = {0};
        game_state_bytes(g, &before);
        look_at_everything(g, &first);
        /* As on loading, when the cache is worked out afresh. */
        g->sight = (struct sight){0};
        sight_refresh(g);
        look_at_everything(g, &second);
        game_state_bytes(g, &after);
        assert_same_text(&before, &after);
        assert_same_text(&first, &second);
        game_free(g);
        text_free(&puppet.told);
    }
}

TEST(what_the_hero_cannot_know_leaves_the_view_alone)
{
    struct labels labels;
    struct game *g = arena_new(1, "@.tj=ab\n", &labels);
    struct text before = {0};
    struct text after = {0};
    struct item *ring = item_put_in_pack(g, make_described(g, "blessed +3 ring of protection"), g->you);
    look_at_everything(g, &before);

    ring->blessing = ring->enchantment = -1;
    cell_at(g, labels.at['t'])->trap = TRAP_PIT;
    cell_at(g, labels.at['='])->locked = false;
    set_terrain(g, step_toward(g->you->at, NORTH), TERRAIN_SECRET_DOOR);
    set_terrain(g, labels.at['a'], TERRAIN_FOUNTAIN);
    status_set(g, arena_monster(g, "jackal", labels.at['j']), STATUS_INVISIBLE, 10);
    arena_monster(g, "jackal", labels.at['b']);
    struct item *apple = item_put_on_floor(g, make_described(g, "apple"), labels.at['b']);
    g->hero.luck = 5;
    g->hero.standing.record = -20;
    set_add(g->you->intrinsics, PROP_FIRE_RESISTANCE);
    properties_refresh(g, g->you);
    sight_refresh(g);
    look_at_everything(g, &after);
    assert_same_text(&before, &after);
    struct item_view item;
    assert_false(view_item(g, apple->self, &item));
    arena_free(g);
}

static void assert_described(struct game *g, struct pos at, const char *expected)
{
    struct text words = {0};
    sight_refresh(g);
    view_describe(g, at, &words);
    assert_string_equal(text_string(&words), expected);
    text_free(&words);
}

TEST(squares_are_described_by_their_uppermost_thing)
{
    struct labels labels;
    struct game *g = arena_new(1, "@...a>=b\n", &labels);
    struct pos at = labels.at['a'];
    assert_described(g, labels.at['@'], "human Valkyrie called Tester");
    assert_described(g, labels.at['>'], "staircase down");
    assert_described(g, labels.at['b'], "unexplored area");
    assert_described(g, labels.at['='], "closed door");
    remember_lock(g, labels.at['='], true);
    assert_described(g, labels.at['='], "locked door");
    cell_at(g, at)->trap = TRAP_PIT;
    assert_described(g, at, "floor of a room");
    reveal_trap(g, at);
    assert_described(g, at, "pit");
    item_put_on_floor(g, make_described(g, "3 potions of healing"), at);
    assert_described(g, at, "some potions");
    arena_monster(g, "gnome lord", at)->peaceful = true;
    assert_described(g, at, "peaceful gnome lord");
    arena_free(g);
}

TEST(farlook_reports_visible_state)
{
    struct labels labels;
    struct game *g = arena_new(1, "@...a\n", &labels);
    struct pos at = labels.at['a'];
    struct creature *gnome = arena_monster(g, "gnome", at);
    gnome->peaceful = gnome->dozing = true;
    gnome->hp = (struct health){5, 9};
    arena_give(g, gnome, "dagger", SLOT_WEAPON);
    arena_give(g, gnome, "leather jacket", SLOT_SUIT);
    arena_give(g, gnome, "apple", SLOT_NONE);
    assert_described(g, at, "peaceful gnome, wounded, asleep, wielding a dagger, wearing a leather jacket");
    arena_darken(g);
    arena_give(g, g->you, "amulet of ESP", SLOT_NECK);
    assert_described(g, at, "peaceful gnome [seen: telepathy]");
    set_add(g->you->intrinsics, PROP_INFRAVISION);
    properties_refresh(g, g->you);
    assert_described(g, at, "peaceful gnome [seen: infravision]");
    arena_free(g);
}

static bool report_has(const struct game *g, enum report report, const char *words)
{
    struct text page = {0};
    view_report(g, report, &page);
    bool found = strstr(text_string(&page), words);
    text_free(&page);
    return found;
}

static void assert_report_has(const struct game *g, enum report report, const char *words)
{
    struct text page = {0};
    view_report(g, report, &page);
    if (!strstr(text_string(&page), words)) {
        fail_msg("no \"%s\" in:\n%s", words, text_string(&page));
    }
    text_free(&page);
}

TEST(reports_tell_of_the_game_so_far)
{
    struct game *g = arena_new(1, "{{@_>\n", NULL);
    assert_report_has(g, REPORT_LEGACY, "Tyr");
    assert_report_has(g, REPORT_LEGACY, "Stripling");
    assert_report_has(g, REPORT_LEGACY, "Amulet of Yendor");
    assert_report_has(g, REPORT_ATTRIBUTES, "You are a Stripling, of experience level 1.");
    assert_report_has(g, REPORT_KILLS, "No creatures have been vanquished.");
    assert_report_has(g, REPORT_CONDUCT, "You were illiterate.");
    arena_give(g, g->you, "uncursed potion of healing", SLOT_NONE);
    assert_report_has(g, REPORT_POSSESSIONS, "Potions\n  a - an uncursed potion of healing\n");
    assert_report_has(g, REPORT_DISCOVERIES, "  potion of healing (");
    replace_string(&here(g)->annotation, "wet");
    assert_report_has(g, REPORT_OVERVIEW,
                      "Level 1: \"wet\" <- You are here.\n      2 fountains, an unaligned altar.\n");
    arena_free(g);
}

TEST(the_overview_notes_the_rooms_that_have_been_entered_until_they_are_forgotten)
{
    struct game *g = arena_new(1, "@...>\n", NULL);
    struct pos at = g->you->at;
    struct room *shop = list_room(g, room_sized(pos_at(at.x + 2, at.y), pos_at(1, 1)));
    shop->kind = ROOM_SHOP;
    shop->trade = TRADE_GENERAL;
    list_room(g, room_sized(pos_at(at.x + 4, at.y), pos_at(1, 1)))->kind = ROOM_ZOO;
    assert_false(report_has(g, REPORT_OVERVIEW, "store"));
    for (int step = 0; step < 4; step++) {
        assert_false(step < 3 && report_has(g, REPORT_OVERVIEW, "zoo"));
        arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    }
    warp_to(g, special_place(g, SPECIAL_BIGROOM));
    assert_report_has(g, REPORT_OVERVIEW, "Level 1:\n      A general store, a zoo.\n");
    assert_report_has(g, REPORT_OVERVIEW, "You are here.\n      A very big room.\n");
    forget_levels(g, 100);
    warp_to(g, place_in(g, BRANCH_DUNGEONS, 1));
    assert_false(report_has(g, REPORT_OVERVIEW, "store") || report_has(g, REPORT_OVERVIEW, "zoo"));
    arena_free(g);
}

TEST(the_status_shows_conditions_from_properties_statuses_and_traps)
{
    struct game *g = arena_new(1, NULL, NULL);
    status_set(g, g->you, STATUS_CONFUSED, 5);
    status_set(g, g->you, STATUS_FOOD_POISONED, 5);
    g->you->trapped = 2;
    struct condition_set expected = {0};
    set_add(expected, CONDITION_CONFUSED);
    set_add(expected, CONDITION_FOOD_POISONED);
    set_add(expected, CONDITION_TRAPPED);
    struct status_view status;
    view_status(g, &status);
    assert_memory_equal(&status.conditions, &expected, sizeof expected);
    arena_free(g);
}
