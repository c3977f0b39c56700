/* Medusa's Island, as it is built and as it is played. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/terrain/trap.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

#include <string.h>

static struct area her_room(const struct game *g)
{
    return joined_to(g, link_by(g, TERRAIN_DOWN_LADDER)->at);
}

static struct area doors_into(const struct game *g, const struct area *room)
{
    struct area doors = area_grown(room, DIRECTION_NONE);
    EACH_SQUARE_IN (at, &doors) {
        area_remove(&doors, is_entrance(g, at) ? NOWHERE : at);
    }
    return doors;
}

static struct area room_before_hers(const struct game *g)
{
    struct area room = her_room(g);
    struct area doors = doors_into(g, &room);
    struct pos door = area_nth(&doors, 0);
    struct pos east = step_toward(door, EAST);
    return joined_to(g, area_has(&room, east) ? step_toward(door, WEST) : east);
}

static const struct item *statue_at(const struct game *g, struct pos at)
{
    return find_item(&cell_at(g, at)->pile, OBJECT_STATUE);
}

static const struct item *perseus_in(const struct game *g, struct area room)
{
    EACH_SQUARE_IN (at, &room) {
        if (statue_at(g, at) && statue_at(g, at)->name && strcmp(statue_at(g, at)->name, "Perseus") == 0) {
            return statue_at(g, at);
        }
    }
    return NULL;
}

/* With nobody else on the level. */
static struct game *hero_on_the_island(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    warp_to(g, special_place(g, SPECIAL_MEDUSA));
    depopulate(g);
    return g;
}

TEST(dungeons_end_at_medusa)
{
    struct spread depths = {0};
    for (int seed = 0; seed < test_effort(100, 1000); seed++) {
        struct game *g = planned(seed);
        const struct place *island = special_place(g, SPECIAL_MEDUSA);
        assert_true(island->branch == BRANCH_DUNGEONS && !place_in(g, BRANCH_DUNGEONS, island->depth + 1));
        spread_add(&depths, rung_of(g, island));
        world_free(g);
    }
    assert_spread(depths, 21, 24);
}

TEST(medusas_island_is_generated_afresh)
{
    struct area last = {0};
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "medusa");
        struct area land = {0};
        int islands = 0;
        int walls_elsewhere = 0;
        struct pos ladder = link_by(g, TERRAIN_DOWN_LADDER)->at;
        EACH_SQUARE (at) {
            if (terrain_at(g, at) == TERRAIN_FLOOR && !area_has(&land, at)) {
                struct area island = joined_to(g, at);
                land = area_union(land, &island);
                islands += area_count(&island) > 10;
            }
            walls_elsewhere += terrain_at(g, at) == TERRAIN_WALL && distance(at, ladder) > 15;
            assert_false(trap_defs[cell_at(g, at)->trap].bottomless);
        }
        /* Her house accounts for two. */
        assert_true(count_terrain(g, TERRAIN_WATER) > MAP_SQUARES / 2 && islands >= 4 + 2 && walls_elsewhere > 0);
        assert_int_equal(count_species(g, SPECIES_TITAN), 0);
        assert_memory_not_equal(&land, &last, sizeof land);
        last = land;
        for (int i = 0; i < 100; i++) {
            assert_false(trap_defs[random_trap(g)].bottomless);
        }
        world_free(g);
    }
}

TEST(medusa_is_reachable_by_short_jumps)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "medusa");
        struct distances map;
        measure_from_stairs(g, &map);
        assert_int_equal(distances_at(&map, link_by(g, TERRAIN_DOWN_LADDER)->at), UNREACHED);
        measure_with_jumps(g, &map);
        assert_int_not_equal(distances_at(&map, link_by(g, TERRAIN_DOWN_LADDER)->at), UNREACHED);
        world_free(g);
    }
}

TEST(medusas_entrance_has_monster_detection)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "medusa");
        struct area first = joined_to(g, link_by(g, TERRAIN_UP_STAIRS)->at);
        struct area gallery = room_before_hers(g);
        int potions = 0;
        int statues = 0;
        EACH_SQUARE (at) {
            const struct item *potion = find_item(&cell_at(g, at)->pile, OBJECT_POTION_OF_MONSTER_DETECTION);
            potions += area_has(&first, at) && potion && potion->blessing > 0;
            statues += area_has(&gallery, at) && statue_at(g, at);
        }
        assert_true(potions == 1 && statues >= 6 && area_count(&gallery) < 80);
        world_free(g);
    }
}

