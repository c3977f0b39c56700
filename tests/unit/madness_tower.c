/* The Tower of Madness. */
#include "base/area.h"
#include "content/files.h"
#include "dungeon/dungeon.h"
#include "rules/ai/pet.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/magic/route.h"
#include "rules/terrain/trap.h"
#include "tests/unit/twin.h"
#include "tests/unit/wayfarer.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

enum { RUNGS = 9, MIDDLE = 5, LONG_TIME = 1000 };

static struct place *rung(const struct game *g, int number)
{
    return rung_in(g, BRANCH_MADNESS, number);
}

/* Gives or takes the level's trinsic, and lets no time pass. */
static void set_trinsic(struct game *g, int turns)
{
    const struct trinsic_def *def = &trinsic_defs[here(g)->trinsic];
    for (enum status status = STATUS_NONE + 1; status < STATUS_COUNT; status++) {
        if (set_has(def->during, status)) {
            status_set(g, g->you, status, turns);
        }
    }
    if (def->property) {
        bestow(g, def->property, turns > 0);
    }
    bench_play(g, COMMAND_LOOK, (struct replies){0});
}

static void retheme(struct place *place, enum trinsic trinsic, const char *theme)
{
    place->trinsic = trinsic;
    replace_string(&place->theme, theme);
}

static struct game *hero_in(int seed, enum trinsic trinsic, const char *theme)
{
    struct game *g = wayfarer_new(seed);
    retheme(rung(g, 1), trinsic, theme);
    retheme(rung(g, 2), TRINSIC_STUNNING, "stumble");
    warp_to(g, rung(g, 1));
    return g;
}

static int count_floor_items(const struct game *g)
{
    int count = 0;
    EACH_SQUARE (at) {
        count += cell_at(g, at)->pile.count;
    }
    return count;
}

static int count_stairs(const struct game *g)
{
    return count_terrain(g, TERRAIN_UP_STAIRS) + count_terrain(g, TERRAIN_DOWN_STAIRS);
}

static void assert_empty(const struct game *g, int stairs)
{
    assert_int_equal(count_stairs(g), stairs);
    assert_int_equal(g->level->creatures.count, g->you != NULL);
    assert_int_equal(count_floor_items(g), 0);
    EACH_SQUARE (at) {
        const struct cell *cell = cell_at(g, at);
        assert_true(!cell->trap && (cell->undiggable || cell->terrain == TERRAIN_FLOOR || link_at(g, at)));
    }
}

/* From one end, as far as a rung, by the stairs. */
static void climb(struct game *g, int from, int to)
{
    warp_to(g, rung(g, from));
    for (int at = from; at != to; at += sign(to - from)) {
        retheme(here(g), TRINSIC_DEAFNESS, "stumble");
        set_trinsic(g, LONG_TIME);
        take_stairs_to(g, rung(g, at + sign(to - from)));
        bestow(g, PROP_DEAFNESS, false);
        bench_play(g, COMMAND_LOOK, (struct replies){0});
    }
}

static const struct place *outside(const struct game *g, int end)
{
    return place_numbered(g, end == 1 ? rung(g, end)->above : rung(g, end)->below);
}

TEST(madness_joins_the_maze_to_gehennom)
{
    struct spread entrances = {0};
    for (int seed = 0; seed < test_effort(100, 1000); seed++) {
        struct game *g = planned(seed);
        const struct place *entrance = outside(g, 1);
        const struct place *exit = outside(g, RUNGS);
        assert_int_equal(count_levels(g, BRANCH_MADNESS), RUNGS);
        assert_true(entrance->branch == BRANCH_MAZE && !entrance->special);
        assert_true(exit->branch == BRANCH_GEHENNOM && exit->depth == entrance->depth + 10);
        assert_true(rung_of(g, special_place(g, SPECIAL_MARKET)) * 2 <= count_levels(g, BRANCH_GEHENNOM));
        spread_add(&entrances, rung_of(g, entrance));
        world_free(g);
    }
    assert_true(entrances.most >= entrances.least + 2);
    struct game *g = planned(1);
    dungeon_build(g, rung(g, 3)->number);
    struct area floor = joined_to(g, here(g)->links.at[0]->at);
    struct area circle = area_ellipse(pos_at(39, 10), 12, 6);
    assert_memory_equal(&floor, &circle, sizeof floor);
    world_free(g);
}

