/* The levels of the Maze above the Castle. */
#include "base/area.h"
#include "content/files.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/spawn/makemon.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "world/position.h"
#include "world/residence.h"

#include <string.h>

/* Builds the next, or with NULL the first. NULL when the Castle is reached. */
static const struct place *next_filler(struct game *g, const struct place *last)
{
    if (last) {
        level_close(g);
    }
    const struct place *next = last ? place_below(g, last) : top_of(g, BRANCH_MAZE);
    if (next->special) {
        return NULL;
    }
    dungeon_build(g, next->number);
    world_sweep(g);
    return next;
}
#define EACH_FILLER(place, g) \
    for (const struct place *place = next_filler(g, NULL); place; place = next_filler(g, place))

static int ways_out(const struct game *g, struct pos at)
{
    int ways = 0;
    EACH_SIDE (way) {
        ways += !square_is(g, step_toward(at, way), FOOTING_SOLID);
    }
    return ways;
}

TEST(maze_has_three_to_five_fillers)
{
    struct spread fillers = {0};
    for (int seed = 0; seed < test_effort(20, 1000); seed++) {
        struct game *g = planned(seed);
        int count = 0;
        EACH_FILLER(place, g)
        {
            count++;
            assert_int_equal(count_terrain(g, TERRAIN_SECRET_DOOR) + count_terrain(g, TERRAIN_SECRET_CORRIDOR), 0);
            assert_true(count_terrain(g, TERRAIN_WALL) > MAP_SQUARES / 3);
        }
        const struct place *castle = special_place(g, SPECIAL_CASTLE);
        assert_true(castle->branch == BRANCH_MAZE && rung_of(g, castle) == count + 1);
        assert_int_equal(count_levels(g, BRANCH_MAZE), count + 1);
        spread_add(&fillers, count);
        world_free(g);
    }
    assert_spread(fillers, 3, 5);
}

TEST(maze_ladder_room_warns_of_medusa)
{
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        next_filler(g, NULL);
        struct pos ladder = link_by(g, TERRAIN_UP_LADDER)->at;
        bool quarters[2][2] = {0};
        EACH_SQUARE_OF (at, *room_at(g, ladder)) {
            const struct item *statue = find_item(&cell_at(g, at)->pile, OBJECT_STATUE);
            if (statue) {
                assert_true(species_is(statue->species, TRAIT_ADVENTURER) && statue->contents.count == 0);
                quarters[at.x < ladder.x][at.y < ladder.y] = true;
            }
        }
        assert_true(quarters[0][0] && quarters[0][1] && quarters[1][0] && quarters[1][1]);
        world_free(g);
    }
}

/* Of so many random monsters on the level that is open. */
static int count_drawn(struct game *g, int draws, bool (*counts)(enum species species))
{
    int count = 0;
    for (int i = 0; i < draws; i++) {
        count += counts(random_species(g, 0));
    }
    return count;
}

static bool is_minotaur(enum species species)
{
    return species == SPECIES_MINOTAUR;
}

static void assert_minotaurs_keep_to_the_maze(void)
{
    struct game *g = planned(1);
    next_filler(g, NULL);
    assert_in_range(count_drawn(g, 3000, is_minotaur), 1, 40);
    world_free(g);
    for (enum fauna fauna = FAUNA_NONE + 1; fauna < FAUNA_COUNT; fauna++) {
        for (int i = 0; i < fauna_defs[fauna].denizen_count; i++) {
            assert_true(fauna == branch_defs[BRANCH_MAZE].fauna || !is_minotaur(fauna_defs[fauna].denizens[i].monster));
        }
    }
    assert_true(species_is(SPECIES_MINOTAUR, TRAIT_SPECIAL_ONLY));
    for (const struct content_file *file = content_files; file->name; file++) {
        if (ends_with(file->name, ".des") && strstr(file->contents, "\"minotaur\"")) {
            assert_string_equal(file->name, branch_defs[BRANCH_MAZE].file);
        }
    }
}

TEST(maze_holds_four_minotaurs)
{
    int games = 0;
    int extras = 0;
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        int minotaurs = 0;
        int haunts = 0;
        EACH_FILLER(place, g)
        {
            minotaurs += count_species(g, SPECIES_MINOTAUR);
            haunts += count_species(g, SPECIES_MINOTAUR) > 0;
        }
        assert_true(minotaurs >= 4 && haunts >= min(4, count_levels(g, BRANCH_MAZE) - 1));
        extras += minotaurs - 4;
        games++;
        world_free(g);
    }
    assert_true(extras < games * 2 / 3);
    assert_minotaurs_keep_to_the_maze();
}