TEST(perseus_holds_a_sack_and_a_prize)
{
    int games = test_effort(40, 1000);
    int shields = 0;
    for (int seed = 0; seed < games; seed++) {
        struct game *g = built_special(seed, "medusa");
        const struct item_list *held = &perseus_in(g, her_room(g))->contents;
        const struct item *boots = find_item(held, OBJECT_LEVITATION_BOOTS);
        assert_true(held->count == 2 && find_item(held, OBJECT_SACK));
        assert_true(boots ? boots->blessing < 0 : find_item(held, OBJECT_SHIELD_OF_REFLECTION) != NULL);
        shields += !boots;
        world_free(g);
    }
    assert_odds(shields, games, 0.5);
}

static void assert_boards_hiss(void)
{
    struct game *g = hero_on_the_island(1);
    set_trap(g, g->you->at, TRAP_SQUEAKY_BOARD);
    trigger_trap(g, g->you);
    assert_true(was_said(g, "A board beneath you hisses loudly.") && !was_said(g, "squeaks"));
    arena_free(g);
}

TEST(medusa_has_snakes_and_hissing_boards)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "medusa");
        struct area room = her_room(g);
        struct area doors = doors_into(g, &room);
        int snakes = 0;
        int gorgons = 0;
        EACH_SQUARE_IN (at, &room) {
            const struct creature *monster = creature_at(g, at);
            gorgons += monster && monster->species == SPECIES_MEDUSA;
            snakes += monster && form_of(monster)->symbol.symbol == 'S' && form_of(monster)->level <= 4;
        }
        assert_true(gorgons == 1 && snakes >= 4 && area_count(&doors) == 2);
        EACH_SQUARE_IN (door, &doors) {
            struct pos inside = step_toward(door, area_has(&room, step_toward(door, EAST)) ? EAST : WEST);
            assert_int_equal(terrain_at(g, door), TERRAIN_CLOSED_DOOR);
            assert_int_equal(cell_at(g, inside)->trap, TRAP_SQUEAKY_BOARD);
        }
        world_free(g);
    }
    assert_boards_hiss();
}

TEST(medusas_island_holds_named_statues)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "medusa");
        struct area gallery = room_before_hers(g);
        int statues = 0;
        EACH_SQUARE_IN (at, &gallery) {
            const struct item *statue = statue_at(g, at);
            if (statue) {
                assert_true(species_is(statue->species, TRAIT_ADVENTURER) && statue->name && *statue->name);
                assert_int_equal(statue->contents.count, 0);
                statues++;
            }
        }
        assert_in_range(statues, 6, 8);
        assert_int_equal(perseus_in(g, her_room(g))->species, SPECIES_KNIGHT);
        world_free(g);
    }
}

TEST(medusas_ladder_leads_to_the_maze)
{
    for (int seed = 0; seed < test_effort(3, 100); seed++) {
        struct game *g = hero_on_the_island(seed);
        struct pos ladder = link_by(g, TERRAIN_DOWN_LADDER)->at;
        creature_move(g, g->you, ladder);
        bench_play(g, COMMAND_DOWN, (struct replies){0});
        assert_ptr_equal(here(g), top_of(g, BRANCH_MAZE));
        assert_int_equal(terrain_at(g, g->you->at), TERRAIN_UP_LADDER);
        bench_play(g, COMMAND_UP, (struct replies){0});
        assert_true(special_of(here(g)) == SPECIAL_MEDUSA && same_pos(g->you->at, ladder));

        creature_move(g, g->you, step_toward(ladder, NORTH));
        struct item *wand = arena_give(g, g->you, "uncursed wand of digging", SLOT_NONE);
        bench_play(g, COMMAND_ZAP, (struct replies){.item = wand, .direction = DIRECTION_DOWN});
        assert_ptr_equal(here(g), top_of(g, BRANCH_MAZE));
        arena_free(g);
    }
}

TEST(whoever_falls_to_medusas_island_lands_by_the_stairs)
{
    for (int seed = 0; seed < test_effort(3, 100); seed++) {
        struct game *g = hero_on_the_island(seed);
        struct area first = joined_to(g, link_by(g, TERRAIN_UP_STAIRS)->at);
        assert_true(area_has(&first, g->you->at));
        arena_free(g);
    }
}

TEST(no_shop_is_made_as_deep_as_medusa)
{
    for (int seed = 0; seed < test_effort(60, 1000); seed++) {
        struct game *g = planned(seed);
        struct place *place = place_in(g, BRANCH_DUNGEONS, 3);
        replace_string(&special_place(g, SPECIAL_MEDUSA)->special, NULL);
        replace_string(&place_in(g, BRANCH_DUNGEONS, 2)->special, "medusa");
        dungeon_build(g, place->number);
        assert_int_equal(count_species(g, SPECIES_SHOPKEEPER), 0);
        world_free(g);
    }
}
