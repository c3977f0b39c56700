/* Fort Ludios, its minefield, and the ways there. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/magic/seek.h"
#include "rules/society/oracle.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/search.h"
#include "sense/sight.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "view.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

enum { HOARD = 69105 };

static struct room *treasury_of(const struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (room->kind == ROOM_MINEFIELD) {
            return room;
        }
    }
    fail_msg("there is no treasury");
    return NULL;
}

static int gold_at(const struct game *g, struct pos at)
{
    return (int)count_items(&cell_at(g, at)->pile, OBJECT_GOLD_PIECE);
}

static int gold_left(const struct game *g)
{
    int total = 0;
    EACH_SQUARE_OF (at, *treasury_of(g)) {
        total += gold_at(g, at);
    }
    return total;
}

static struct pos first_mine(const struct game *g)
{
    EACH_SQUARE (at) {
        if (cell_at(g, at)->mined && !cell_at(g, step_toward(at, WEST))->mined) {
            return at;
        }
    }
    return NOWHERE;
}

/* The hero has the fort to herself, and stands just west of a mine. */
static struct game *beside_a_mine(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    warp_to(g, special_place(g, SPECIAL_LUDIOS));
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            creature_remove(g, monster);
        }
    }
    set_add(here(g)->traits, LEVEL_BARREN);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    creature_move(g, g->you, step_toward(first_mine(g), WEST));
    sight_refresh(g);
    world_sweep(g);
    return g;
}

static void walk(struct game *g, enum direction direction)
{
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = direction, .no_pickup = true});
}

static struct place *entrance_of(const struct game *g)
{
    return place_numbered(g, special_place(g, SPECIAL_LUDIOS)->links.at[0]->to);
}

static struct pos portal_here(const struct game *g)
{
    EACH (link, link, &here(g)->links) {
        if (link->by == BY_PORTAL &&
            (link->to == entrance_of(g)->number || place_numbered(g, link->to)->branch == BRANCH_LUDIOS)) {
            return link->at;
        }
    }
    return NOWHERE;
}

static void step_into_portal(struct game *g)
{
    EACH_SIDE (side) {
        struct pos beside = step_toward(portal_here(g), direction_turned(side, 4));
        if (terrain_at(g, beside) == TERRAIN_FLOOR && !creature_at(g, beside)) {
            creature_move(g, g->you, beside);
            walk(g, side);
            return;
        }
    }
}

TEST(ludios_portal_always_exists)
{
    EACH_SEED (seed) {
        struct game *g = arena_new(seed, NULL, NULL);
        const struct place *entrance = entrance_of(g);
        assert_int_equal(entrance->branch, BRANCH_DUNGEONS);
        assert_true(2 * entrance->depth > count_levels(g, BRANCH_DUNGEONS));
        g->you->hp = (struct health){BENCH_HP, BENCH_HP};
        warp_to(g, entrance);
        assert_int_equal(room_at(g, portal_here(g))->kind, ROOM_VAULT);
        assert_int_equal(cell_at(g, portal_here(g))->trap, TRAP_MAGIC_PORTAL);
        step_into_portal(g);
        assert_int_equal(here(g)->branch, BRANCH_LUDIOS);
        assert_true(was_said(g, "An alarm sounds!"));
        step_into_portal(g);
        assert_true(here(g) == entrance && same_pos(g->you->at, portal_here(g)));
        arena_free(g);
    }
}

TEST(a_guard_leads_out_of_the_vault_and_not_to_its_portal)
{
    struct game *g = arena_new(1, NULL, NULL);
    warp_to(g, entrance_of(g));
    struct room *vault = room_at(g, portal_here(g));
    creature_move(g, g->you, same_pos(vault->low, portal_here(g)) ? vault->high : vault->low);
    arena_puppet(g)->text = "Tester";
    for (int turn = 0; turn < 40 && !keeper_of(g, vault); turn++) {
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
    }
    assert_non_null(keeper_of(g, vault));
    assert_true(vault->fixtures.count >= 2);
    arena_free(g);
}