TEST(madness_levels_start_empty)
{
    struct game *g = wayfarer_new(1);
    for (int number = 1; number <= RUNGS; number += 1 + (number + 1 == MIDDLE)) {
        warp_to(g, rung(g, number));
        assert_empty(g, 1);
        assert_int_equal(count_terrain(g, TERRAIN_UP_STAIRS), number < MIDDLE);
    }
    for (int turn = 0; turn < 300; turn++) {
        bench_play(g, COMMAND_WAIT, (struct replies){0});
    }
    assert_empty(g, 1);
    arena_free(g);
}

TEST(madness_trinsic_raises_a_level)
{
    struct game *g = hero_in(1, TRINSIC_BLINDNESS, "mindless");
    struct item *blindfold = arena_give(g, g->you, "blindfold", SLOT_NONE);
    struct area exits = {0};
    for (int i = 0; i < 5; i++) {
        struct pos stood = g->you->at;
        uint32_t last_id = g->last_id;
        APPLY(g, blindfold);
        bench_play(g, COMMAND_LOOK, (struct replies){0});
        assert_true(same_pos(g->you->at, stood) && count_stairs(g) == 2 && count_floor_items(g) >= 4);
        assert_true(g->level->creatures.count > 6 && newcomer(g)->self.id > last_id);
        area_add(&exits, link_by(g, TERRAIN_DOWN_STAIRS)->at);
        APPLY(g, blindfold);
        bench_play(g, COMMAND_LOOK, (struct replies){0});
        assert_empty(g, 1);
    }
    assert_true(area_count(&exits) > 1);
    status_set(g, g->you, STATUS_BLIND, 6);
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    assert_saving_changes_nothing(g, 2);
    assert_true(g->level->imagined);
    assert_saving_changes_nothing(g, 4);
    assert_int_equal(count_stairs(g), 1);
    arena_free(g);
}

TEST(madness_engraving_hints_at_the_trinsic)
{
    bool dealt[TRINSIC_COUNT] = {0};
    int kinds = 0;
    EACH_SEED (seed) {
        for (int number = 1; number <= RUNGS; number += 1 + (number + 1 == MIDDLE)) {
            struct game *g = planned(seed);
            dungeon_build(g, rung(g, number)->number);
            const struct engraving *hint = g->level->engravings.at[0];
            struct pos stairs = first_of(g, number < MIDDLE ? TERRAIN_UP_STAIRS : TERRAIN_DOWN_STAIRS);
            assert_true(distance(hint->at, stairs) <= 1 && !square_is(g, hint->at, FOOTING_SOLID));
            assert_string_equal(hint->words, trinsic_defs[here(g)->trinsic].hint);
            assert_true(here(g)->trinsic && here(g)->trinsic != rung(g, number == 1 ? RUNGS : 1)->trinsic);
            kinds += !dealt[here(g)->trinsic];
            dealt[here(g)->trinsic] = true;
            world_free(g);
        }
    }
    assert_true(kinds >= 10);
}

static bool is_walk(const void *context, struct pos from, struct pos to)
{
    return !square_is(context, from, FOOTING_SOLID) && !square_is(context, from, FOOTING_LIQUID) &&
           !is_squeeze(context, from, to);
}

static int steps_to_exit(const struct game *g)
{
    struct distances map;
    struct area start = area_rectangle(g->you->at, g->you->at);
    distances_measure(&map, &start, MAP_SQUARES, is_walk, g);
    return distances_at(&map, link_by(g, TERRAIN_DOWN_STAIRS)->at);
}

