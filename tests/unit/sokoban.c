/* Sokoban: its place in the dungeon, its puzzles and its house rules. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/warehouse.h"
#include "rules/ai/pet.h"
#include "rules/body/hunger.h"
#include "rules/magic/teleport.h"
#include "rules/spawn/makemon.h"
#include "rules/terrain/dig.h"
#include "sense/discovery.h"
#include "tests/unit/climb.h"
#include "world/path.h"
#include "world/position.h"

#define EACH_OF_A_FEW_SEEDS(seed) for (int seed = 0; seed < test_effort(2, 1000); seed++)
#define EACH_STORY(depth) for (int depth = 5; depth >= 2; depth--)

/* The stairs that join two places, as seen from the first. */
static enum terrain way_between(const struct place *from, const struct place *to)
{
    EACH (link, link, &from->links) {
        if (link->to == to->number) {
            return link->by;
        }
    }
    return TERRAIN_NONE;
}

static void assert_stairs(const struct place *lower, const struct place *upper)
{
    assert_int_equal(way_between(lower, upper), TERRAIN_UP_STAIRS);
    assert_int_equal(way_between(upper, lower), TERRAIN_DOWN_STAIRS);
}

TEST(arena_branches_up_from_dungeons_seven)
{
    for (int seed = 0; seed < test_effort(50, 1000); seed++) {
        struct game *g = planned(seed);
        assert_stairs(place_in(g, BRANCH_DUNGEONS, 7), place_in(g, BRANCH_ARENA, 6));
        assert_int_equal(count_levels(g, BRANCH_ARENA), 6);
        assert_ptr_equal(special_place(g, SPECIAL_CRATER), place_in(g, BRANCH_ARENA, 1));
        world_free(g);
    }
}

/* The square before the exit room's door, and the way from it to the last hole. */
static struct pos threshold(const struct game *g, enum direction *inward)
{
    EACH_SQUARE (at) {
        if (square_is(g, at, FOOTING_DOOR) || terrain_at(g, at) == TERRAIN_BROKEN_DOOR) {
            *inward = link_by(g, TERRAIN_DOWN_STAIRS)->at.x < at.x ? WEST : EAST;
            return step_toward(at, *inward);
        }
    }
    fail_msg("there is no door");
    return NOWHERE;
}

static bool in_exit_room(const struct game *g, struct pos at)
{
    enum direction inward = DIRECTION_NONE;
    int border = threshold(g, &inward).x;
    return inward == WEST ? at.x >= border : at.x <= border;
}

static void fall_through(struct game *g, struct pos hole)
{
    int place = g->place;
    creature_move(g, g->you, hole);
    bench_play(g, COMMAND_DOWN, (struct replies){0});
    assert_int_not_equal(g->place, place);
}

TEST(sokoban_bypasses_the_arena)
{
    struct game *g = started_in(1, BRANCH_ARENA, 1);
    assert_int_equal(count_levels(g, BRANCH_SOKOBAN), 4);
    assert_stairs(place_in(g, BRANCH_ARENA, 6), place_in(g, BRANCH_SOKOBAN, 5));
    for (int depth = 5; depth > 2; depth--) {
        assert_stairs(place_in(g, BRANCH_SOKOBAN, depth), place_in(g, BRANCH_SOKOBAN, depth - 1));
    }
    assert_stairs(place_in(g, BRANCH_SOKOBAN, 2), place_in(g, BRANCH_ARENA, 1));

    /* Backward, with never a push. */
    depopulate(g);
    take_stairs(g, TERRAIN_DOWN_STAIRS);
    assert_place(g, BRANCH_SOKOBAN, 2);
    while (here(g)->branch == BRANCH_SOKOBAN) {
        enum direction inward = DIRECTION_NONE;
        set_add(here(g)->traits, LEVEL_BARREN);
        walk_to(g, threshold(g, &inward));
        fall_through(g, step_toward(g->you->at, inward));
    }
    assert_place(g, BRANCH_ARENA, 6);
    arena_free(g);
}

static bool is_open_step(const void *context, struct pos from, struct pos to)
{
    (void)to;
    return !square_is(context, from, FOOTING_SOLID) || square_is(context, from, FOOTING_DOOR);
}