TEST(ludios_entrance_is_open_and_varied)
{
    struct area arrivals = {0};
    struct area doors = {0};
    int in_the_open = 0;
    int games = 0;
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "ludios");
        struct pos portal = here(g)->links.at[0]->at;
        int ways = 0;
        EACH_COMPASS_POINT (way) {
            ways += terrain_at(g, step_toward(portal, way)) == TERRAIN_FLOOR;
        }
        assert_true(!room_at(g, portal) && (ways <= 2 || ways == COMPASS_POINTS));
        in_the_open += ways == COMPASS_POINTS;
        games++;
        area_add(&arrivals, portal);
        struct distances map;
        measure_from_stairs(g, &map);
        EACH_SQUARE (at) {
            area_add(&doors, is_entrance(g, at) ? at : NOWHERE);
            assert_true(terrain_at(g, at) != TERRAIN_FLOOR || distances_at(&map, at) != UNREACHED);
            if (terrain_at(g, at) == TERRAIN_THRONE) {
                assert_int_equal(creature_at(g, at)->species, SPECIES_CROESUS);
            }
        }
        world_free(g);
    }
    assert_true(in_the_open > 0 && in_the_open < games && area_count(&arrivals) > 5 && area_count(&doors) > 25);
}

TEST(ludios_gold_totals_69105)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "ludios");
        assert_int_equal(gold_left(g), HOARD);
        world_free(g);
    }
}

static int mines_beside(const struct game *g, struct pos at)
{
    int count = 0;
    EACH_COMPASS_POINT (way) {
        count += cell_at(g, step_toward(at, way))->mined;
    }
    return count;
}

TEST(ludios_stacks_count_adjacent_mines)
{
    EACH_SEED (seed) {
        struct game *g = beside_a_mine(seed);
        struct text seen = {0};
        EACH_SQUARE_OF (at, *treasury_of(g)) {
            if (cell_at(g, at)->mined) {
                assert_int_equal(gold_at(g, at), 1);
            } else {
                assert_in_range(mines_beside(g, at), 1, 8);
                assert_int_equal(gold_at(g, at) / 1000, mines_beside(g, at));
            }
            text_truncate(&seen, 0);
            view_describe(g, at, &seen);
            assert_true(same_pos(at, g->you->at) || strcmp(text_string(&seen), "some gold pieces") == 0);
        }
        arena_play(g, (struct command){.kind = COMMAND_LOOK});
        assert_true(was_said(g, scratch_format(g, " %d gold pieces", gold_at(g, g->you->at))));
        text_free(&seen);
        arena_free(g);
    }
}

/* A player, who knows only the heaps that she has stood on, and tries out every way that the mines could lie. */
struct sweeper {
    const struct game *g;
    struct area visited;
    struct area open;    /* the squares beside those, of which nothing is yet supposed */
    struct area guessed; /* those that are supposed to be mined */
};

static bool squares_with_clues(const struct sweeper *sweeper, struct pos changed)
{
    EACH_COMPASS_POINT (way) {
        struct pos heap = step_toward(changed, way);
        int least = 0;
        int unsettled = 0;
        EACH_COMPASS_POINT (side) {
            least += area_has(&sweeper->guessed, step_toward(heap, side));
            unsettled += area_has(&sweeper->open, step_toward(heap, side));
        }
        int told = gold_at(sweeper->g, heap) / 1000;
        if (area_has(&sweeper->visited, heap) && (told < least || told > least + unsettled)) {
            return false;
        }
    }
    return true;
}

static bool is_possible(struct sweeper sweeper, struct pos at, bool mined)
{
    area_remove(&sweeper.open, at);
    area_add(&sweeper.guessed, mined ? at : NOWHERE);
    struct pos next = area_next(&sweeper.open, NOWHERE);
    return squares_with_clues(&sweeper, at) &&
           (!on_map(next) || is_possible(sweeper, next, false) || is_possible(sweeper, next, true));
}