TEST(every_theme_of_madness_can_be_crossed_and_leaves_no_trace)
{
    struct game *g = hero_in(1, TRINSIC_NONE, NULL);
    for (int round = 0; round < test_effort(1, 100); round++) {
        for (enum trinsic trinsic = TRINSIC_NONE + 1; trinsic < TRINSIC_COUNT; trinsic++) {
            for (int i = 0; i < trinsic_defs[trinsic].theme_count; i++) {
                const char *theme = trinsic_defs[trinsic].themes[i].level;
                assert_non_null(strstr(content_file("levels/figments.des"), scratch_format(g, "MAZE: \"%s\"", theme)));
                retheme(here(g), trinsic, theme);
                creature_move(g, g->you, random_free_square(g, g->you));
                set_trinsic(g, LONG_TIME);
                assert_int_not_equal(steps_to_exit(g), UNREACHED);
                assert_int_equal(count_traps(g, TRAP_LEVEL_TELEPORTER) + count_traps(g, TRAP_HOLE) +
                                     count_traps(g, TRAP_TRAP_DOOR),
                                 0);
                set_trinsic(g, 0);
                assert_empty(g, 1);
            }
        }
    }
    arena_free(g);
}

TEST(a_fleeting_trinsic_has_its_stairs_within_reach)
{
    struct game *g = hero_in(1, TRINSIC_GREASINESS, "armory");
    for (int turns = 6; turns <= 20; turns++) {
        set_trinsic(g, turns);
        assert_in_range(steps_to_exit(g), 1, turns / 2);
        set_trinsic(g, 0);
    }
    retheme(here(g), TRINSIC_STUNNING, "pinball");
    set_trinsic(g, LONG_TIME);
    assert_int_equal(distance(g->you->at, link_by(g, TERRAIN_DOWN_STAIRS)->at), 2);
    arena_free(g);
}

TEST(madness_themes_suit_the_trinsic)
{
    int varied = 0;
    for (enum trinsic trinsic = TRINSIC_NONE + 1; trinsic < TRINSIC_COUNT; trinsic++) {
        varied += trinsic_defs[trinsic].theme_count >= 2;
    }
    assert_true(varied * 4 > TRINSIC_COUNT * 3);
    int blind = 0;
    int lit = 0;
    for (int seed = 0; seed < 150; seed++) {
        struct game *g = planned(seed);
        EACH (place, place, &g->places) {
            blind += place->trinsic == TRINSIC_BLINDNESS;
            lit += place->trinsic == TRINSIC_BLINDNESS && strcmp(place->theme, "floodlights") == 0;
        }
        world_free(g);
    }
    assert_odds(lit, blind, 0.1);

    struct game *g = hero_in(1, TRINSIC_BLINDNESS, "mindless");
    for (int again = 0; again < 3; again++) {
        set_trinsic(g, LONG_TIME);
        assert_true(count_species(g, SPECIES_CHICKATRICE) > 0);
        EACH (creature, other, &g->level->creatures) {
            assert_true(is_hero(g, other) || creature_is(other, TRAIT_MINDLESS) || creature_is(other, TRAIT_PETRIFIES));
        }
        set_trinsic(g, 0);
    }
    retheme(here(g), TRINSIC_BLINDNESS, "floodlights");
    set_trinsic(g, LONG_TIME);
    assert_true(count_species(g, SPECIES_YELLOW_LIGHT) >= 5);
    set_trinsic(g, 0);
    retheme(here(g), TRINSIC_STUNNING, "stumble");
    set_trinsic(g, LONG_TIME);
    assert_int_equal(steps_to_exit(g), 1);
    set_trinsic(g, 0);
    retheme(here(g), TRINSIC_FOOD_POISONING, "cage");
    for (int turns = 10; turns < 20; turns += 3) {
        set_trinsic(g, turns);
        assert_true(count_terrain(g, TERRAIN_IRON_BARS) > 80 && g->level->creatures.count == 1);
        assert_int_equal(steps_to_exit(g), turns - 3);
        set_trinsic(g, 0);
    }
    arena_free(g);
}

static struct creature *some_figment(const struct game *g)
{
    EACH (creature, monster, &g->level->creatures) {
        if (monster->illusory && creature_present(monster)) {
            return monster;
        }
    }
    return NULL;
}

static struct item *some_illusory_item(const struct game *g)
{
    EACH_SQUARE (at) {
        if (top_item_at(g, at) && top_item_at(g, at)->illusory) {
            return top_item_at(g, at);
        }
    }
    return NULL;
}

