/* The figures of tools, and the odds of using them. */
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/item/charge.h"
#include "rules/magic/study.h"
#include "rules/terrain/search.h"
#include "rules/terrain/trap.h"
#include "rules/tool/services.h"
#include "sense/discovery.h"
#include "sense/sight.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

TEST(tools_have_standard_prices_and_weights)
{
    static const struct {
        const char *name;
        int cost, weight;
    } tools[] = {
        {"sack", 2, 15},
        {"oilskin sack", 100, 15},
        {"bag of holding", 100, 15},
        {"bag of tricks", 100, 15},
        {"large box", 8, 350},
        {"chest", 16, 600},
        {"ice box", 42, 900},
        {"skeleton key", 10, 3},
        {"lock pick", 20, 4},
        {"credit card", 10, 1},
        {"oil lamp", 10, 20},
        {"magic lamp", 50, 20},
        {"brass lantern", 12, 30},
        {"long candle", 20, 2},
        {"short candle", 10, 2},
        {"candle stub", 5, 2},
        {"tin whistle", 10, 3},
        {"magic whistle", 10, 3},
        {"pick-axe", 50, 100},
        {"unicorn horn", 100, 20},
        {"magic marker", 50, 2},
        {"stethoscope", 75, 4},
        {"tinning kit", 30, 100},
        {"expensive camera", 200, 12},
        {"mirror", 10, 13},
        {"crystal ball", 60, 150},
        {"figurine", 80, 50},
        {"towel", 50, 2},
        {"blindfold", 20, 2},
        {"lenses", 80, 3},
        {"leash", 20, 12},
        {"saddle", 150, 200},
        {"can of grease", 20, 15},
    };
    struct game *g = bench_new();
    for (int i = 0; i < COUNT_OF(tools); i++) {
        const struct item *tool = bench_holding(g, tools[i].name);
        assert_int_equal(object_of(tool)->cost, tools[i].cost);
        assert_int_equal(item_weight(g, tool), tools[i].weight);
    }
    arena_free(g);
}

/* The ink that it takes. */
static int write_with(struct game *g, const char *marker, const char *paper, const char *words)
{
    struct item *pen = bench_holding(g, marker);
    int before = pen->charges;
    APPLY(g, pen, .next_item = arena_give(g, g->you, paper, SLOT_NONE), .text = words);
    return before - pen->charges;
}

static void assert_ink(struct game *g, const char *name, int most)
{
    enum object kind = (enum object)names_find(&object_names, name);
    const char *paper = object_defs[kind].class == CLASS_SCROLL ? "scroll of blank paper" : "spellbook of blank paper";
    struct spread ink = {0};
    g->hero.discoveries[kind].known = true;
    for (int i = 0; i < 5 * most; i++) {
        spread_add(&ink, write_with(g, "magic marker (0:90)", paper, name));
        assert_true(find_item(&g->you->pack, kind) && g->you->pack.count == 2);
    }
    assert_spread(ink, most / 2, most - 1);
}

