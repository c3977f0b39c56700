/* The rarer statements of the classic .des language, and what they do in play. */
#include "dungeon/des/des.h"
#include "dungeon/dungeon.h"
#include "rules/body/status.h"
#include "rules/magic/teleport.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/endings.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "view.h"
#include "world/path.h"
#include "world/position.h"

#include <stdio.h>

/* Its top left corner comes to (3,3), so that the wall between the cells is at x = 8. */
#define CELLS \
    "MAZE: \"cells\", ' '\nGEOMETRY: left, top\nMAP\n" \
    "-----------\n|....|....|\n|....+....|\n-----------\nENDMAP\nDOOR: locked, (5,2)\n"

enum { PARTY_WALL = 8 };

TEST(des_non_passwall_stops_phasing_but_not_at_doors)
{
    struct game *g = built_from(1, CELLS "NON_PASSWALL: (5,0,10,3)\n");
    struct creature *xorn = creature_new(g, SPECIES_XORN);
    assert_true(can_stand(g, xorn, pos_at(PARTY_WALL - 1, 3)));
    assert_false(can_stand(g, xorn, pos_at(PARTY_WALL, 4)));
    assert_true(can_stand(g, xorn, pos_at(PARTY_WALL, 5)) && can_stand(g, xorn, pos_at(PARTY_WALL + 1, 4)));
    world_free(g);
}

TEST(des_portal_leads_to_a_special_or_a_numbered_level)
{
    struct game *g = built_from(1, CELLS "PORTAL: (1,1,2,1), (1,1,1,1), \"oracle\"\n"
                                         "PORTAL: levregion(9,4,9,4), (0,0,0,0), \"12\"\n"
                                         "PORTAL: (9,2,9,2), (0,0,0,0), \"narnia\"\nTRAP: \"pit\", (2,1)\n");
    assert_int_equal(link_at(g, pos_at(5, 4))->to, special_place(g, SPECIAL_ORACLE)->number);
    assert_int_equal(cell_at(g, pos_at(5, 4))->trap, TRAP_MAGIC_PORTAL);
    assert_int_equal(link_at(g, pos_at(9, 4))->to, place_in(g, BRANCH_DUNGEONS, 12)->number);
    assert_int_equal(cell_at(g, pos_at(12, 5))->trap, TRAP_NONE);
    world_free(g);
}

TEST(des_teleport_region_takes_arrivals_and_holds_teleports)
{
    struct game *g = started_on(1, CELLS "$east = (6,1,9,2)\nTELEPORT_REGION: (1,1,9,2), $east, down\n"
                                         "TELEPORT_REGION: $east, (0,0,0,0), up\n");
    int depth = here(g)->depth;
    for (int trip = 0; trip < 12; trip++) {
        bool from_above = trip % 2;
        warp_to(g, place_in(g, BRANCH_DUNGEONS, from_above ? depth - 1 : depth + 1));
        warp_to(g, place_in(g, BRANCH_DUNGEONS, depth));
        for (int jump = 0; jump < 5; jump++) {
            assert_int_equal(g->you->at.x < PARTY_WALL, from_above);
            teleport(g, g->you);
        }
    }
    arena_free(g);
}

static struct text sample(const char *path)
{
    struct text source = {0};
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    for (int byte; (byte = getc(file)) != EOF;) {
        text_add_char(&source, (char)byte);
    }
    fclose(file);
    return source;
}

static int count_rooms(const struct game *g, enum room_kind kind, bool kept)
{
    int count = 0;
    EACH (room, room, &g->level->rooms) {
        count += room->kind == kind && (keeper_of(g, room) != NULL) == kept;
    }
    return count;
}

TEST(des_rooms_take_their_chance_and_their_corridors)
{
    enum { GAMES = 60 };
    struct text source = sample("tests/levels/rooms.des");
    int shops = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        struct game *g = built_from(seed, source.bytes);
        struct distances map;
        measure_from_stairs(g, &map);
        EACH (room, room, &g->level->rooms) {
            assert_int_not_equal(distances_at(&map, room->low), UNREACHED);
        }
        shops += count_rooms(g, ROOM_SHOP, true);
        assert_int_equal(count_rooms(g, ROOM_TEMPLE, true), 1);
        world_free(g);
    }
    assert_odds(shops, GAMES, 0.5);
    text_free(&source);
}

static const struct creature *monster_on_row(const struct game *g, int x)
{
    return creature_at(g, pos_at(3 + x, 4));
}

TEST(des_monsters_take_disguises_and_alignments)
{
    struct game *g = built_from(1, CELLS "MONSTER: 'm', random, (1,1), m_feature \"staircase down\"\n"
                                         "MONSTER: 'm', \"giant mimic\", (2,1), m_object \"luckstone\"\n"
                                         "MONSTER: 'A', \"Angel\", (3,1), chaos, peaceful\n"
                                         "MONSTER: 'd', \"werewolf\", (4,1)\nMONSTER: '@', \"werewolf\", (6,1)\n");
    assert_true(monster_on_row(g, 1)->hiding && monster_on_row(g, 1)->facade == TERRAIN_DOWN_STAIRS);
    assert_true(monster_on_row(g, 2)->guise == OBJECT_LUCKSTONE && !monster_on_row(g, 2)->facade);
    assert_true(monster_on_row(g, 3)->alignment == ALIGNMENT_CHAOTIC && monster_on_row(g, 3)->peaceful);
    assert_int_equal(form_of(monster_on_row(g, 4))->symbol.symbol, 'd');
    assert_int_equal(form_of(monster_on_row(g, 6))->symbol.symbol, '@');
    world_free(g);
}