static bool goes_round_holes(const void *context, struct pos from, struct pos to)
{
    return is_open_step(context, from, to) && !cell_at(context, from)->trap;
}

/* Even for one who could walk through blocks. */
static bool can_walk_up(const struct game *g)
{
    struct area start = area_rectangle(g->you->at, g->you->at);
    struct distances map;
    distances_measure(&map, &start, MAP_SQUARES, goes_round_holes, g);
    return distances_at(&map, link_by(g, TERRAIN_UP_STAIRS)->at) != UNREACHED;
}

/* What hatches would get in the way. */
static void remove_eggs(struct game *g)
{
    EACH_SQUARE (at) {
        for (struct item *egg; (egg = find_item(&cell_at(g, at)->pile, OBJECT_EGG));) {
            item_destroy(g, egg);
        }
    }
}

/* Returns the shunts that it saw: the times that it left a block on the floor, to turn to another. */
static int play_solution(struct game *g, const struct warehouse *plan)
{
    int shunts = 0;
    struct pos last = NOWHERE;
    for (int i = 0; i < plan->pushes; i++) {
        struct push push = plan->solution[i];
        shunts += boulder_at(g, last) && !same_pos(last, push.block);
        last = step_toward(push.block, push.way);
        walk_to(g, mirrored(last, push.block));
        assert_true(boulder_at(g, push.block) && !can_walk_up(g));
        arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = push.way});
        assert_true(same_pos(g->you->at, push.block));
        nourish(g, 900 - g->hero.nutrition);
    }
    return shunts;
}

TEST(sokoban_puzzles_are_generated_and_solvable)
{
    struct area last_floor = {0};
    struct warehouse *plan = allocate(1, sizeof *plan);
    EACH_OF_A_FEW_SEEDS(seed)
    {
        struct game *g = started_in(seed, BRANCH_ARENA, 6);
        int easier = 3;
        int fewer_blocks = 0;
        take_stairs(g, TERRAIN_UP_STAIRS);
        EACH_STORY(depth)
        {
            assert_place(g, BRANCH_SOKOBAN, depth);
            depopulate(g);
            remove_eggs(g);
            plan_warehouse(g, plan);
            int blocks = count_kind(g, OBJECT_MARBLE_BLOCK);
            assert_true(plan->shunts > easier && blocks > fewer_blocks && plan->dead_ends >= 2 * blocks);
            assert_int_equal(count_traps(g, TRAP_HOLE), blocks);
            assert_int_equal(play_solution(g, plan), plan->shunts);
            assert_int_equal(count_traps(g, TRAP_HOLE), 0);
            walk_to(g, link_by(g, TERRAIN_UP_STAIRS)->at);
            bench_play(g, COMMAND_UP, (struct replies){0});
            easier = plan->shunts;
            fewer_blocks = blocks;
        }
        assert_place(g, BRANCH_ARENA, 1);
        assert_memory_not_equal(&plan->floor, &last_floor, sizeof last_floor);
        last_floor = plan->floor;
        arena_free(g);
    }
    free(plan);
}

TEST(a_chamber_is_posed_with_no_more_shunts_than_it_is_allowed)
{
    static const char *const rows[] = {"#.#.###", "......#", "..#.#.#", ".......", ".####..", "......."};
    struct puzzle puzzle = {.way_in = board_at(1, 0), .mouth = board_at(3, 0)};
    for (int y = 0; y < COUNT_OF(rows); y++) {
        for (int x = 0; rows[y][x]; x++) {
            puzzle.floor |= rows[y][x] == '.' ? board_at(x, y) : 0;
        }
    }
    puzzle_pose(&puzzle, 1, 9);
    assert_true(board_count(puzzle.blocks) == 1 && puzzle.shunts == 0);
    for (int most = 0; most <= 2; most++) {
        puzzle_pose(&puzzle, 3, most);
        assert_true(board_count(puzzle.blocks) == 3 && puzzle.shunts == most);
    }
}

TEST(the_terms_of_each_story_are_above_those_of_the_one_below)
{
    int below = 0;
    for (int story = 1; story <= 4; story++) {
        int fewest = 0;
        int most = 0;
        for (enum chamber chamber = CHAMBER_NONE + 1; chamber < CHAMBER_COUNT; chamber++) {
            fewest += chamber_defs[chamber].story == story ? chamber_defs[chamber].fewest_shunts : 0;
            most += chamber_defs[chamber].story == story ? chamber_defs[chamber].most_shunts : 0;
        }
        assert_true(fewest > below);
        below = most;
    }
}

