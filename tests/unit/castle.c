/* The Castle, as it is built and as it is played. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/body/harm.h"
#include "rules/faith/luck.h"
#include "rules/item/handle.h"
#include "rules/terrain/drawbridge.h"
#include "rules/terrain/trap.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "world/path.h"
#include "world/position.h"

static struct game *built_castle(int seed)
{
    struct game *g = planned(seed);
    dungeon_build(g, special_place(g, SPECIAL_CASTLE)->number);
    world_sweep(g);
    return g;
}

static struct game *hero_at_the_castle(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    g->you->hp.most = g->you->hp.now = BENCH_HP;
    warp_to(g, special_place(g, SPECIAL_CASTLE));
    return g;
}

static struct pos gate_of(const struct game *g)
{
    return first_of(g, TERRAIN_RAISED_DRAWBRIDGE);
}

static struct pos back_door(const struct game *g)
{
    struct pos at = link_by(g, TERRAIN_DOWN_LADDER)->at;
    while (!square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_LIQUID)) {
        at = step_toward(at, WEST);
    }
    return at;
}

static bool is_indoors(const struct game *g, struct pos at)
{
    return terrain_at(g, at) != TERRAIN_WATER && at.x >= gate_of(g).x - 1;
}

static const struct item *hoard_of(const struct game *g)
{
    EACH_SQUARE (at) {
        const struct item *chest = find_item(&cell_at(g, at)->pile, OBJECT_CHEST);
        if (chest && !room_at(g, at) && is_indoors(g, at)) {
            return chest;
        }
    }
    return NULL;
}

static bool is_near(const struct game *g, struct pos at, enum terrain terrain)
{
    EACH_SIDE (way) {
        if (terrain_at(g, step_toward(at, way)) == terrain) {
            return true;
        }
    }
    return false;
}

static bool is_in_barracks(const struct game *g, struct pos at)
{
    return terrain_at(g, at) == TERRAIN_FLOOR && room_at(g, at) && room_at(g, at)->kind == ROOM_BARRACKS;
}

static bool is_barracks_door(const struct game *g, struct pos at)
{
    EACH_SIDE (way) {
        if (is_entrance(g, at) && is_in_barracks(g, step_toward(at, way))) {
            return true;
        }
    }
    return false;
}

static bool is_dry_way(const void *context, struct pos from, struct pos to)
{
    bool open = !square_is(context, from, FOOTING_SOLID) || square_is(context, from, FOOTING_DOOR);
    return open && (from.x == to.x || from.y == to.y) && !square_is(context, from, FOOTING_LIQUID);
}

TEST(castle_moat_cannot_be_jumped)
{
    EACH_SEED (seed) {
        struct game *g = built_castle(seed);
        struct distances map;
        struct pos gate = gate_of(g);
        measure_with_jumps(g, &map);
        assert_int_not_equal(distances_at(&map, pos_at(gate.x - 2, gate.y)), UNREACHED);
        EACH_SQUARE (at) {
            bool ashore = !square_is(g, at, FOOTING_SOLID) && terrain_at(g, at) != TERRAIN_WATER;
            /* No jump of any kind is so long. */
            assert_true(!ashore || distances_at(&map, at) != UNREACHED || at.x > gate.x - 2);
            assert_true(at.x < gate.x - 1 || distances_at(&map, at) == UNREACHED);
            assert_true(terrain_at(g, at) != TERRAIN_WALL || !is_indoors(g, at) || cell_at(g, at)->undiggable);
        }
        struct pos door = back_door(g);
        struct pos bridge = step_toward(door, EAST);
        assert_true(terrain_at(g, door) == TERRAIN_CLOSED_DOOR && door.x > gate.x + 40);
        assert_true(is_near(g, bridge, TERRAIN_WATER) && link_by(g, TERRAIN_UP_STAIRS)->at.x < gate.x - 8);
        world_free(g);
    }
}

TEST(castle_ladder_to_the_valley_is_two_way)
{
    struct game *g = hero_at_the_castle(1);
    const struct place *valley = top_of(g, BRANCH_GATEWAY);
    struct pos ladder = link_by(g, TERRAIN_DOWN_LADDER)->at;
    assert_true(ladder.x > back_door(g).x && g->you->at.x < gate_of(g).x);
    depopulate(g);
    creature_move(g, g->you, ladder);
    bench_play(g, COMMAND_DOWN, (struct replies){0});
    assert_ptr_equal(here(g), valley);
    bench_play(g, COMMAND_UP, (struct replies){0});
    assert_true(special_of(here(g)) == SPECIAL_CASTLE && same_pos(g->you->at, ladder));
    arena_free(g);
}