static bool cheats_at_mazes(enum species species)
{
    return species_is(species, TRAIT_TUNNEL) || set_has(species_defs[species].has, PROP_PHASING);
}

TEST(maze_favors_diggers_and_phasers)
{
    enum { DRAWS = 600 };
    struct game *g = planned(1);
    next_filler(g, NULL);
    int native = count_drawn(g, DRAWS, cheats_at_mazes);
    here(g)->fauna = FAUNA_NONE;
    assert_true(native > DRAWS / 3 && native > 3 * count_drawn(g, DRAWS, cheats_at_mazes));
    world_free(g);
}

static bool keeps_to_floor(const void *context, struct pos from, struct pos to)
{
    (void)to;
    return !square_is(context, from, FOOTING_SOLID);
}

static bool keeps_off_traps(const void *context, struct pos from, struct pos to)
{
    return keeps_to_floor(context, from, to) && !cell_at(context, from)->trap;
}

static int length_of_way(const struct game *g, step_rule *rule)
{
    struct distances map;
    struct area start = {0};
    area_add(&start, link_by(g, TERRAIN_DOWN_STAIRS)->at);
    distances_measure(&map, &start, MAP_SQUARES, rule, g);
    return distances_at(&map, link_by(g, rung_of(g, here(g)) == 1 ? TERRAIN_UP_LADDER : TERRAIN_UP_STAIRS)->at);
}

TEST(maze_traps_avoid_the_direct_path)
{
    int squares[2] = {0};
    int stocked[2] = {0};
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        EACH_FILLER(place, g)
        {
            assert_true(MAP_SQUARES - count_traps(g, TRAP_NONE) >= 4);
            assert_int_equal(length_of_way(g, keeps_off_traps), length_of_way(g, keeps_to_floor));
            EACH_SQUARE (at) {
                bool dead_end = ways_out(g, at) == 1;
                squares[dead_end] += terrain_at(g, at) == TERRAIN_FLOOR;
                stocked[dead_end] += !room_at(g, at) && top_item_at(g, at);
            }
        }
        world_free(g);
    }
    assert_true(stocked[true] > 2 * stocked[false] && squares[true] * 5 < squares[false]);
}

/* The hero walks onto it from one side, and can then still reach all the floor that there is. */
static void spring_wall_trap(struct game *g, struct pos at, enum direction way)
{
    struct pos behind = step_toward(at, direction_turned(way, 4));
    struct distances map;
    assert_true(ways_out(g, behind) == 2 && ways_out(g, at) == 2 && ways_out(g, step_toward(at, way)) == 2);
    creature_move(g, g->you, behind);
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = way});
    assert_true(same_pos(g->you->at, at) && !cell_at(g, at)->trap);
    assert_true(terrain_at(g, behind) == TERRAIN_WALL || was_said(g, "jams"));
    measure_from_stairs(g, &map);
    EACH_SQUARE (square) {
        assert_true(square_is(g, square, FOOTING_SOLID) || distances_at(&map, square) != UNREACHED);
    }
}

TEST(wall_trap_closes_behind_the_hero)
{
    int traps = 0;
    int walls = 0;
    int kinds = 0;
    EACH_SEED (seed) {
        struct game *g = arena_new(seed, NULL, NULL);
        warp_to(g, top_of(g, BRANCH_MAZE));
        depopulate(g);
        walls -= count_terrain(g, TERRAIN_WALL);
        EACH_SQUARE (at) {
            if (cell_at(g, at)->trap == TRAP_WALL_TRAP) {
                enum direction way = square_is(g, step_toward(at, EAST), FOOTING_SOLID) ? SOUTH : EAST;
                spring_wall_trap(g, at, direction_turned(way, 4 * (traps++ % 2)));
            }
        }
        walls += count_terrain(g, TERRAIN_WALL);
        arena_free(g);
    }
    assert_true(traps > 5 && walls > traps / 2);
    for (enum trap trap = TRAP_NONE + 1; trap < TRAP_COUNT; trap++) {
        kinds += trap_defs[trap].only_in == LEVEL_DEVIOUS && trap_defs[trap].depth > 0;
    }
    assert_true(kinds == 2 && set_has(branch_defs[BRANCH_MAZE].traits, LEVEL_DEVIOUS));
}