TEST(marker_writes_scrolls_and_spellbooks)
{
    static const struct {
        const char *name;
        int ink;
    } scrolls[] = {
        {"light", 8},
        {"fire", 8},
        {"earth", 8},
        {"amnesia", 8},
        {"magic mapping", 8},
        {"gold detection", 8},
        {"food detection", 8},
        {"destroy armor", 10},
        {"create monster", 10},
        {"punishment", 10},
        {"confuse monster", 12},
        {"identify", 14},
        {"enchant weapon", 16},
        {"enchant armor", 16},
        {"remove curse", 16},
        {"charging", 16},
        {"scare monster", 20},
        {"taming", 20},
        {"teleportation", 20},
        {"stinking cloud", 20},
        {"genocide", 30},
    };
    struct game *g = bench_new();
    for (int i = 0; i < COUNT_OF(scrolls); i++) {
        int kind = names_find(&object_names, scratch_format(g, "scroll of %s", scrolls[i].name));
        assert_int_equal(object_defs[kind].ink, scrolls[i].ink);
    }
    assert_ink(g, "scroll of light", 8);
    assert_ink(g, "scroll of identify", 14);
    assert_ink(g, "spellbook of force bolt", 10);
    assert_ink(g, "spellbook of magic missile", 20);
    static const struct {
        const char *marker, *paper;
        int blessing;
    } sums[] = {{"blessed marker", "uncursed scroll of blank paper", 1},
                {"blessed marker", "cursed scroll of blank paper", 0},
                {"uncursed marker", "cursed scroll of blank paper", -1},
                {"blessed marker", "blessed scroll of blank paper", 1}};
    for (int i = 0; i < COUNT_OF(sums); i++) {
        write_with(g, sums[i].marker, sums[i].paper, "light");
        assert_int_equal(find_item(&g->you->pack, OBJECT_SCROLL_OF_LIGHT)->blessing, sums[i].blessing);
    }
    assert_int_equal(write_with(g, "marker (0:6)", "scroll of blank paper", "identify"), 0);
    assert_non_null(find_item(&g->you->pack, OBJECT_SCROLL_OF_BLANK_PAPER));
    do {
        assert_int_equal(write_with(g, "marker (0:7)", "scroll of blank paper", "identify"), 7);
    } while (find_item(&g->you->pack, OBJECT_SCROLL_OF_IDENTIFY));
    assert_true(was_said(g, "dries out") && g->you->pack.count == 1);
    arena_free(g);
}

static int guesses_in_400(struct game *g, int luck)
{
    int written = 0;
    g->hero.luck = min(luck, 10);
    for (int i = 0; i < 400; i++) {
        struct item *pen = bench_holding(g, "marker (0:50)");
        if (luck > 10) {
            arena_give(g, g->you, "luckstone", SLOT_NONE);
        }
        bool book = i % 2;
        const struct item *paper =
            arena_give(g, g->you, book ? "spellbook of blank paper" : "scroll of blank paper", SLOT_NONE);
        APPLY(g, pen, .next_item = paper, .text = "light");
        bool worked = find_item(&g->you->pack, book ? OBJECT_SPELLBOOK_OF_LIGHT : OBJECT_SCROLL_OF_LIGHT);
        assert_true(pen->charges < 50 && item_present(paper) == (book && !worked));
        written += worked;
    }
    return written;
}

TEST(writing_unknown_scrolls_needs_luck)
{
    struct game *g = bench_new();
    assert_odds(guesses_in_400(g, 0), 400, 1.0 / 15);
    assert_odds(guesses_in_400(g, 13), 400, 0.32);
    g->you->role = ROLE_WIZARD;
    properties_refresh(g, g->you);
    assert_odds(guesses_in_400(g, 0), 400, 1.0 / 3);
    assert_odds(guesses_in_400(g, 13), 400, 0.98);
    arena_free(g);
}

static struct spread recharged(struct game *g, struct item *tool, int from, int blessing)
{
    struct spread charges = {0};
    for (int i = 0; i < 200; i++) {
        tool->charges = from;
        tool->recharges = 0;
        charge(g, g->you, tool, blessing);
        spread_add(&charges, tool->charges);
    }
    return charges;
}