TEST(sokoban_is_charted_on_arrival)
{
    struct game *g = started_in(1, BRANCH_SOKOBAN, 5);
    EACH_SQUARE (at) {
        const struct cell *cell = cell_at(g, at);
        assert_true(cell->terrain == TERRAIN_ROCK || cell->memory.terrain == cell->terrain);
        assert_int_equal(cell->memory.trap, cell->trap);
        assert_int_equal(cell->memory.item == OBJECT_MARBLE_BLOCK, boulder_at(g, at) != NULL);
    }
    arena_free(g);
}

/* Puts the hero before the extra block, and returns the way to it. */
static enum direction face_last_block(struct game *g)
{
    enum direction inward = DIRECTION_NONE;
    struct pos at = threshold(g, &inward);
    for (int i = 0; i < 3; i++) {
        at = step_toward(at, inward);
    }
    creature_move(g, g->you, at);
    set_add(here(g)->traits, LEVEL_BARREN);
    return direction_turned(inward, 4);
}

static void zap(struct game *g, const char *wand, enum direction way)
{
    bench_play(g, COMMAND_ZAP, (struct replies){.item = arena_give(g, g->you, wand, SLOT_NONE), .direction = way});
}

TEST(sokoban_has_no_penalty_or_special_physics)
{
    struct game *g = started_in(1, BRANCH_SOKOBAN, 5);
    enum direction way = face_last_block(g);
    int luck = g->hero.luck;
    int blocks = count_kind(g, OBJECT_MARBLE_BLOCK);
    zap(g, "wand of striking", way);
    assert_int_equal(count_kind(g, OBJECT_MARBLE_BLOCK), blocks - 1);
    bestow(g, PROP_LEVITATION, true);
    for (int i = 0; i < 3; i++) {
        arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = way});
    }
    assert_true(here(g)->depth == 5 && in_exit_room(g, g->you->at));
    bestow(g, PROP_LEVITATION, false);

    struct pos stairs = link_by(g, TERRAIN_UP_STAIRS)->at;
    creature_move(g, g->you, stairs);
    bestow(g, PROP_JUMPING, true);
    bench_play(g, COMMAND_JUMP, (struct replies){.at = step_toward(stairs, NORTHEAST)});
    assert_int_equal(distance(g->you->at, stairs), 1);
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = SOUTHWEST});
    assert_true(same_pos(g->you->at, stairs));
    bench_play(g, COMMAND_READ, (struct replies){.item = arena_give(g, g->you, "blessed scroll of earth", SLOT_NONE)});
    assert_int_equal(count_kind(g, OBJECT_BOULDER), 8);
    assert_int_equal(g->hero.luck, luck);

    fall_through(g, first_trap(g, TRAP_HOLE));
    assert_place(g, BRANCH_ARENA, 6);
    arena_free(g);
}

TEST(sokoban_walls_stop_digging_not_phasing)
{
    struct game *g = started_in(1, BRANCH_SOKOBAN, 5);
    bestow(g, PROP_PHASING, true);
    EACH_SQUARE (at) {
        if (square_is(g, at, FOOTING_SOLID) && !square_is(g, at, FOOTING_DOOR)) {
            assert_true(!can_dig_through(g, at) && can_stand(g, g->you, at));
        }
    }
    face_last_block(g);
    struct pos wall = step_toward(g->you->at, NORTH);
    zap(g, "wand of digging", NORTH);
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = NORTH});
    assert_true(same_pos(g->you->at, wall) && terrain_at(g, wall) == TERRAIN_WALL);
    arena_free(g);
}