static struct area sweep(const struct game *g, const struct room *treasury)
{
    struct area field = area_rectangle(treasury->low, treasury->high);
    struct sweeper sweeper = {.g = g,
                              .visited = area_rectangle(treasury->low, pos_at(treasury->low.x, treasury->high.y))};
    for (int before = 0; before < area_count(&sweeper.visited);) {
        before = area_count(&sweeper.visited);
        sweeper.open =
            area_without(area_overlap(area_grown(&sweeper.visited, DIRECTION_NONE), &field), &sweeper.visited);
        struct area safe = {0};
        EACH_SQUARE_IN (at, &sweeper.open) {
            area_add(&safe, is_possible(sweeper, at, true) ? NOWHERE : at);
        }
        sweeper.visited = area_union(sweeper.visited, &safe);
    }
    return sweeper.visited;
}

static void assert_others_keep_off(void)
{
    struct game *g = beside_a_mine(1);
    const struct room *treasury = treasury_of(g);
    set_terrain(g, treasury->door, TERRAIN_OPEN_DOOR);
    creature_move(g, g->you, treasury->high);
    makemon(g, (struct spawn){SPECIES_KITTEN, treasury->low, .tame = true});
    makemon(g, (struct spawn){SPECIES_LEPRECHAUN, treasury->low, .peaceful = true});
    makemon(g, (struct spawn){SPECIES_XORN, treasury->low, .peaceful = true});
    makemon(g, (struct spawn){SPECIES_BAT, treasury->low, .hostile = true});
    for (int turn = 0; turn < 60; turn++) {
        arena_play(g, (struct command){.kind = COMMAND_SEARCH});
        EACH (creature, creature, &g->level->creatures) {
            assert_true(is_hero(g, creature) || room_at(g, creature->at) != treasury);
        }
    }
    assert_int_equal(gold_left(g), HOARD);
    arena_free(g);
}

TEST(ludios_minefield_is_fair)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "ludios");
        const struct room *treasury = treasury_of(g);
        assert_int_equal(treasury->door.x, treasury->low.x - 1);
        assert_non_null(strstr(engraving_at(g, step_toward(treasury->door, WEST))->words, "No mines in the column"));
        struct area reached = sweep(g, treasury);
        EACH_SQUARE_OF (at, *treasury) {
            assert_int_equal(area_has(&reached, at), !cell_at(g, at)->mined);
        }
        assert_in_range(9 * 5 - area_count(&reached), 8, 10);
        world_free(g);
    }
    assert_others_keep_off();
}

TEST(ludios_mines_cannot_be_detected)
{
    static const enum property gaits[] = {PROP_SEARCHING, PROP_LEVITATION, PROP_FLYING};
    for (int i = 0; i < COUNT_OF(gaits); i++) {
        struct game *g = beside_a_mine(i);
        struct pos mine = first_mine(g);
        for (int tries = 0; tries < 100; tries++) {
            search_around(g, false);
        }
        seek_symbol(g, '^');
        bench_do(g, command_map, (struct replies){0});
        bench_do(g, command_detect, (struct replies){0});
        bench_do(g, command_zap,
                 (struct replies){.item = arena_give(g, g->you, "wand of secret door detection", SLOT_NONE)});
        bestow(g, PROP_CONFUSION, true);
        bench_do(g, command_read,
                 (struct replies){.item = arena_give(g, g->you, "scroll of gold detection", SLOT_NONE)});
        bestow(g, PROP_CONFUSION, false);
        assert_true(was_said(g, "You feel entrapped."));
        EACH_SQUARE_OF (at, *treasury_of(g)) {
            assert_int_equal(view_square(g, at).trap, TRAP_NONE);
            assert_int_equal(view_square(g, at).item, CLASS_COIN);
        }
        bestow(g, gaits[i], true);
        walk(g, EAST);
        assert_true(was_said(g, "You set off a land mine!") && !cell_at(g, mine)->mined && g->you->hp.now < BENCH_HP);
        arena_free(g);
    }
}

TEST(a_ludios_mine_sinks_the_remaining_gold)
{
    struct game *g = beside_a_mine(1);
    int taken = gold_at(g, g->you->at);
    arena_play(g, (struct command){.kind = COMMAND_PICKUP});
    assert_int_equal(gold_left(g), HOARD - taken);
    walk(g, EAST);
    assert_true(was_said(g, "all the gold pours through"));
    assert_int_equal(gold_left(g), 0);
    assert_int_equal(count_items(&g->you->pack, OBJECT_GOLD_PIECE), taken);
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    assert_true(on_map(first_mine(g)));
    arena_free(g);
}

