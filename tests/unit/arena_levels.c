/* The Arena, and the Crater Clearing at its top. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "rules/ai/appraise.h"
#include "rules/body/harm.h"
#include "rules/item/handle.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/trap.h"
#include "tests/unit/climb.h"
#include "world/position.h"

#include <string.h>

#define EACH_BOUT(depth) for (int depth = 5; depth >= 2; depth--)

TEST(arena_lobby_is_a_safe_single_room)
{
    EACH_SEED (seed) {
        struct game *g = built_in(seed, BRANCH_ARENA, 6);
        struct distances map;
        int items = 0;
        measure_from_stairs(g, &map);
        EACH_SQUARE (at) {
            const struct cell *cell = cell_at(g, at);
            assert_false(cell->trap);
            assert_true(square_is(g, at, FOOTING_SOLID) || distances_at(&map, at) != UNREACHED);
            assert_true(cell->terrain == TERRAIN_ROCK || cell->terrain == TERRAIN_WALL ||
                        cell->terrain == TERRAIN_FLOOR || link_at(g, at));
            EACH (item, item, &cell->pile) {
                assert_true(item->kind == OBJECT_POTION_OF_GAIN_LEVEL && item->blessing < 0);
                items += item->count;
            }
        }
        assert_true(items == 1 && g->level->creatures.count == 0);
        assert_true(count_terrain(g, TERRAIN_UP_STAIRS) == 1 && count_terrain(g, TERRAIN_DOWN_STAIRS) == 1);
        world_free(g);
    }
}

TEST(arena_generates_no_monsters_over_time)
{
    for (int depth = 1; depth <= 6; depth++) {
        struct game *g = started_in(depth, BRANCH_ARENA, depth);
        bench_clear(g);
        for (int turn = 0; turn < 2000; turn++) {
            spawn_turn(g);
        }
        assert_null(newcomer(g));
        arena_free(g);
    }
}

/* The only one of its kind that any monster carries. */
static struct item *carried_potion(const struct game *g)
{
    struct item *potion = NULL;
    EACH (creature, monster, &g->level->creatures) {
        struct item *carried = find_item(&monster->pack, OBJECT_POTION_OF_GAIN_LEVEL);
        assert_false(potion && carried);
        potion = carried ? carried : potion;
    }
    assert_non_null(potion);
    return potion;
}

static void drink(struct game *g, struct item *potion)
{
    bench_play(g, COMMAND_QUAFF, (struct replies){.item = hero_receives(g, potion, "")});
}

static void jump_into_hole(struct game *g)
{
    depopulate(g);
    creature_move(g, g->you, first_trap(g, TRAP_HOLE));
    bench_play(g, COMMAND_DOWN, (struct replies){0});
}

TEST(arena_is_climbed_by_potion)
{
    EACH_SEED (seed) {
        struct game *g = started_in(seed, BRANCH_ARENA, 6);
        drink(g, top_item_at(g, pos_at(40, 10)));
        EACH_BOUT(depth)
        {
            assert_place(g, BRANCH_ARENA, depth);
            assert_true(count_terrain(g, TERRAIN_UP_STAIRS) + count_terrain(g, TERRAIN_DOWN_STAIRS) == 0);
            assert_true(here(g)->links.count == 0 && cell_at(g, first_trap(g, TRAP_HOLE))->trap_known);
            struct item *potion = carried_potion(g);
            assert_true(potion->blessing < 0 && potion->name);
            slay(g, item_carrier(g, potion), (struct cause){.by = g->you});
            assert_int_equal(potion->place, ITEM_ON_FLOOR);
            depopulate(g);
            drink(g, potion);
        }
        for (int depth = 1; depth < 6; depth++) {
            assert_place(g, BRANCH_ARENA, depth);
            jump_into_hole(g);
        }
        bestow(g, PROP_TELEPORT_CONTROL, true);
        struct item *scroll = arena_give(g, g->you, "cursed scroll of teleportation", SLOT_NONE);
        bench_play(g, COMMAND_READ, (struct replies){.item = scroll, .text = "2"});
        assert_place(g, BRANCH_ARENA, 2);
        arena_free(g);
    }
}