TEST(sokoban_exit_room_is_its_own_region)
{
    enum { TRIES = 60 };
    EACH_OF_A_FEW_SEEDS(seed)
    {
        struct game *g = started_in(seed, BRANCH_SOKOBAN, 4);
        int floor = 0;
        EACH_SQUARE (at) {
            floor += terrain_at(g, at) == TERRAIN_FLOOR && in_exit_room(g, at);
        }
        assert_true(floor >= 70 && in_exit_room(g, link_by(g, TERRAIN_UP_STAIRS)->at));
        for (int inside = 0; inside < 2; inside++) {
            creature_move(g, g->you, link_by(g, inside ? TERRAIN_UP_STAIRS : TERRAIN_DOWN_STAIRS)->at);
            for (int i = 0; i < TRIES; i++) {
                assert_true(teleport(g, g->you));
                assert_int_equal(in_exit_room(g, g->you->at), inside);
            }
        }
        do {
            warp_to(g, place_in(g, BRANCH_SOKOBAN, 4));
            fall_through(g, first_trap(g, TRAP_HOLE));
        } while (here(g)->branch != BRANCH_SOKOBAN);
        assert_true(in_exit_room(g, g->you->at));

        bench_clear(g);
        creature_move(g, g->you, link_by(g, TERRAIN_DOWN_STAIRS)->at);
        int mustered = 0;
        for (int born = 0, turns = 0; born < TRIES; turns++) {
            assert_true(turns < 500 * TRIES);
            spawn_turn(g);
            if (newcomer(g)) {
                born++;
                mustered += in_exit_room(g, g->level->creatures.at[1]->at);
                bench_clear(g);
            }
        }
        assert_true(mustered > TRIES * 3 / 4);
        arena_free(g);
    }
}

TEST(minigame_levelports_go_downward)
{
    struct game *g = started_in(1, BRANCH_ARENA, 6);
    EACH (place, place, &g->places) {
        if (place->branch != BRANCH_ARENA && place->branch != BRANCH_SOKOBAN) {
            continue;
        }
        warp_to(g, place);
        for (int i = 0; i < 30; i++) {
            assert_true(level_teleport(g, g->you));
            assert_in_range(place_numbered(g, g->you->destination)->depth, place->depth + 1, place->depth + 3);
            g->you->destination = 0;
        }
    }
    arena_free(g);
}

TEST(sokoban_ends_with_block_hole_and_potions)
{
    EACH_OF_A_FEW_SEEDS(seed)
    {
        EACH_STORY(depth)
        {
            struct game *g = started_in(seed, BRANCH_SOKOBAN, depth);
            enum direction way = face_last_block(g);
            struct pos block = step_toward(g->you->at, way);
            struct pos hole = step_toward(block, way);
            struct pos store = step_toward(hole, way);
            assert_true(boulder_at(g, block) && cell_at(g, hole)->trap == TRAP_HOLE);
            int potions = 0;
            EACH (item, item, &cell_at(g, store)->pile) {
                potions += object_of(item)->class == CLASS_POTION ? item->count : 0;
            }
            assert_true(potions == 3 && count_class(g, CLASS_POTION) == 3);
            zap(g, "wand of striking", way);
            assert_true(!boulder_at(g, block) && count_class(g, CLASS_POTION) < 3);
            arena_free(g);
        }
    }
}

TEST(gain_level_cannot_enter_sokoban)
{
    for (int from_above = 0; from_above < 2; from_above++) {
        struct game *g = started_in(1, BRANCH_ARENA, from_above ? 1 : 6);
        enum terrain in = from_above ? TERRAIN_DOWN_STAIRS : TERRAIN_UP_STAIRS;
        bench_clear(g);
        struct item *bag = arena_give(g, g->you, "sack", SLOT_NONE);
        struct item *inner = item_put_inside(g, item_new(g, OBJECT_OILSKIN_SACK), bag);
        item_put_inside(g, item_new(g, OBJECT_POTION_OF_GAIN_LEVEL), inner);
        item_put_inside(g, item_new(g, OBJECT_POTION_OF_HEALING), inner);
        item_put_in_pack(g, item_new(g, OBJECT_POTION_OF_GAIN_LEVEL), g->you);
        assert_false(object_known(g, OBJECT_POTION_OF_GAIN_LEVEL));
        take_stairs(g, in);
        assert_true(here(g)->branch == BRANCH_SOKOBAN && object_known(g, OBJECT_POTION_OF_GAIN_LEVEL));
        assert_true(was_said(g, "The potion of gain level refuses to come"));
        assert_true(g->you->pack.count == 1 && inner->contents.count == 1);

        /* One that was found inside may go anywhere. */
        arena_give(g, g->you, "potion of gain level", SLOT_NONE);
        take_stairs(g, in);
        take_stairs(g, from_above ? TERRAIN_UP_STAIRS : TERRAIN_DOWN_STAIRS);
        take_stairs(g, from_above ? TERRAIN_UP_STAIRS : TERRAIN_DOWN_STAIRS);
        assert_int_equal(count_items(&g->you->pack, OBJECT_POTION_OF_GAIN_LEVEL), 1);
        assert_int_equal(count_items(&cell_at(g, g->you->at)->pile, OBJECT_POTION_OF_GAIN_LEVEL), 2);
        arena_free(g);
    }
}