TEST(castle_interior_varies)
{
    struct area first_moat = {0};
    struct area doors[2] = {0}; /* that are always there, and that ever are */
    struct area walls[2] = {0};
    EACH_SEED (seed) {
        struct game *g = built_castle(seed);
        struct area moat = {0};
        struct area inside = {0};
        struct distances map;
        area_add(&inside, step_toward(gate_of(g), EAST));
        distances_measure(&map, &inside, MAP_SQUARES, is_dry_way, g);
        int west = gate_of(g).x - 1;
        EACH_SQUARE (at) {
            area_add(&moat, terrain_at(g, at) == TERRAIN_WATER ? at : NOWHERE);
            for (int door = 0; door <= 1 && at.x >= west; door++) {
                struct area *seen = door ? doors : walls;
                bool there = terrain_at(g, at) == (door ? TERRAIN_CLOSED_DOOR : TERRAIN_WALL);
                area_add(&seen[0], there && seed == 0 ? at : NOWHERE);
                area_remove(&seen[0], there ? NOWHERE : at);
                area_add(&seen[1], there ? at : NOWHERE);
            }
            bool cell = is_near(g, at, TERRAIN_IRON_BARS);
            assert_true(at.x < west || terrain_at(g, at) != TERRAIN_FLOOR || cell ||
                        distances_at(&map, at) != UNREACHED);
        }
        first_moat = seed == 0 ? moat : first_moat;
        assert_memory_equal(&moat, &first_moat, sizeof moat);
        world_free(g);
    }
    assert_true(area_count(&doors[1]) > area_count(&doors[0]) + 30 &&
                area_count(&walls[1]) > area_count(&walls[0]) + 60);
}

static bool is_safe_way(const void *context, struct pos from, struct pos to)
{
    return is_dry_way(context, from, to) && !cell_at(context, from)->trap;
}

TEST(castle_trapdoors_guard_unused_doors)
{
    struct spread counts = {0};
    for (int seed = 0; seed < test_effort(20, 1000); seed++) {
        struct game *g = built_castle(seed);
        struct pos hall = step_toward(gate_of(g), EAST);
        spread_add(&counts, count_traps(g, TRAP_TRAP_DOOR));
        EACH_SQUARE (at) {
            if (cell_at(g, at)->trap == TRAP_TRAP_DOOR) {
                assert_true(is_near(g, at, TERRAIN_CLOSED_DOOR) || is_near(g, at, TERRAIN_THRONE));
                assert_true(!same_pos(at, hall) && !creature_at(g, at));
                EACH_SIDE (way) {
                    assert_false(is_barracks_door(g, step_toward(at, way)));
                }
            }
        }
        struct area start = area_rectangle(hall, hall);
        struct distances map;
        distances_measure(&map, &start, MAP_SQUARES, is_safe_way, g);
        assert_int_not_equal(distances_at(&map, hoard_of(g)->at), UNREACHED);
        assert_int_not_equal(distances_at(&map, first_of(g, TERRAIN_THRONE)), UNREACHED);
        world_free(g);
    }
    assert_spread(counts, 1, 2);
}

TEST(castle_trapdoors_lead_one_level_down)
{
    struct game *g = hero_at_the_castle(2);
    const struct place *valley = top_of(g, BRANCH_GATEWAY);
    depopulate(g);
    EACH_SQUARE (at) {
        if (cell_at(g, at)->trap == TRAP_TRAP_DOOR) {
            creature_move(g, g->you, at);
        }
    }
    force_trap(g, g->you);
    assert_int_equal(g->you->destination, valley->number);
    change_level(g);
    arena_free(g);
}

static void assert_patrol_wakes_the_barracks(int seed)
{
    struct game *g = hero_at_the_castle(seed);
    struct pos hall = step_toward(gate_of(g), EAST);
    creature_move(g, g->you, free_square_near(g, g->you, hall));
    bestow(g, PROP_STEALTH, true);
    for (int turn = 0; turn < 10 && !was_said(g, "bugle"); turn++) {
        bench_play(g, COMMAND_SEARCH, (struct replies){0});
    }
    assert_true(was_said(g, "bugle"));
    EACH (creature, monster, &g->level->creatures) {
        assert_false(is_in_barracks(g, monster->at) && monster->dozing);
    }
    arena_free(g);
}