TEST(arena_levels_vary_in_pattern)
{
    /* No pattern's details change the outline of its walls. */
    struct area outlines[20];
    int patterns = 0;
    struct spread elbow_room = {0};
    for (int seed = 0; seed < test_effort(60, 1000); seed++) {
        struct game *g = built_in(seed, BRANCH_ARENA, 2 + seed % 4);
        struct distances map;
        struct area ground = {0};
        struct area built = {0};
        measure_from_stairs(g, &map);
        EACH_SQUARE (at) {
            area_add(&ground, square_is(g, at, FOOTING_GROUND) ? at : NOWHERE);
            area_add(&built, terrain_at(g, at) == TERRAIN_ROCK ? NOWHERE : at);
            assert_true(!area_has(&ground, at) || distances_at(&map, at) != UNREACHED);
        }
        struct area edge = area_outline(&ground);
        assert_in_range(area_count(&ground), 170, 450);
        spread_add(&elbow_room, 100 - 100 * area_count(&edge) / area_count(&ground));
        outlines[patterns] = area_grown(&built, DIRECTION_NONE);
        int match = 0;
        while (memcmp(&outlines[match], &outlines[patterns], sizeof built) != 0) {
            match++;
        }
        patterns += match == patterns && patterns + 1 < COUNT_OF(outlines);
        world_free(g);
    }
    assert_true(patterns >= 6 && elbow_room.least < 10 && elbow_room.most > 50);
}

static bool has_ranged_attack(const struct game *g)
{
    static const enum object pairs[][2] = {
        {OBJECT_BOW, OBJECT_ARROW}, {OBJECT_CROSSBOW, OBJECT_CROSSBOW_BOLT}, {OBJECT_SLING, OBJECT_ROCK}};
    bool found = count_kind(g, OBJECT_DART) >= 4 || count_kind(g, OBJECT_JAVELIN) >= 4;
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        found |= count_kind(g, pairs[i][0]) > 0 && count_kind(g, pairs[i][1]) >= 4;
    }
    EACH_SQUARE (at) {
        EACH (item, item, &cell_at(g, at)->pile) {
            found |=
                object_of(item)->skill == SKILL_POLEARM || (item->kind == OBJECT_EXPENSIVE_CAMERA && item->charges > 0);
        }
    }
    return found;
}

TEST(arena_levels_supply_a_wand_and_a_ranged_attack)
{
    struct spread wands = {0};
    EACH_SEED (seed) {
        EACH_BOUT(depth)
        {
            struct game *g = built_in(seed, BRANCH_ARENA, depth);
            assert_true(count_class(g, CLASS_WAND) == 1 && has_ranged_attack(g));
            EACH_SQUARE (at) {
                const struct item *item = top_item_at(g, at);
                spread_note(&wands, item && object_of(item)->class == CLASS_WAND ? (int)item->kind : 0);
            }
            world_free(g);
        }
    }
    assert_true(wands.most - wands.least > 10);
}

/* What a monster does in twelve turns, if every blow lands and rolls its most. */
static int menace_of(const struct creature *monster)
{
    int damage = 0;
    for (int i = 0; i < form_of(monster)->attack_count; i++) {
        damage += dice_most(form_of(monster)->attacks[i].dice);
    }
    return damage * max(form_of(monster)->speed, ACTION_COST);
}

TEST(arena_foes_come_from_an_encounter_table)
{
    bool met[SPECIES_COUNT] = {0};
    int kinds = 0;
    int packs = 0;
    struct spread speeds = {0};
    EACH_SEED (seed) {
        EACH_BOUT(depth)
        {
            struct game *g = built_in(seed, BRANCH_ARENA, depth);
            const struct creature *first = g->level->creatures.at[0];
            int menace = 0;
            EACH (creature, foe, &g->level->creatures) {
                assert_true(foe->species == first->species && !foe->peaceful && !uses_items(foe));
                assert_true(creature_is(foe, TRAIT_ANIMAL) || creature_is(foe, TRAIT_MINDLESS));
                assert_false(creature_is(foe, TRAIT_METALLIVORE) || creature_is(foe, TRAIT_SWEEPS));
                menace += menace_of(foe);
            }
            assert_true(menace >= 24 * ACTION_COST);
            kinds += !met[first->species];
            met[first->species] = true;
            packs += g->level->creatures.count > 1;
            spread_add(&speeds, form_of(first)->speed);
            world_free(g);
        }
    }
    assert_true(kinds >= 12 && packs > 0 && speeds.least <= 6 && speeds.most >= 18);
}

static bool is_engaged(const struct game *g)
{
    EACH (creature, foe, &g->level->creatures) {
        if (!is_hero(g, foe) && distance(foe->at, g->you->at) == 1) {
            return true;
        }
    }
    return false;
}

TEST(the_opposition_comes_for_a_stealthy_hero_who_stands_still)
{
    enum { PATIENCE = 400 };
    for (int seed = 0; seed < test_effort(30, 1000); seed++) {
        struct game *g = arena_new(seed, NULL, NULL);
        g->you->hp = (struct health){BENCH_HP, BENCH_HP};
        bestow(g, PROP_STEALTH, true);
        warp_to(g, place_in(g, BRANCH_ARENA, 2 + seed % 4));
        /* They could win the bout by themselves. */
        EACH_SQUARE (at) {
            set_trap(g, at, cell_at(g, at)->trap == TRAP_HOLE ? TRAP_HOLE : TRAP_NONE);
        }
        while (!is_engaged(g)) {
            assert_true(g->turn < PATIENCE);
            bench_play(g, COMMAND_WAIT, (struct replies){0});
        }
        arena_free(g);
    }
}

