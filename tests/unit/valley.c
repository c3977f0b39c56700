/* The Gateway as a whole, and the Valley of the Dead. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "rules/body/experience.h"
#include "rules/body/harm.h"
#include "rules/magic/teleport.h"
#include "rules/terrain/trap.h"
#include "tests/unit/shrine.h"
#include "tests/unit/wayfarer.h"
#include "world/position.h"

TEST(gateway_silences_prayer_only)
{
    for (enum special special = SPECIAL_VALLEY; special <= SPECIAL_RIVER; special++) {
        struct game *g = wayfarer_new(1);
        warp_to(g, special_place(g, special));
        depopulate(g);
        assert_false(level_is(g, LEVEL_HELLISH) || level_is(g, LEVEL_NO_ELBERETH) || level_is(g, LEVEL_NO_MAP));
        assert_true(magic_works(g) && time_passes_here(g));
        if (special == SPECIAL_VALLEY) {
            assert_true(trap_can_work(g, TRAP_HOLE) && teleport(g, g->you));
        }
        bestow(g, PROP_TURNING, true);
        bench_play(g, COMMAND_TURN, (struct replies){0});
        assert_true(was_said(g, "cannot help you"));
        text_truncate(&arena_puppet(g)->told, 0);
        pray(g);
        assert_true(was_said(g, "cannot help you") && !was_said(g, "shimmering"));
        arena_free(g);
    }
}

static void assert_landed_by(const struct game *g, enum special special, enum terrain entrance)
{
    assert_int_equal(special_of(here(g)), special);
    assert_in_range(distance(g->you->at, link_by(g, entrance)->at), 1, 3);
}

TEST(gateway_blocks_long_teleports)
{
    for (int seed = 0; seed < test_effort(2, 50); seed++) {
        struct game *g = wayfarer_new(seed);
        const struct place *hell = top_of(g, BRANCH_GEHENNOM);
        teleport_toward(g, hell->depth + 3);
        assert_landed_by(g, SPECIAL_VALLEY, TERRAIN_UP_LADDER);
        depopulate(g);
        const struct place *valley = here(g);
        assert_ptr_equal(teleport_toward(g, valley->depth + 1), valley);
        assert_ptr_equal(teleport_toward(g, 1), valley);
        assert_ptr_equal(open_portal_to(g, BRANCH_DUNGEONS), valley);

        for (int depth = 1; depth >= -1; depth -= 2) {
            warp_to(g, hell);
            teleport_toward(g, depth);
            assert_landed_by(g, SPECIAL_RIVER, TERRAIN_DOWN_STAIRS);
        }
        assert_int_equal(special_of(teleport_toward(g, hell->depth)), SPECIAL_RIVER);

        warp_to(g, hell);
        depopulate(g);
        assert_ptr_equal(open_portal_to(g, BRANCH_DUNGEONS), hell);
        open_portal_to(g, BRANCH_GATEWAY);
        assert_landed_by(g, SPECIAL_RIVER, TERRAIN_DOWN_STAIRS);
        warp_to(g, top_of(g, BRANCH_DUNGEONS));
        assert_int_equal(open_portal_to(g, BRANCH_GEHENNOM)->depth, 1);
        open_portal_to(g, BRANCH_GATEWAY);
        assert_landed_by(g, SPECIAL_VALLEY, TERRAIN_UP_LADDER);
        arena_free(g);
    }
}

TEST(the_far_half_of_madness_is_no_way_to_the_near_bank)
{
    for (int seed = 0; seed < test_effort(5, 50); seed++) {
        struct game *g = wayfarer_new(seed);
        warp_to(g, special_place(g, SPECIAL_RIVER));
        for (int rung = 9; rung >= 6; rung--) {
            warp_to(g, rung_in(g, BRANCH_MADNESS, rung));
            EACH (link, link, &here(g)->links) {
                link->latent &= rung == 6;
                link->at = link->latent || on_map(link->at) ? link->at : step_toward(g->you->at, NORTH);
                if (!link->latent) {
                    set_terrain(g, link->at, link->by);
                }
            }
        }
        open_portal_to(g, BRANCH_GATEWAY);
        assert_landed_by(g, SPECIAL_RIVER, TERRAIN_DOWN_STAIRS);
        arena_free(g);
    }
}

static bool is_open(const struct game *g, struct pos at)
{
    return !square_is(g, at, FOOTING_SOLID);
}

/* The stretches of open ground in a column. */
static int count_roads(const struct game *g, int x)
{
    int roads = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        bool begins = is_open(g, pos_at(x, y)) && !is_open(g, pos_at(x, y - 1));
        roads += begins;
        assert_true(!begins || is_open(g, pos_at(x, y + 1)) || room_at(g, pos_at(x, y)));
    }
    return roads;
}