TEST(madness_things_become_real_when_claimed)
{
    struct game *g = hero_in(2, TRINSIC_DEAFNESS, "armory");
    set_trinsic(g, LONG_TIME);
    struct creature *pet = some_figment(g);
    make_tame(g, pet);
    struct item_ref fetched = item_put_in_pack(g, some_illusory_item(g), pet)->self;
    struct item *taken = item_put_in_pack(g, some_illusory_item(g), g->you);
    struct item_ref dropped = item_put_on_floor(g, taken, g->you->at)->self;
    struct creature *victim = some_figment(g);
    struct item_ref bequeathed = item_put_in_pack(g, some_illusory_item(g), victim)->self;
    struct pos grave = victim->at;
    victim->prime = true;
    slay(g, victim, (struct cause){.by = g->you});
    struct item_ref unclaimed = some_illusory_item(g)->self;
    set_trinsic(g, 0);
    assert_true(item_of(g, fetched) && item_of(g, dropped) && item_of(g, bequeathed) && !item_of(g, unclaimed));
    assert_true(g->level->creatures.count == 2 && creature_present(pet));
    assert_non_null(find_item(&cell_at(g, grave)->pile, OBJECT_CORPSE));

    set_trinsic(g, LONG_TIME);
    struct pos stairs = link_by(g, TERRAIN_DOWN_STAIRS)->at;
    take_stairs_to(g, rung(g, 2));
    assert_null(some_figment(g));
    bestow(g, PROP_DEAFNESS, false);
    take_stairs_to(g, rung(g, 1));
    assert_true(same_pos(g->you->at, stairs) && !some_figment(g));
    set_trinsic(g, LONG_TIME);
    assert_true(some_figment(g) && count_stairs(g) == 2);
    set_trinsic(g, 0);
    assert_int_equal(terrain_at(g, stairs), TERRAIN_DOWN_STAIRS);
    arena_free(g);
}

TEST(real_items_fall_from_vanishing_illusions)
{
    struct game *g = hero_in(3, TRINSIC_DEAFNESS, "armory");
    set_trinsic(g, LONG_TIME);
    struct creature *leaver = some_figment(g);
    struct pos left_from = leaver->at;
    item_put_in_pack(g, item_new(g, OBJECT_BELL_OF_OPENING), leaver);
    creature_depart(g, leaver, 1, ARRIVAL_NONE);
    struct creature *thief = some_figment(g);
    struct pos stood = thief->at;
    struct item *sack = item_put_in_pack(g, item_new(g, OBJECT_SACK), thief);
    sack->illusory = true;
    item_put_inside(g, item_new(g, OBJECT_RUBY), sack);
    item_put_in_pack(g, item_new(g, OBJECT_AMULET_OF_YENDOR), thief);
    set_trinsic(g, 0);
    assert_true(count_floor_items(g) == 3 && g->travelers.count == 0);
    assert_non_null(find_item(&cell_at(g, left_from)->pile, OBJECT_BELL_OF_OPENING));
    assert_non_null(find_item(&cell_at(g, stood)->pile, OBJECT_RUBY));
    assert_non_null(find_item(&cell_at(g, stood)->pile, OBJECT_AMULET_OF_YENDOR));
    arena_free(g);
}