TEST(the_opposition_keeps_out_of_the_escape_hole)
{
    struct game *g = bench_new();
    set_add(here(g)->traits, LEVEL_WARY);
    for (int y = -4; y <= 4; y++) {
        set_trap(g, pos_at(g->you->at.x + 2, g->you->at.y + y), TRAP_HOLE);
    }
    const struct creature *foe = arena_monster(g, "jackal", east_by(g, 4));
    for (int turn = 0; turn < 20; turn++) {
        bench_play(g, COMMAND_WAIT, (struct replies){0});
        assert_true(newcomer(g) == foe && foe->at.x > g->you->at.x + 2);
    }
    arena_free(g);
}

static bool changes_level(enum trap trap)
{
    return trap_defs[trap].bottomless || trap == TRAP_LEVEL_TELEPORTER || trap == TRAP_MAGIC_PORTAL;
}

static void assert_one_known_hole(const struct game *g)
{
    assert_int_equal(count_traps(g, TRAP_HOLE), 1);
    EACH_SQUARE (at) {
        const struct cell *cell = cell_at(g, at);
        assert_true(!changes_level(cell->trap) || (cell->trap == TRAP_HOLE && cell->trap_known));
    }
}

TEST(arena_traps_are_fair)
{
    int shown = 0;
    EACH_SEED (seed) {
        EACH_BOUT(depth)
        {
            struct game *g = built_in(seed, BRANCH_ARENA, depth);
            assert_one_known_hole(g);
            EACH_SQUARE (at) {
                enum trap trap = cell_at(g, at)->trap;
                bool mild = !trap || trap == TRAP_SQUEAKY_BOARD || trap == TRAP_PIT || trap == TRAP_ARROW_TRAP;
                assert_true(mild || cell_at(g, at)->trap_known);
                shown += !mild && trap != TRAP_HOLE;
            }
            world_free(g);
        }
    }
    assert_true(shown > 0);
}

TEST(crater_clearing_is_open_to_the_sky)
{
    int trees[2] = {0};
    int squares[2] = {0};
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "crater");
        struct area middle = area_ellipse(pos_at(40, 10), 13, 5);
        struct distances map;
        measure_from_stairs(g, &map);
        EACH_SQUARE (at) {
            enum terrain terrain = terrain_at(g, at);
            trees[area_has(&middle, at)] += terrain == TERRAIN_TREE;
            squares[area_has(&middle, at)] += terrain != TERRAIN_ROCK;
            assert_true(terrain != TERRAIN_WALL && (terrain == TERRAIN_ROCK || (at.y > 0 && at.y < MAP_HEIGHT - 1)));
            assert_true(!square_is(g, at, FOOTING_GROUND) || distances_at(&map, at) != UNREACHED);
        }
        assert_in_range(count_terrain(g, TERRAIN_WATER), 1, 25);
        assert_true(here(g)->branch == BRANCH_ARENA && here(g)->depth == 1 && !count_terrain(g, TERRAIN_UP_STAIRS));
        world_free(g);
    }
    assert_true(trees[false] * squares[true] > 3 * trees[true] * squares[false]);

    struct game *g = started_in(1, BRANCH_ARENA, 1);
    static const char *const tools[] = {"pick-axe", "stethoscope", "expensive camera"};
    for (int i = 0; i < COUNT_OF(tools); i++) {
        APPLY(g, bench_holding(g, tools[i]), .direction = DIRECTION_UP);
        assert_true(was_said(g, "the sky") && !was_said(g, "ceiling"));
    }
    bench_play(g, COMMAND_ZAP,
               (struct replies){.item = bench_holding(g, "wand of digging"), .direction = DIRECTION_UP});
    assert_true(g->you->hp.now == BENCH_HP && !was_said(g, "ceiling"));
    drink(g, make_described(g, "cursed potion of levitation"));
    assert_true(was_said(g, "toward the sky") && g->you->hp.now == BENCH_HP);
    drink(g, make_described(g, "cursed potion of gain level"));
    assert_true(here(g)->depth == 1 && !game_is_over(g));
    arena_free(g);
}

static bool has_companion(const struct game *g, const struct creature *monster)
{
    EACH (creature, other, &g->level->creatures) {
        if (other != monster && other->species == monster->species && distance(other->at, monster->at) <= 3) {
            return true;
        }
    }
    return false;
}