static bool is_untrapped_step(const void *context, struct pos from, struct pos to)
{
    (void)to;
    return !cell_at(context, from)->trap && (is_open(context, from) || square_is(context, from, FOOTING_DOOR));
}

static void assert_temple_is_at_the_far_end(const struct game *g)
{
    struct pos altar = first_of(g, TERRAIN_ALTAR);
    assert_true(room_at(g, altar)->kind == ROOM_TEMPLE && cell_at(g, altar)->alignment == ALIGNMENT_NONE);
    assert_int_equal(count_species(g, SPECIES_ALIGNED_PRIEST), 1);
    assert_true(distance(altar, link_by(g, TERRAIN_UP_LADDER)->at) > 60);
    assert_in_range(distance(altar, link_by(g, TERRAIN_DOWN_STAIRS)->at), 3, 8);
}

TEST(valley_is_generated_with_several_routes)
{
    struct spread routes = {0};
    int blocked = 0;
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "valley");
        int fewest = MAP_HEIGHT;
        int graveyards = 0;
        for (int x = 20; x <= 60; x++) {
            fewest = min(fewest, count_roads(g, x));
        }
        spread_add(&routes, fewest);
        EACH (room, room, &g->level->rooms) {
            graveyards += room->kind == ROOM_GRAVEYARD;
        }
        assert_in_range(graveyards, 6, 9);
        assert_temple_is_at_the_far_end(g);
        struct distances map;
        measure_from_stairs(g, &map);
        EACH_SQUARE (at) {
            enum trap trap = cell_at(g, at)->trap;
            assert_true(!is_open(g, at) || distances_at(&map, at) != UNREACHED);
            assert_true(!trap || (trap_defs[trap].depth == 1 && !trap_defs[trap].bottomless));
        }
        struct pos ladder = link_by(g, TERRAIN_UP_LADDER)->at;
        struct area start = area_rectangle(ladder, ladder);
        distances_measure(&map, &start, MAP_SQUARES, is_untrapped_step, g);
        blocked += distances_at(&map, first_of(g, TERRAIN_ALTAR)) == UNREACHED;
        world_free(g);
    }
    assert_spread(routes, 2, 3);
    assert_true(blocked * 4 >= test_effort(12, 1000) * 3);
}

TEST(valley_yields_two_experience_levels)
{
    for (int seed = 0; seed < test_effort(2, 100); seed++) {
        struct game *g = wayfarer_new(seed);
        while (g->you->level < 12) {
            gain_level(g, g->you);
        }
        g->hero.experience = experience_for(12);
        warp_to(g, special_place(g, SPECIAL_VALLEY));
        struct area meals = {0};
        EACH (creature, monster, creatures_now(g)) {
            if (!monster->peaceful && !is_hero(g, monster)) {
                area_add(&meals, monster->prime && monster->species == SPECIES_WRAITH ? monster->at : NOWHERE);
                slay(g, monster, (struct cause){.by = g->you});
            }
        }
        assert_int_equal(area_count(&meals), 2);
        EACH_SQUARE_IN (at, &meals) {
            struct item *corpse = top_item_at(g, at);
            assert_true(corpse->kind == OBJECT_CORPSE && corpse->species == SPECIES_WRAITH);
            gain_level(g, g->you);
        }
        assert_in_range(g->you->level, 14, 15);
        arena_free(g);
    }
}

TEST(valley_corpses_omit_priests_monks_anachrononauts)
{
    int buried[ROLE_COUNT] = {0};
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "valley");
        int placed = 0;
        EACH_SQUARE (at) {
            EACH (item, item, &cell_at(g, at)->pile) {
                enum role role = item->kind == OBJECT_CORPSE ? species_defs[item->species].role : ROLE_NONE;
                bool in_graveyard = room_at(g, at) != NULL;
                buried[role] += in_graveyard;
                placed += role && !in_graveyard;
                assert_true(in_graveyard || (role != ROLE_PRIEST && role != ROLE_MONK && role != ROLE_ANACHRONONAUT));
            }
        }
        assert_true(placed > 10);
        world_free(g);
    }
    assert_true(buried[ROLE_PRIEST] > 0 && buried[ROLE_MONK] > 0 && buried[ROLE_ANACHRONONAUT] > 0);
}