TEST(des_altars_bring_a_priest_by_their_kind)
{
    static const struct {
        const char *source;
        enum species priest;
    } cases[] = {
#define TEMPLE CELLS "REGION: (1,1,4,2), lit, \"temple\"\nREGION: (6,1,9,2), lit, \"swamp\"\nALTAR: (2,1), law, "
        {TEMPLE "altar", SPECIES_NONE},
        {TEMPLE "shrine", SPECIES_ALIGNED_PRIEST},
        {TEMPLE "sanctum", SPECIES_HIGH_PRIEST}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game *g = built_from(1, cases[i].source);
        assert_int_equal(g->level->creatures.count, cases[i].priest != SPECIES_NONE);
        assert_true(!cases[i].priest || g->level->creatures.at[0]->species == cases[i].priest);
        world_free(g);
    }
}

TEST(des_names_that_the_game_lacks_are_warned_of)
{
    static const char source[] =
        CELLS "MONSTER: 'd', \"jakal\", (1,1)\nMONSTER: 'f', \"jackal\", (2,1), m_monster \"newt\"\n"
              "OBJECT: '!', \"dagger\", (3,1)\nREGION: (1,1,3,1), lit, \"spa\"\n";
    struct des_file file = {0};
    struct text error = {0};
    assert_true(des_read("x.des", source, &file, &error));
    assert_has(&file.warnings, "x.des:10: warning: there is no monster called \"jakal\"",
               "x.des:11: warning: the symbol of \"jackal\" is 'd', not 'f'", "x.des:11: warning: a mimic cannot",
               "x.des:12: warning: there is no object called \"dagger\" in the class '!'",
               "x.des:13: warning: there is no room type called \"spa\"");
    des_free(&file);
    struct game *g = built_from(1, source);
    assert_int_equal(form_of(monster_on_row(g, 1))->symbol.symbol, 'd');
    assert_int_equal(monster_on_row(g, 2)->species, SPECIES_JACKAL);
    assert_int_equal(object_of(top_item_at(g, pos_at(6, 4)))->class, CLASS_POTION);
    world_free(g);
}

TEST(des_flags_plant_trees_and_shorten_sight)
{
    int closed_in[2] = {0};
    for (int i = 0; i < 2; i++) {
        struct game *g = started_on(1, i ? "MAZE: \"a\", '.'\nFLAGS: shortsighted, arboreal\nNOMAP\nSTAIR: (2,10), up"
                                         : "MAZE: \"a\", '.'\nNOMAP\nSTAIR: (2,10), up");
        creature_move(g, g->you, pos_at(2, 10));
        const struct creature *jackal = arena_monster(g, "jackal", pos_at(50, 10));
        for (int turn = 0; turn < 20; turn++) {
            arena_play(g, (struct command){.kind = COMMAND_SEARCH});
        }
        closed_in[i] = 50 - jackal->at.x;
        assert_int_equal(view_square(g, pos_at(1, 10)).terrain, i ? TERRAIN_TREE : TERRAIN_ROCK);
        arena_free(g);
    }
    assert_true(closed_in[0] >= 18 && closed_in[1] < 15);
}

static void load_level(struct game *g, const char *keys)
{
    bench_play(g, COMMAND_LOAD_LEVEL, (struct replies){.text = "maps.des", .keys = keys});
}

TEST(wizard_mode_loads_a_level_file)
{
    struct memory_host *memory = memory_host_new();
    struct birth birth = test_birth(1);
    birth.debugging = true;
    struct game *g = hosted_game(memory, birth);
    load_level(g, "a");
    assert_true(was_said(g, "The playground has no levels/maps.des"));
    memory->exists[FILE_DRAFT] = true;
    text_add(&memory->files[FILE_DRAFT], "\nMAZE 1");
    load_level(g, "a");
    assert_true(was_said(g, "maps.des:2: expected \":\""));
    text_free(&memory->files[FILE_DRAFT]);
    memory->files[FILE_DRAFT] = sample("tests/levels/maps.des");
    load_level(g, "a");
    assert_true(count_terrain(g, TERRAIN_THRONE) == 1 && level_is(g, LEVEL_NO_TELEPORT) && g->you->at.x >= 50);
    uint32_t drawn[MAP_HEIGHT];
    for (int y = 0; y < MAP_HEIGHT; y++) {
        drawn[y] = view_stretch_revision(g, pos_at(1, y));
    }
    status_set(g, g->you, STATUS_BLIND, 100);
    load_level(g, "b");
    for (int y = 0; y < MAP_HEIGHT; y++) {
        assert_int_not_equal(view_stretch_revision(g, pos_at(1, y)), drawn[y]);
    }
    assert_true(count_terrain(g, TERRAIN_AIR) > 1000 && count_terrain(g, TERRAIN_CLOUD) > 0);
    assert_false(level_is(g, LEVEL_NO_TELEPORT) || was_said(g, "warning"));
    load_level(g, "c");
    assert_true(count_terrain(g, TERRAIN_WATER) > 1000 && link_at(g, g->you->at));
    load_level(g, "d");
    load_level(g, "e");
    assert_true(count_terrain(g, TERRAIN_FLOOR) > 100 && count_terrain(g, TERRAIN_WATER) == 0);
    arena_free(g);
    memory_host_free(memory);
}