TEST(tools_recharge_by_their_own_rules)
{
    static const struct {
        const char *name;
        int from, plain[2], blessed[2];
    } tools[] = {
        {"camera", 50, {60, 70}, {65, 80}},
        {"tinning kit", 50, {60, 70}, {65, 80}},
        {"marker", 50, {60, 70}, {65, 80}},
        {"camera", 1, {50, 50}, {50, 50}},
        {"tinning kit", 1, {50, 50}, {50, 50}},
        {"marker", 1, {50, 50}, {50, 50}},
        {"grease", 1, {2, 6}, {7, 16}},
        {"bag of tricks", 1, {2, 6}, {7, 16}},
        {"horn of plenty", 1, {2, 6}, {7, 16}},
        {"magic flute", 1, {2, 5}, {3, 9}},
        {"magic harp", 1, {2, 5}, {3, 9}},
        {"fire horn", 1, {2, 5}, {3, 9}},
        {"frost horn", 1, {2, 5}, {3, 9}},
        {"drum of earthquake", 1, {2, 5}, {3, 9}},
        {"crystal ball", 1, {2, 2}, {6, 6}},
        {"oil lamp", 100, {850, 850}, {1500, 1500}},
        {"lantern", 900, {1500, 1500}, {1500, 1500}},
    };
    struct game *g = bench_new();
    for (int i = 0; i < COUNT_OF(tools); i++) {
        struct item *tool = bench_holding(g, tools[i].name);
        struct spread plain = recharged(g, tool, tools[i].from, 0);
        struct spread blessed = recharged(g, tool, tools[i].from, 1);
        assert_spread(plain, tools[i].plain[0], tools[i].plain[1]);
        assert_spread(blessed, tools[i].blessed[0], tools[i].blessed[1]);
        tool->charges = 1;
        charge(g, g->you, tool, 1);
        assert_int_equal(tool->charges == 1, tool->kind == OBJECT_MAGIC_MARKER);
        charge(g, g->you, tool, -1);
        assert_int_equal(tool->charges, 0);
    }
    arena_free(g);
}

static const enum status troubles[] = {STATUS_FOOD_POISONED, STATUS_ILL,           STATUS_BLIND,   STATUS_CONFUSED,
                                       STATUS_STUNNED,       STATUS_HALLUCINATING, STATUS_NAUSEOUS};

/* Counts the hero's troubles, and adds each to a tally by its place in the list, with lost points last. */
static int count_troubles(const struct game *g, int tally[], int step)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(troubles); i++) {
        count += has_status(g->you, troubles[i]);
        tally[i] += step * has_status(g->you, troubles[i]);
    }
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        count += g->hero.lost[attribute];
        tally[COUNT_OF(troubles)] += step * g->hero.lost[attribute];
    }
    return count;
}

static void assert_cures(struct game *g, const char *description, int most, double none)
{
    enum { TRIES = 1000 };
    int cured[COUNT_OF(troubles) + 1] = {0};
    struct spread counts = {0};
    int failures = 0;
    for (int i = 0; i < TRIES; i++) {
        struct item *horn = bench_holding(g, description);
        for (int j = 0; j < COUNT_OF(troubles); j++) {
            status_set(g, g->you, troubles[j], j == i % 2 ? 0 : 50);
        }
        g->hero.attributes[ATTRIBUTE_CHARISMA] = 10;
        g->hero.lost[ATTRIBUTE_CHARISMA] = 2;
        int before = count_troubles(g, cured, 1);
        use_charm(g, horn);
        int count = before - count_troubles(g, cured, -1);
        assert_int_equal(g->hero.attributes[ATTRIBUTE_CHARISMA] + g->hero.lost[ATTRIBUTE_CHARISMA], 12);
        spread_add(&counts, count);
        failures += count == 0;
    }
    assert_spread(counts, 0, most);
    assert_odds(failures, TRIES, none);
    for (int i = 0; i < COUNT_OF(cured); i++) {
        assert_true(cured[i] > 0);
    }
}

TEST(unicorn_horn_cures_ailments)
{
    struct game *g = bench_new();
    assert_cures(g, "uncursed unicorn horn", 3, 0.35);
    assert_cures(g, "blessed unicorn horn", 7, 0.23);
    int inflicted[COUNT_OF(troubles) + 1] = {0};
    for (int i = 0; i < 80; i++) {
        for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
            g->hero.attributes[attribute] = 10;
            g->hero.lost[attribute] = 0;
        }
        APPLY(g, bench_holding(g, "cursed unicorn horn"));
        assert_int_equal(count_troubles(g, inflicted, 1), 1);
    }
    assert_true(inflicted[1] > 0 && inflicted[COUNT_OF(troubles)] > 0);
    arena_free(g);
}

