/* The .des language: what it builds, and how it refuses. */
#include "dungeon/des/des.h"
#include "dungeon/generators/carve.h"
#include "tests/common/matching.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"
#include "world/position.h"

#include <string.h>

/* Seven lines. Its top left corner comes to (3,3). */
#define CELLAR \
    "MAZE: \"cellar\", ' '\nGEOMETRY: left, top\nMAP\n" \
    "-----------\n|...+..S.P|\n-----------\nENDMAP\n"
#define HALL "LEVEL: \"hall\"\nROOM: \"ordinary\", lit, (3,3), (center,center), (9,7)\nNAME: \"hall\"\n"

static struct cell *cellar(const struct game *g, int x)
{
    return cell_at(g, pos_at(3 + x, 4));
}

TEST(des_mistakes_name_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "1: there is no MAZE or LEVEL in this file"},
        {"# Old\rLEVEL: \"a\"\r", "1: lines must end in LF or CRLF, not in CR alone"},
        {"\n\nDOOR: open, (1,1)", "3: DOOR must come after MAZE or LEVEL"},
        {"MAZE: \"a\", ' '\n", "1: level \"a\" has no MAP or NOMAP"},
        {"MAZE: \"a\", ' '\nSTAIR: (1,1), up", "2: STAIR must come after a MAP or NOMAP"},
        {"MAZE: \"a\", ' '\nMAP\n", "2: expected GEOMETRY before the map, not MAP"},
        {"MAZE: \"a\" ' '", "1: expected \",\", not ' '"},
        {"MAZE: \"a\",", "1: expected a character in single quotes, not the end of the file"},
        {"MAZE: \"a\", 'ab'", "1: single quotes must hold one character"},
        {"\nMAZE: \"a\n\n", "2: this string has no closing quote"},
        {"MAZE: \"a\", ' '\nFLAGS: haunted", "2: there is no flag called haunted"},
        {"MAZE: \"a\", ' '\nGEOMETRY: left, top\nMAP\n...\n", "3: this MAP has no ENDMAP"},
        {"MAZE: \"a\", ' '\nGEOMETRY: left, top\nMAP\n...\n.?.\nENDMAP", "5: '?' is not a map character"},
        {"MAZE: \"a\", ' '\nGEOMETRY: left, up", "2: expected top, center or bottom, not up"},
        {CELLAR "FOUNTIAN: (1,1)", "8: there is no statement called FOUNTIAN"},
        {CELLAR "\n# one\nDRAWBRIDGE: (1,1), east, open", "10: a DRAWBRIDGE must have a wall of the map on that side"},
        {CELLAR "FOUNTAIN: (11,1)", "8: (11,1) is outside the map, which ends at (10,2)"},
        {CELLAR "FOUNTAIN[50%]: (1,1)", "8: FOUNTAIN cannot have a chance"},
        {CELLAR "TRAP[0%]: random, random", "8: expected a number from 1 to 100, not 0"},
        {CELLAR "GOLD: 99999999999, random", "8: this number is too long"},
        {CELLAR "DOOR: open, (1,1)", "8: a DOOR must be on a + or an S of the map"},
        {CELLAR "TRAP: \"mouse\", random", "8: there is no trap called \"mouse\""},
        {CELLAR "OBJECT: '!', random, contained", "8: there is no CONTAINER before this to put it in"},
        {CELLAR "CONTAINER: ')', \"dagger\", random", "8: a CONTAINER must be a box, a bag or a statue"},
        {CELLAR "STAIR: place[0], up", "8: place[] needs RANDOM_PLACES before it"},
        {CELLAR "RANDOM_PLACES: (1,1)\nSTAIR: place[1], up", "9: expected a number from 0 to 0, not 1"},
        {CELLAR "REGION: (3,1,1,1), lit, \"ordinary\"",
         "8: a rectangle runs from its top left corner to its bottom right"},
        {CELLAR "RANDOM_CORRIDORS", "8: RANDOM_CORRIDORS belongs in a LEVEL, not in a MAZE"},
        {HALL "SUBROOM: random, lit, random, random, \"hal\"", "4: no ROOM before this has the NAME \"hal\""},
        {HALL "SUBROOM: random, lit, (5,0), (5,1), \"hall\"", "4: this SUBROOM does not fit in \"hall\""},
        {CELLAR "FOUNTAIN: $spot", "8: $spot has not been given a value"},
        {CELLAR "$a = 1\n$a = (1,1)", "9: $a holds a number, not some squares"},
        {CELLAR "$a = 1\nFOUNTAIN: $a", "9: expected some squares, not a number"},
        {CELLAR "$a = (1,2,3)", "8: a position has two numbers, and a rectangle four"},
        {CELLAR "$a = take(all)", "8: take needs a variable to take from"},
        {CELLAR "$a = monster { \"jakal\" }", "8: there is no monster called \"jakal\""},
        {CELLAR "IF [50%] {\nNOMAP }", "9: NOMAP cannot be inside a block"},
        {CELLAR "LOOP [2] {\nSINK: random", "9: expected \"}\", not the end of the file"},
        {CELLAR "OBJECT: '!', random, carried", "8: there is no MONSTER before this to carry it"},
        {"MAZE: \"a\", ' '\nGENERATOR: \"attic\"", "2: there is no generator called \"attic\""},
        {HALL "CORRIDOR: (0,east,0), (1,west,0)", "4: there is no room 1 before this; they are numbered from 0"},
        {CELLAR "SINK: (1,1,2,2)", "8: expected a position, not a rectangle"},
        {CELLAR "GENERATOR: \"cloudbank\"", "8: GENERATOR must come before any map"},
        {CELLAR "INIT_MAP: '.', ' ', true, true, lit, true", "8: INIT_MAP must come before any map"},
        {CELLAR "$a = monster with charm", "8: there is no trait called \"charm\""},
        {CELLAR "$a = object { \"dager\" }", "8: there is no object called \"dager\""},
        {CELLAR "$a = 2d0", "8: 2d0 is not a roll of dice"},
        {CELLAR "$a = ,", "8: expected a number, some squares or a variable, not ,"},
        {CELLAR "SINK: \xC3\xA9", "8: outside strings and comments, only printable ASCII is allowed"},
        {CELLAR "42", "8: expected a statement, not 42"},
        {CELLAR "RANDOM_MONSTERS: 'a','b','c','d','e','f','g','h','i','j','k'",
         "8: a RANDOM_ list can have at most 10 entries"},
        {"MAZE: \"a\", ' '\nGEOMETRY: left, top\nMAP ...\nENDMAP", "3: MAP must be alone on its line"},
        {HALL "DOOR: false, open, random, 2", "4: a door in a random wall needs a random offset"},
        {CELLAR "COUNT: 3", "8: COUNT must come after an OBJECT"},
        {HALL "SINK: (9,0)", "4: (9,0) is outside the room, which ends at (8,6)"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct des_file file = {0};
        struct text error = {0};
        assert_false(des_read("x.des", cases[i][0], &file, &error));
        assert_true(starts_with(text_string(&error), "x.des:"));
        assert_string_equal(text_string(&error) + strlen("x.des:"), cases[i][1]);
        assert_int_equal(file.levels.count, 0);
        text_free(&error);
    }
}