TEST(crater_clearing_teems_with_armed_groups)
{
    int all = 0;
    int clever = 0;
    int armed = 0;
    int grouped = 0;
    EACH_SEED (seed) {
        struct game *g = arena_new(seed, NULL, NULL);
        g->you->level = 8;
        warp_to(g, special_place(g, SPECIAL_CRATER));
        int hostiles = 0;
        int64_t purses = 0;
        EACH (creature, monster, &g->level->creatures) {
            if (!monster->peaceful && !is_hero(g, monster)) {
                assert_true(species_defs[monster->species].difficulty <= (1 + 8) / 2);
                hostiles++;
                clever += uses_items(monster);
                armed += monster->pack.count > 0;
                grouped += has_companion(g, monster);
                purses += count_items(&monster->pack, OBJECT_GOLD_PIECE);
            }
        }
        assert_true(hostiles >= 20 && purses >= 150 && count_kind(g, OBJECT_GOLD_PIECE) >= 500);
        all += hostiles;
        arena_free(g);
    }
    assert_true(clever > all * 2 / 3 && armed > all / 2 && grouped > all * 9 / 10);
}

TEST(crater_prize_hides_on_a_random_monster)
{
    enum { GAMES = 40 };
    int amulets = 0;
    struct spread bearers = {0};
    struct spread columns = {0};
    for (int seed = 0; seed < test_effort(GAMES, 1000); seed++) {
        struct game *g = built_special(seed, "crater");
        int prizes = 0;
        EACH (creature, monster, &g->level->creatures) {
            EACH (item, item, &monster->pack) {
                if (item->feat) {
                    assert_true(item->kind == OBJECT_AMULET_OF_REFLECTION || item->kind == OBJECT_BAG_OF_HOLDING);
                    assert_false(item->name || item->labeled || monster->name || monster->peaceful);
                    prizes++;
                    amulets += item->kind == OBJECT_AMULET_OF_REFLECTION;
                    spread_add(&bearers, (int)monster->species);
                    spread_add(&columns, monster->at.x);
                }
            }
        }
        assert_int_equal(prizes, 1);
        world_free(g);
    }
    assert_odds(amulets, bearers.count, 0.5);
    assert_true(bearers.least < bearers.most && columns.most - columns.least > 15);
}

static void assert_congregation(const struct game *g, struct pos altar, bool peaceful)
{
    int count = 0;
    EACH (creature, monster, &g->level->creatures) {
        if (!is_hero(g, monster)) {
            assert_true(monster->species == newcomer(g)->species && monster->alignment == ALIGNMENT_CHAOTIC);
            assert_true(monster->peaceful == peaceful && uses_items(monster) && form_of(monster)->difficulty >= 7);
            assert_true(!peaceful || distance(monster->at, altar) == 2);
            count++;
        }
    }
    assert_true(count >= 6);
}

TEST(crater_altar_is_chaotic_and_attended)
{
    struct spread kinds = {0};
    EACH_SEED (seed) {
        struct game *g = started_in(seed, BRANCH_ARENA, 1);
        EACH (creature, monster, creatures_now(g)) {
            if (!monster->peaceful && !is_hero(g, monster)) {
                creature_remove(g, monster);
            }
        }
        struct pos altar = newcomer(g)->shrine.at;
        assert_true(terrain_at(g, altar) == TERRAIN_ALTAR && cell_at(g, altar)->alignment == ALIGNMENT_CHAOTIC);
        spread_add(&kinds, (int)newcomer(g)->species);
        for (int turn = 0; turn < 15; turn++) {
            bench_play(g, COMMAND_WAIT, (struct replies){0});
        }
        creature_move(g, g->you, altar);
        while (cell_at(g, altar)->alignment == ALIGNMENT_CHAOTIC) {
            assert_congregation(g, altar, true);
            bench_do(g, command_offer,
                     (struct replies){.item = arena_give(g, g->you, "jackal corpse", SLOT_NONE), .keys = "y"});
        }
        assert_congregation(g, altar, false);
        assert_true(was_said(g, "howl of outrage"));
        arena_free(g);
    }
    assert_true(kinds.least < kinds.most);
}

TEST(crater_has_one_hole_and_no_ceiling_traps)
{
    EACH_SEED (seed) {
        struct game *g = started_in(seed, BRANCH_ARENA, 1);
        assert_one_known_hole(g);
        assert_int_equal(count_traps(g, TRAP_FALLING_ROCK_TRAP) + count_traps(g, TRAP_RUST_TRAP), 0);
        for (int i = 0; i < 50; i++) {
            enum trap trap = random_trap(g);
            assert_false(changes_level(trap) || trap == TRAP_FALLING_ROCK_TRAP);
        }
        assert_int_equal(here(g)->links.count, 1);
        assert_ptr_equal(place_numbered(g, link_by(g, TERRAIN_DOWN_STAIRS)->to), place_in(g, BRANCH_SOKOBAN, 2));
        jump_into_hole(g);
        assert_place(g, BRANCH_ARENA, 2);
        arena_free(g);
    }
}