TEST(towel_wipes_face_and_hands)
{
    struct game *g = bench_new();
    struct item *towel = bench_holding(g, "uncursed towel");
    status_set(g, g->you, STATUS_SLIPPERY, 10);
    status_set(g, g->you, STATUS_SPLATTERED, 10);
    APPLY(g, towel);
    assert_false(has_status(g->you, STATUS_SLIPPERY));
    APPLY(g, towel);
    assert_false(creature_has(g, g->you, PROP_BLINDNESS));
    struct spread slimed = {0};
    struct spread dirtied = {0};
    for (int i = 0; i < 400; i++) {
        APPLY(g, bench_holding(g, "cursed towel"));
        if (has_status(g->you, STATUS_SLIPPERY)) {
            spread_add(&slimed, g->you->statuses[STATUS_SLIPPERY]);
        } else if (creature_has(g, g->you, PROP_BLINDNESS)) {
            spread_add(&dirtied, g->you->statuses[STATUS_SPLATTERED]);
        }
    }
    assert_odds(slimed.count, 400, 1.0 / 3);
    assert_odds(dirtied.count, 400, 1.0 / 3);
    assert_spread(slimed, 3, 12);
    assert_spread(dirtied, 3, 12);
    arena_free(g);
}

TEST(grease_can_coats_items_and_fingers)
{
    struct game *g = bench_new();
    struct item *can = bench_holding(g, "uncursed can of grease (0:5)");
    const struct item *mail = arena_give(g, g->you, "ring mail", SLOT_SUIT);
    const struct item *cloak = arena_give(g, g->you, "elven cloak", SLOT_CLOAK);
    APPLY(g, can, .next_item = mail);
    assert_true(!mail->greased && can->charges == 5);
    APPLY(g, can, .next_item = cloak);
    assert_true(cloak->greased && can->charges == 4 && !has_status(g->you, STATUS_SLIPPERY));

    struct spread slippery = {0};
    for (int i = 0; i < 400; i++) {
        can = bench_holding(g, "cursed can of grease (0:5)");
        APPLY(g, can, .next_item = arena_give(g, g->you, "apple", SLOT_NONE));
        if (can->place != ITEM_ON_FLOOR) {
            spread_add(&slippery, g->you->statuses[STATUS_SLIPPERY]);
        }
    }
    assert_odds(slippery.count, 400, 0.5);
    assert_spread(slippery, 1, 15);

    struct item *gloves = bench_holding(g, "leather gloves");
    const struct item *ring = arena_give(g, g->you, "ring of warning", SLOT_LEFT_RING);
    const struct item *dagger = arena_give(g, g->you, "dagger", SLOT_WEAPON);
    item_set_slot(g, gloves, SLOT_GLOVES);
    status_set(g, g->you, STATUS_SLIPPERY, 10);
    bench_play(g, COMMAND_WAIT, (struct replies){0});
    assert_true(dagger->place == ITEM_ON_FLOOR && ring->slot == SLOT_LEFT_RING);
    item_set_slot(g, gloves, SLOT_NONE);
    bench_play(g, COMMAND_WAIT, (struct replies){0});
    assert_int_equal(ring->place, ITEM_ON_FLOOR);
    arena_free(g);
}

static int turns_to_arm(struct game *g, const char *description, int dexterity, int strength, bool blind)
{
    struct item *tool = bench_holding(g, description);
    enum trap kind = tool->kind == OBJECT_LAND_MINE ? TRAP_LAND_MINE : TRAP_BEAR_TRAP;
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = dexterity;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = strength;
    status_set(g, g->you, STATUS_BLIND, blind ? 100 : 0);
    int turns = bench_play(g, COMMAND_APPLY, (struct replies){.item = tool});
    assert_true(cell_at(g, g->you->at)->trap == kind && g->you->pack.count == 0 && !g->you->trapped);
    return turns;
}