static int count_suspects(const struct game *g)
{
    int count = 0;
    EACH_SQUARE (at) {
        count += view_square(g, at).suspect;
    }
    return count;
}

TEST(a_minefield_is_suspect_once_entered_except_where_the_hero_has_stood)
{
    struct game *g = beside_a_mine(1);
    struct pos door = treasury_of(g)->door;
    set_terrain(g, door, TERRAIN_OPEN_DOOR);
    creature_move(g, g->you, step_toward(door, WEST));
    assert_int_equal(count_suspects(g), 0);
    walk(g, EAST);
    assert_int_equal(count_suspects(g), 9 * 5);
    walk(g, EAST);
    assert_true(count_suspects(g) == 9 * 5 - 1 && !view_square(g, g->you->at).suspect);
    arena_free(g);
}

TEST(meddling_with_a_mines_coin_sets_it_off)
{
    for (int kicked = 0; kicked < 2; kicked++) {
        struct game *g = beside_a_mine(2);
        if (kicked) {
            bench_play(g, COMMAND_KICK, (struct replies){.direction = EAST});
        } else {
            item_put_in_pack(g, top_item_at(g, first_mine(g)), g->you);
            arena_play(g, (struct command){.kind = COMMAND_SEARCH});
        }
        assert_true(was_said(g, "KAABLAMM") && gold_left(g) == 0);
        arena_free(g);
    }
}

TEST(ludios_puzzle_is_hinted)
{
    struct game *g = beside_a_mine(1);
    creature_move(g, g->you, pos_at(treasury_of(g)->door.x - 3, treasury_of(g)->door.y));
    walk(g, EAST);
    assert_true(was_said(g, "So many thousands, so many mines beside it."));
    struct creature *oracle = makemon(g, (struct spawn){SPECIES_ORACLE, g->you->at, .peaceful = true});
    item_put_in_pack(g, make_gold(g, HOARD), g->you);
    for (int i = 0; i < COUNSEL_COUNT; i++) {
        arena_puppet(g)->keys = "ny";
        consult_oracle(g, oracle);
    }
    assert_true(was_said(g, "as many thousands as it has mines"));
    arena_free(g);
}

/* Chooses a row of the Eye's menu, and returns where the hero then is. */
static const struct place *open_portal(struct game *g, const char *key)
{
    struct item *eye = find_item(&g->you->pack, OBJECT_AMULET_OF_ESP);
    eye->rests_until = 0;
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    text_truncate(&arena_puppet(g)->told, 0);
    bench_play(g, COMMAND_INVOKE, (struct replies){.item = eye, .keys = key});
    return here(g);
}

TEST(branch_teleport_reaches_visited_branches)
{
    struct birth birth = test_birth(1);
    birth.character.role = ROLE_WIZARD;
    birth.character.alignment = ALIGNMENT_NEUTRAL;
    struct game *g = arena_new_for(&birth, NULL, NULL, NULL);
    arena_give(g, g->you, "Eye of the Aethiopica", SLOT_NONE);
    assert_ptr_equal(open_portal(g, "a"), place_in(g, BRANCH_DUNGEONS, 1));
    warp_to(g, special_place(g, SPECIAL_MINESEND));
    warp_to(g, special_place(g, SPECIAL_LUDIOS));
    const struct place *reached = open_portal(g, "b");
    assert_true(reached->branch == BRANCH_MINES && rung_of(g, reached) == 1);
    assert_ptr_equal(open_portal(g, "b"), special_place(g, SPECIAL_LUDIOS));
    assert_true(g->you->at.x < 12);
    assert_ptr_equal(open_portal(g, "c"), special_place(g, SPECIAL_LUDIOS));
    set_add(here(g)->traits, LEVEL_SEALED);
    assert_ptr_equal(open_portal(g, "a"), special_place(g, SPECIAL_LUDIOS));
    set_remove(here(g)->traits, LEVEL_SEALED);
    assert_ptr_equal(open_portal(g, "a"), place_in(g, BRANCH_DUNGEONS, 1));
    arena_free(g);
}