static void assert_joins_from(int first, int second, bool taunts)
{
    struct game *g = wayfarer_new(first);
    retheme(rung(g, MIDDLE), taunts ? TRINSIC_LEVITATION : TRINSIC_NONE, "stumble");
    climb(g, first, MIDDLE);
    bool taunted = taunts && first < MIDDLE;
    assert_string_equal(engraving_at(g, g->you->at)->words,
                        taunted ? trinsic_defs[TRINSIC_LEVITATION].hint : "Not yet.");
    assert_true(count_lying(g, OBJECT_AMULET_OF_LIFE_SAVING, CLASS_NONE) > 0 && count_stairs(g) == 1);
    assert_in_range(count_floor_items(g), 4, 5);
    bestow(g, PROP_LEVITATION, true);
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    assert_int_equal(count_stairs(g), 1 + taunted);
    if (taunted) {
        creature_move(g, g->you, link_by(g, TERRAIN_DOWN_STAIRS)->at);
        bench_play(g, COMMAND_DOWN, (struct replies){0});
    }
    bestow(g, PROP_LEVITATION, false);
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    assert_true(here(g) == rung(g, MIDDLE) && count_stairs(g) == 1 && !madness_is_complete(g));
    climb(g, second, MIDDLE);
    assert_true(count_stairs(g) == 2 && link_at(g, g->you->at) && madness_is_complete(g));
    assert_int_equal(g->hero.deeds[DEED_COMPLETE_MADNESS], 1);
    for (int number = MIDDLE; number != first;) {
        number += sign(first - MIDDLE);
        take_stairs_to(g, rung(g, number));
    }
    arena_free(g);
}

TEST(madness_centre_says_not_yet)
{
    assert_joins_from(1, RUNGS, false);
    assert_joins_from(1, RUNGS, true);
    assert_joins_from(RUNGS, 1, true);
    int taunts = 0;
    for (int seed = 0; seed < 200; seed++) {
        struct game *g = planned(seed);
        assert_true(!rung(g, MIDDLE)->trinsic || rung(g, MIDDLE)->trinsic == TRINSIC_LEVITATION);
        taunts += rung(g, MIDDLE)->trinsic != TRINSIC_NONE;
        world_free(g);
    }
    assert_odds(taunts, 200, 0.1);
}

TEST(madness_forbids_holes_and_unearned_teleports)
{
    struct game *g = wayfarer_new(1);
    climb(g, 1, 3);
    assert_false(trap_can_work(g, TRAP_HOLE) || trap_can_work(g, TRAP_TRAP_DOOR));
    assert_null(strstr(content_file("levels/figments.des"), "TRAP: random"));
    bench_play(g, COMMAND_ZAP,
               (struct replies){.item = arena_give(g, g->you, "wand of digging (0:5)", SLOT_NONE),
                                .direction = DIRECTION_DOWN});
    assert_ptr_equal(here(g), rung(g, 3));
    assert_ptr_equal(teleport_toward(g, rung(g, 4)->depth), rung(g, 3));
    assert_ptr_equal(teleport_toward(g, rung(g, 1)->depth), rung(g, 1));
    assert_ptr_equal(teleport_toward(g, rung(g, RUNGS)->depth), rung(g, 3));
    climb(g, 3, MIDDLE);
    climb(g, RUNGS, MIDDLE + 1);
    assert_ptr_equal(teleport_toward(g, 1), rung(g, MIDDLE + 1));
    assert_ptr_equal(teleport_toward(g, -1), rung(g, MIDDLE + 1));
    assert_ptr_equal(teleport_toward(g, outside(g, RUNGS)->depth), outside(g, RUNGS));
    depopulate(g);
    assert_ptr_equal(open_portal_to(g, BRANCH_MADNESS), rung(g, RUNGS));
    assert_ptr_equal(open_portal_to(g, BRANCH_DUNGEONS), rung(g, RUNGS));
    arena_free(g);
}

TEST(completed_madness_becomes_the_main_path)
{
    struct game *g = wayfarer_new(2);
    const struct place *deep = place_below(g, outside(g, RUNGS));
    climb(g, 1, MIDDLE);
    climb(g, RUNGS, MIDDLE);
    assert_int_equal(teleport_toward(g, 1)->depth, 1);
    assert_ptr_equal(teleport_toward(g, rung(g, 7)->depth), rung(g, 7));
    assert_int_equal(teleport_toward(g, 1)->depth, 1);
    assert_ptr_equal(teleport_toward(g, deep->depth), deep);
    assert_ptr_equal(teleport_toward(g, rung(g, 2)->depth), rung(g, 2));
    assert_ptr_equal(open_portal_to(g, BRANCH_GEHENNOM), top_of(g, BRANCH_GEHENNOM));
    assert_int_equal(teleport_toward(g, 1)->depth, 1);
    arena_free(g);
}