TEST(beartraps_and_land_mines_can_be_set)
{
    struct game *g = bench_new();
    g->hero.attributes[ATTRIBUTE_CONSTITUTION] = 18;
    for (int i = 0; i < 2; i++) {
        bench_clear(g);
        struct pos at = east_by(g, 1);
        while (!find_item(&cell_at(g, at)->pile, i ? OBJECT_BEARTRAP : OBJECT_LAND_MINE)) {
            bench_clear(g);
            creature_move(g, g->you, step_toward(at, WEST));
            set_trap(g, at, i ? TRAP_BEAR_TRAP : TRAP_LAND_MINE);
            cell_at(g, at)->trap_known = true;
            bench_do(g, command_untrap, (struct replies){.direction = EAST});
        }
    }
    assert_int_equal(turns_to_arm(g, "land mine", 18, 18, false), 2);
    assert_int_equal(turns_to_arm(g, "beartrap", 18, 18, false), 2);
    assert_int_equal(turns_to_arm(g, "land mine", 6, 18, false), 5);
    assert_int_equal(turns_to_arm(g, "land mine", 18, 6, false), 2);
    assert_true(turns_to_arm(g, "beartrap", 18, 6, false) > 2);
    assert_true(turns_to_arm(g, "land mine", 18, 18, true) > 2);
    int caught = 0;
    for (int i = 0; i < 40; i++) {
        bench_play(g, COMMAND_APPLY, (struct replies){.item = bench_holding(g, "cursed beartrap")});
        caught += g->you->trapped > 0;
    }
    assert_in_range(caught, 1, 39);
    struct item *mine = bench_holding(g, "land mine");
    set_terrain(g, g->you->at, TERRAIN_FOUNTAIN);
    assert_false(APPLY(g, mine));
    arena_free(g);
}

struct catches {
    int items, blows, drags;
    struct spread wounds;
};

static struct catches cast_hook(struct game *g, enum grade grade, const char *choice)
{
    struct catches catches = {0};
    struct pos home = g->you->at;
    g->hero.skills[SKILL_FLAIL].grade = g->hero.skills[SKILL_FLAIL].cap = grade;
    for (int i = 0; i < 300; i++) {
        struct item *hook = bench_holding(g, "grappling hook");
        item_set_slot(g, hook, SLOT_WEAPON);
        const struct item *apple = bench_put(g, "apple", east_by(g, 2));
        struct creature *target = arena_monster(g, "rothe", east_by(g, 2));
        target->hp = (struct health){BENCH_HP, BENCH_HP};
        APPLY(g, hook, .at = target->at, .keys = choice);
        assert_int_equal(was_said(g, "Aim for what?"), grade >= GRADE_SKILLED);
        catches.items += apple->place == ITEM_CARRIED;
        catches.blows += target->hp.now < BENCH_HP;
        catches.drags += !same_pos(g->you->at, home);
        if (g->you->hp.now < BENCH_HP) {
            spread_add(&catches.wounds, BENCH_HP - g->you->hp.now);
        }
        creature_move(g, g->you, home);
    }
    return catches;
}

TEST(grappling_hook_snags_at_a_distance)
{
    struct game *g = bench_new();
    struct catches clumsy = cast_hook(g, GRADE_BASIC, NULL);
    assert_true(clumsy.items > 0 && clumsy.blows > 0 && clumsy.drags > 0);
    assert_spread_within(clumsy.wounds, 10, 19);
    struct catches fetching = cast_hook(g, GRADE_SKILLED, "a");
    assert_true(fetching.items > 200 && fetching.wounds.count == 0);
    assert_true(cast_hook(g, GRADE_SKILLED, "b").blows > clumsy.blows);
    assert_true(cast_hook(g, GRADE_SKILLED, "c").drags > 200);
    struct item *hook = equipped(g->you, SLOT_WEAPON);
    assert_false(APPLY(g, hook, .at = east_by(g, 1)));
    assert_false(APPLY(g, hook, .at = east_by(g, 3)));
    arena_free(g);
}