TEST(des_limits_are_named_when_they_are_passed)
{
    static const struct {
        const char *opening, *repeated; /* which may hold the count so far */
        int times;
        const char *complaint;
    } cases[] = {
        {CELLAR, "LOOP [%d] {\n", 13, "blocks can be at most 12 deep"},
        {CELLAR, "$v%d = 1\n", 97, "a level can have at most 96 variables"},
        {CELLAR "$a = 0", " + %d", 200, "a statement can have at most 200 terms"},
        {CELLAR, "RANDOM_PLACES: (1,1)\n", 33, "this level has too many RANDOM_ lists"},
        {"MAZE: \"a\", ' '\nGEOMETRY: left, top\nMAP\n", ".", 77, "a map can be at most 76 squares wide"},
        {"MAZE: \"a\", ' '\nGEOMETRY: left, top\nMAP\n", ".\n", 22, "a map can have at most 21 rows"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct des_file file = {0};
        struct text source = {0};
        struct text error = {0};
        text_add(&source, cases[i].opening);
        for (int count = 1; count <= cases[i].times; count++) {
            text_format(&source, cases[i].repeated, count);
        }
        assert_false(des_read("x.des", source.bytes, &file, &error));
        assert_has(&error, cases[i].complaint);
        text_free(&source);
        text_free(&error);
    }
}

static const char furnished[] = CELLAR "MESSAGE: \"Drip.\"\n"
                                       "FLAGS: silent\n"
                                       "MONSTER: 'd', \"jackal\", (05,01), asleep, peaceful, \"Rex\"\n"
                                       "REGION: (1,1,2,1), lit, \"ordinary\", unfilled\n"
                                       "DOOR: locked, (4,1)\nDOOR: open, (7,1)\n"
                                       "STAIR: (1,1), up\nLADDER: (08,1), down\n"
                                       "ALTAR: (2,1), coaligned, altar\nFOUNTAIN: (2,1)\n"
                                       "CONTAINER: '(', \"chest\", (3,1)\n"
                                       "OBJECT: '!', \"healing\", contained, blessed, 0\n"
                                       "OBJECT: ')', \"dagger\", (5,1), cursed, -2, \"Woe\"\n"
                                       "GOLD: 42, (6,1)\nTRAP: \"sleep gas\", (6,1)\n"
                                       "ENGRAVING: (5,1), burn, \"Keep out\"\n";

static void assert_furnished(const char *source)
{
    struct game *g = built_from(1, source);
    assert_true(level_is(g, LEVEL_SILENT));
    assert_string_equal(here(g)->greeting, "Drip.");
    assert_true(cellar(g, 0)->upright && cellar(g, 0)->lit && cellar(g, 3)->lit && !cellar(g, 5)->lit);
    assert_non_null(room_at(g, pos_at(4, 4)));
    assert_true(cellar(g, 4)->terrain == TERRAIN_CLOSED_DOOR && cellar(g, 4)->locked && cellar(g, 4)->upright);
    assert_int_equal(cellar(g, 7)->terrain, TERRAIN_SECRET_DOOR);
    assert_int_equal(cellar(g, 9)->terrain, TERRAIN_WATER);
    assert_int_equal(link_at(g, pos_at(4, 4))->by, TERRAIN_UP_STAIRS);
    assert_int_equal(link_at(g, pos_at(11, 4))->by, TERRAIN_DOWN_LADDER);
    assert_true(cellar(g, 2)->terrain == TERRAIN_ALTAR && cellar(g, 2)->alignment == ALIGNMENT_LAWFUL);
    const struct item_list *contents = &cellar(g, 3)->pile.at[0]->contents;
    assert_int_equal(contents->count, 1);
    assert_true(contents->at[0]->kind == OBJECT_POTION_OF_HEALING && contents->at[0]->blessing == 1);
    const struct item *dagger = cellar(g, 5)->pile.at[0];
    assert_true(dagger->kind == OBJECT_DAGGER && dagger->blessing == -1 && dagger->enchantment == -2);
    assert_string_equal(dagger->name, "Woe");
    const struct creature *jackal = cellar(g, 5)->occupant;
    assert_true(jackal->species == SPECIES_JACKAL && jackal->dozing && jackal->peaceful);
    assert_string_equal(jackal->name, "Rex");
    assert_int_equal(count_items(&cellar(g, 6)->pile, OBJECT_GOLD_PIECE), 42);
    assert_int_equal(cellar(g, 6)->trap, TRAP_SLEEPING_GAS_TRAP);
    assert_string_equal(engraving_at(g, pos_at(8, 4))->words, "Keep out");
    world_free(g);
}

TEST(des_statements_furnish_a_map)
{
    assert_furnished(furnished);
}

TEST(des_flags_take_their_classic_names)
{
    struct game *g = built_from(1, CELLAR "FLAGS: noteleport, nommap, hardfloor\nSTAIR: (1,1), up\nSTAIR: (2,1), down\n"
                                          "TRAP: \"trap door\", (3,1)\n");
    assert_true(level_is(g, LEVEL_NO_TELEPORT) && level_is(g, LEVEL_NO_MAP));
    assert_int_equal(cellar(g, 3)->trap, TRAP_FALLING_ROCK_TRAP);
    world_free(g);
}

TEST(des_files_may_have_crlf_and_a_byte_order_mark)
{
    struct text source = {0};
    text_add(&source, "\xEF\xBB\xBF");
    for (const char *at = furnished; *at; at++) {
        text_add(&source, *at == '\n' ? "\r" : "");
        text_add_char(&source, *at);
    }
    assert_furnished(text_string(&source));
    text_free(&source);
}

TEST(des_file_cut_short_anywhere_is_read_or_refused)
{
    for (size_t length = 0; length < sizeof furnished; length++) {
        char *source = memcpy(allocate(length + 1, 1), furnished, length);
        struct des_file file = {0};
        struct text error = {0};
        bool sound = des_read("x.des", source, &file, &error);
        assert_true(sound ? file.levels.count == 1 && error.length == 0 : starts_with(text_string(&error), "x.des:"));
        des_free(&file);
        text_free(&error);
        free(source);
    }
}

TEST(des_maps_drop_rulers_and_comments_and_are_padded)
{
    struct game *g = built_from(1, "MAZE: \"a\", 'T'\nGEOMETRY: center, center\nMAP\n"
                                   "0....\n# a comment\n1##\nENDMAP\nNOMAP\nSINK: (0,0)\n");
    assert_int_equal(terrain_at(g, pos_at(38, 11)), TERRAIN_TREE);
    assert_true(square_is(g, pos_at(42, 11), FOOTING_GROUND) || link_at(g, pos_at(42, 11)));
    assert_int_equal(terrain_at(g, pos_at(41, 12)), TERRAIN_ROCK);
    assert_int_equal(terrain_at(g, pos_at(43, 11)), TERRAIN_TREE);
    assert_int_equal(terrain_at(g, pos_at(1, 0)), TERRAIN_SINK);
    world_free(g);
}

TEST(des_chances_and_registers_vary_by_seed)
{
    int games = 300;
    int swapped = 0;
    int armed = 0;
    for (int seed = 0; seed < games; seed++) {
        struct game *g = built_from(seed, CELLAR "RANDOM_PLACES: (1,1),\n(2,1)\nRANDOM_MONSTERS: 'd', 'r'\n"
                                                 "STAIR: place[0], up\nSTAIR: place[1], down\n"
                                                 "MONSTER: monster[0], random, (5,1)\n"
                                                 "MONSTER: monster[1], random, (6,1)\n"
                                                 "ALTAR: (8,1), noncoaligned, random\n"
                                                 "OBJECT[30%]: ')', random, (3,1)\n");
        assert_true(link_at(g, pos_at(4, 4)) && link_at(g, pos_at(5, 4)));
        assert_int_equal(
            form_of(cellar(g, 5)->occupant)->symbol.symbol + form_of(cellar(g, 6)->occupant)->symbol.symbol, 'd' + 'r');
        assert_in_range(cellar(g, 8)->alignment, ALIGNMENT_NEUTRAL, ALIGNMENT_CHAOTIC);
        swapped += cellar(g, 1)->terrain == TERRAIN_DOWN_STAIRS;
        armed += cellar(g, 3)->pile.count > 0 && object_of(cellar(g, 3)->pile.at[0])->class == CLASS_WEAPON;
        world_free(g);
    }
    assert_odds(swapped, games, 0.5);
    assert_odds(armed, games, 0.3);
}

static void assert_all_reachable(const char *source, int least_floor)
{
    for (int seed = 0; seed < test_effort(20, 2000); seed++) {
        struct game *g = built_from(seed, source);
        struct distances map;
        measure_from_stairs(g, &map);
        EACH_SQUARE (at) {
            if (terrain_at(g, at) == TERRAIN_FLOOR || link_at(g, at)) {
                assert_int_not_equal(distances_at(&map, at), UNREACHED);
                assert_int_not_equal(terrain_at(g, step_toward(at, NORTHEAST)), TERRAIN_ROCK);
            }
        }
        assert_true(count_terrain(g, TERRAIN_FLOOR) >= least_floor);
        assert_int_equal(count_terrain(g, TERRAIN_UP_STAIRS) + count_terrain(g, TERRAIN_DOWN_STAIRS), 2);
        world_free(g);
    }
}

TEST(des_mazes_caves_and_rooms_are_joined_and_walled)
{
    assert_all_reachable("MAZE: \"maze\", random\nGEOMETRY: center, center\nMAP\n...\n...\n...\nENDMAP\n"
                         "MAZEWALK: (2,0), east\nSTAIR: levregion(1,0,20,20), (0,0,0,0), up\n",
                         600);
    assert_all_reachable("MAZE: \"cave\", ' '\nINIT_MAP: '.', ' ', true, true, random, true\nNOMAP\n", 300);
    assert_all_reachable("MAZE: \"pen\", ' '\nGEOMETRY: right, bottom\nMAP\n\n ... \n\nENDMAP\nWALLIFY\n", 1);
    assert_all_reachable(HALL "SUBROOM: random, unlit, random, random, \"hall\"\nDOOR: random, random, random, random\n"
                              "ROOM: random, random, random, random, random\n"
                              "ROOM: random, random, (1,1), random, (3,3)\nRANDOM_CORRIDORS\n",
                         40);
}

TEST(des_stairs_keep_to_their_area_and_regions_to_their_boundary)
{
    for (int seed = 0; seed < 10; seed++) {
        struct game *g = built_from(seed, "MAZE: \"a\", ' '\nGEOMETRY: left, top\nMAP\n\n......B....\nENDMAP\n"
                                          "REGION: (0,1,0,1), lit, \"ordinary\", filled, true\n"
                                          "STAIR: (1,1,3,1), (1,1,2,1), down\n");
        assert_int_equal(cellar(g, 3)->terrain, TERRAIN_DOWN_STAIRS);
        assert_true(cellar(g, 6)->lit && !cellar(g, 7)->lit);
        world_free(g);
    }
}

TEST(des_drawbridge_turns_a_wall_into_its_gate)
{
    struct game *g = built_from(1, CELLAR "DRAWBRIDGE: (9,1), east, open\nDRAWBRIDGE: (1,1), west, closed");
    assert_int_equal(cellar(g, 9)->terrain, TERRAIN_DRAWBRIDGE);
    assert_int_equal(cellar(g, 10)->terrain, TERRAIN_PORTCULLIS);
    assert_int_equal(cellar(g, 1)->terrain, TERRAIN_WATER);
    assert_int_equal(cellar(g, 0)->terrain, TERRAIN_RAISED_DRAWBRIDGE);
    world_free(g);
}

TEST(a_monster_drawn_by_its_trait_is_never_a_unique_one)
{
    struct game *g = built_from(1, HALL "LOOP [60] {\n$a = monster with dragon\nMONSTER: 'D', $a, random\n}\n");
    assert_true(g->level->creatures.count >= 60);
    EACH (creature, monster, &g->level->creatures) {
        assert_false(creature_is(monster, TRAIT_UNIQUE));
    }
    world_free(g);
}