TEST(castle_sleeps_but_patrols_have_bugles)
{
    int games = test_effort(30, 1000);
    int soldierly = 0;
    for (int seed = 0; seed < games; seed++) {
        struct game *g = built_castle(seed);
        int sleepers = 0;
        int patrols = 0;
        int swimmers = 0;
        int sentries = 0;
        EACH (creature, monster, &g->level->creatures) {
            bool inside = is_indoors(g, monster->at);
            assert_true(monster->dozing || form_of(monster)->symbol.symbol != 'L');
            assert_true(inside ? monster->dozing || find_item(&monster->pack, OBJECT_BUGLE)
                               : !monster->dozing || cell_at(g, monster->at)->trap);
            sleepers += inside && monster->dozing;
            patrols += inside && !monster->dozing;
            swimmers += terrain_at(g, monster->at) == TERRAIN_WATER;
            sentries += !inside && monster->at.x >= gate_of(g).x - 8 && terrain_at(g, monster->at) == TERRAIN_FLOOR;
        }
        assert_true(sleepers > 80 && patrols == 4 && swimmers == 8 && sentries >= 4);
        EACH_SQUARE (at) {
            assert_false(is_barracks_door(g, at) && cell_at(g, at)->locked);
        }
        soldierly += count_species(g, SPECIES_SOLDIER) > 0;
        world_free(g);
    }
    assert_odds(soldierly, games, 0.75);
    assert_true(soldierly < games);
    for (int seed = 0; seed < test_effort(3, 40); seed++) {
        assert_patrol_wakes_the_barracks(seed);
    }
}

TEST(castle_chest_holds_lamp_and_life_saving)
{
    EACH_SEED (seed) {
        struct game *g = built_castle(seed);
        const struct item_list *held = &hoard_of(g)->contents;
        assert_true(held->count == 2 && find_item(held, OBJECT_MAGIC_LAMP));
        assert_non_null(find_item(held, OBJECT_AMULET_OF_LIFE_SAVING));
        world_free(g);
    }
    struct game *g = hero_at_the_castle(1);
    assert_false(g->hero.discoveries[OBJECT_MAGIC_LAMP].known);
    hero_receives(g, find_item(&hoard_of(g)->contents, OBJECT_MAGIC_LAMP), "");
    assert_true(was_said(g, "an uncursed magic lamp") && g->hero.discoveries[OBJECT_MAGIC_LAMP].known);
    arena_free(g);
}

TEST(castle_throne_grants_one_sure_wish)
{
    int more_wishes = 0;
    EACH_SEED (seed) {
        struct game *g = hero_at_the_castle(seed);
        struct pos throne = first_of(g, TERRAIN_THRONE);
        depopulate(g);
        creature_move(g, g->you, throne);
        change_luck(g, -10);
        bench_do(g, command_sit, (struct replies){.keys = "y", .text = "ruby"});
        assert_true(find_item(&g->you->pack, OBJECT_RUBY) && terrain_at(g, throne) == TERRAIN_THRONE);
        bench_do(g, command_sit, (struct replies){0});
        more_wishes += was_said(g, "You may wish");
        arena_free(g);
    }
    assert_true(more_wishes * 6 < test_effort(12, 1000));
}

TEST(castle_dragons_always_drop_scales)
{
    struct spread kinds = {0};
    EACH_SEED (seed) {
        struct game *g = built_castle(seed);
        int dragons = 0;
        EACH (creature, dragon, creatures_now(g)) {
            struct pos at = dragon->at;
            if (creature_is(dragon, TRAIT_DRAGON)) {
                enum object scales = form_of(dragon)->leaves.objects[0];
                assert_true(at.x > first_of(g, TERRAIN_THRONE).x + 3 && !form_of(dragon)->grows_into);
                assert_false(creature_is(dragon, TRAIT_UNIQUE));
                spread_add(&kinds, (int)dragon->species);
                slay(g, dragon, (struct cause){.what = "a test"});
                dragons += find_item(&cell_at(g, at)->pile, scales) != NULL;
            }
        }
        assert_int_equal(dragons, 4);
        world_free(g);
    }
    assert_true(kinds.most - kinds.least >= 6);
}

TEST(castle_drawbridge_obeys_the_passtune)
{
    struct game *g = hero_at_the_castle(3);
    struct pos gate = gate_of(g);
    depopulate(g);
    creature_move(g, g->you, pos_at(gate.x - 2, gate.y));
    APPLY(g, arena_give(g, g->you, "wooden flute", SLOT_NONE), .keys = "n", .text = passtune(g));
    for (int step = 0; step < 3; step++) {
        arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    }
    assert_true(same_pos(g->you->at, step_toward(gate, EAST)));
    arena_free(g);
}