static bool is_confused_by_hulk(struct game *g, const char *eyewear)
{
    struct item *item = bench_holding(g, eyewear);
    bench_play(g, COMMAND_PUT_ON, (struct replies){.item = item});
    assert_int_equal(item->slot, SLOT_FACE);
    const struct creature *hulk = arena_monster(g, "umber hulk", east_by(g, 1));
    bool confused = false;
    for (int i = 0; i < 30; i++) {
        g->you->hp.now = BENCH_HP;
        bench_play(g, COMMAND_WAIT, (struct replies){0});
        confused |= has_status(g->you, STATUS_CONFUSED);
    }
    assert_true(hero_perceives(g, hulk));
    return confused;
}

static int doors_found_in_600(struct game *g)
{
    int found = 0;
    for (int i = 0; i < 600; i++) {
        set_terrain(g, east_by(g, 1), TERRAIN_SECRET_DOOR);
        search_around(g, false);
        found += terrain_at(g, east_by(g, 1)) != TERRAIN_SECRET_DOOR;
    }
    return found;
}

static int readings_failed_in_100(struct game *g, enum slot lenses)
{
    int failed = 0;
    for (int i = 0; i < 100; i++) {
        struct item *book = bench_holding(g, "uncursed spellbook of force bolt");
        arena_give(g, g->you, "lenses", lenses);
        failed += begin_study(g, book) != STUDY_BEGUN;
    }
    return failed;
}

TEST(blindfold_and_lenses_cover_the_eyes)
{
    struct game *g = bench_new();
    bestow(g, PROP_TELEPATHY, true);
    assert_true(is_confused_by_hulk(g, "lenses"));
    for (int i = 0; i < 2; i++) {
        assert_false(is_confused_by_hulk(g, i ? "towel" : "blindfold"));
        assert_true(creature_has(g, g->you, PROP_BLINDNESS));
        const struct item *lenses = arena_give(g, g->you, "lenses", SLOT_NONE);
        assert_false(bench_do(g, command_put_on, (struct replies){.item = lenses}));
        bench_play(g, COMMAND_REMOVE, (struct replies){.item = equipped(g->you, SLOT_FACE)});
        assert_false(creature_has(g, g->you, PROP_BLINDNESS));
    }
    bench_clear(g);
    int bare = doors_found_in_600(g);
    arena_give(g, g->you, "lenses", SLOT_FACE);
    assert_true(doors_found_in_600(g) > bare);
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 16;
    assert_int_equal(readings_failed_in_100(g, SLOT_FACE), 0);
    assert_true(readings_failed_in_100(g, SLOT_NONE) > 0);
    arena_free(g);
}

TEST(gold_takes_no_letter_from_a_torch_that_is_lit)
{
    struct game *g = arena_new(1, NULL, NULL);
    arena_give(g, g->you, "5 gold pieces", SLOT_NONE);
    struct item *torches = arena_give(g, g->you, "2 torches", SLOT_NONE);
    for (int letters = 1; letters < PACK_LETTERS - 1; letters++) {
        arena_give(g, g->you, "blindfold", SLOT_NONE);
    }
    assert_int_equal(torches->count, 2);
    assert_true(use_lamp(g, torches));
    assert_int_equal(torches->count, 1);
    arena_free(g);
}

TEST(an_unknown_weapon_is_not_offered_for_charging)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *blade = arena_give(g, g->you, "vibroblade", SLOT_NONE);
    assert_true(seems_chargeable(g, blade));
    g->hero.discoveries[blade->kind].known = false;
    assert_false(seems_chargeable(g, blade));
    arena_free(g);
}