/* The hero is on the stairs up. */
static struct creature *pet_at_heel(struct game *g)
{
    creature_move(g, g->you, link_by(g, TERRAIN_UP_STAIRS)->at);
    struct creature *pet = arena_monster(g, "little dog", step_toward(g->you->at, WEST));
    make_tame(g, pet);
    return pet;
}

static bool climbs_with_pet(struct game *g)
{
    bench_do(g, command_up, (struct replies){0});
    change_level(g);
    world_sweep(g);
    return newcomer(g) != NULL;
}

TEST(pets_wait_outside_sokoban)
{
    struct game *g = started_in(1, BRANCH_ARENA, 6);
    int tameness = pet_at_heel(g)->tameness;
    assert_false(climbs_with_pet(g));
    assert_true(was_said(g, "sits down to wait"));
    g->turn += 3000;
    pet_at_heel(g);
    assert_false(climbs_with_pet(g));
    g->turn += 3000;
    for (int depth = 5; depth <= 6; depth++) {
        warp_to(g, place_in(g, depth == 5 ? BRANCH_SOKOBAN : BRANCH_ARENA, depth));
        assert_true(newcomer(g)->tameness == tameness && !pet_is_hungry(g, newcomer(g)));
        if (depth == 5) {
            depopulate(g);
        }
    }

    /* Time spent elsewhere still counts. */
    creature_move(g, newcomer(g), link_by(g, TERRAIN_UP_STAIRS)->at);
    creature_move(g, g->you, link_by(g, TERRAIN_DOWN_STAIRS)->at);
    warp_to(g, place_in(g, BRANCH_DUNGEONS, 1));
    g->turn += 300;
    warp_to(g, place_in(g, BRANCH_ARENA, 6));
    assert_int_equal(newcomer(g)->tameness, tameness - 2);
    arena_free(g);

    static const struct {
        const char *tool;
        int turns_ago;
        bool follows;
    } calls[] = {{"tin whistle", 3, true}, {"magic whistle", 3, true}, {"tin whistle", 50, false}, {"leash", 50, true}};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        g = started_in(1, BRANCH_ARENA, 6);
        arena_give(g, pet_at_heel(g), "potion of gain level", SLOT_NONE);
        APPLY(g, arena_give(g, g->you, calls[i].tool, SLOT_NONE), .direction = WEST);
        g->turn += calls[i].turns_ago;
        assert_int_equal(climbs_with_pet(g), calls[i].follows);
        assert_true(!calls[i].follows || newcomer(g)->pack.count == 0);
        arena_free(g);
    }
}

TEST(sokoban_holds_rings_and_some_food)
{
    EACH_OF_A_FEW_SEEDS(seed)
    {
        EACH_STORY(depth)
        {
            struct game *g = built_in(seed, BRANCH_SOKOBAN, depth);
            assert_true(count_class(g, CLASS_RING) == 1 && count_class(g, CLASS_WAND) == 0);
            assert_in_range(count_class(g, CLASS_FOOD), 2, 4);
            assert_int_equal(count_kind(g, OBJECT_SCROLL_OF_EARTH), depth == 5 ? 2 : 0);
            struct distances map;
            measure_from_stairs(g, &map);
            EACH_SQUARE (at) {
                int holes_before = 0;
                if (find_item(&cell_at(g, at)->pile, OBJECT_SCROLL_OF_EARTH)) {
                    EACH_SQUARE (hole) {
                        holes_before += cell_at(g, hole)->trap && distances_at(&map, hole) < distances_at(&map, at);
                    }
                    assert_in_range(2 * holes_before, count_traps(g, TRAP_HOLE) - 1, count_traps(g, TRAP_HOLE) + 1);
                }
            }
            world_free(g);
        }
    }
}
