/* The .des language's variables, choices, loops and selections. */
#include "dungeon/des/des.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"
#include "world/position.h"

/* A floor of 21 by 9, whose (0,0) is the level's (1,0). The stairs keep out of the way. */
#define YARD \
    "MAZE: \"yard\", ' '\nNOMAP\n$yard = (10,5,30,13)\nTERRAIN: $yard & (50,5,51,5), '.'\n" \
    "STAIR: (50,5), up\nSTAIR: (51,5), down\n"

static int painted(int seed, const char *statements)
{
    struct text source = {0};
    text_format(&source, "%s%s", YARD, statements);
    struct game *g = built_from(seed, text_string(&source));
    int count = count_terrain(g, TERRAIN_ICE);
    world_free(g);
    text_free(&source);
    return count;
}

TEST(des_selections_are_sets_of_squares)
{
    static const struct {
        const char *statements;
        int squares;
    } cases[] = {
        {"TERRAIN: $yard, 'I'", 21 * 9},
        {"TERRAIN: outline($yard), 'I'", 2 * 21 + 2 * 7},
        {"TERRAIN: grow((15,8)), 'I'", 9},
        {"TERRAIN: stretch((15,8,16,8), south), 'I'", 4},
        {"TERRAIN: line((10,5), (14,7)), 'I'", 7},
        {"TERRAIN: circle((20,9), 2), 'I'", 21},
        {"TERRAIN: within($yard, (0,0,11,6)), 'I'", 4},
        {"TERRAIN: without($yard, (11,0,70,20)), 'I'", 9},
        {"TERRAIN: (12,5,12,13), 'T'\nTERRAIN: flood((10,5)), 'I'", 18},
        {"TERRAIN: only((0,0,10,20), '.'), 'I'", 9},
        {"LOOP [100] { TERRAIN: take($yard), 'I' }", 100},
        {"$far = farthest(line((10,5), (30,5)), (12,5))\nTERRAIN: (10, 5, x($far), y($far)), 'I'", 21},
        {"$n = 2 + 3 * 4 - count((1,1,2,2)) / 2\nTERRAIN: (10, 5, 9 + $n, 5), 'I'", 12},
        {"EACH $p IN (10,5,30,5) { IF [x($p) >= 28] { TERRAIN: $p, 'I' } }", 3},
        {"IF [depth == 8] { TERRAIN: (10,5), 'I' } ELSE { TERRAIN: $yard, 'I' }", 1},
        {"LOOP [9999999] { LOOP [9999999] { $n = 1 } }", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(painted(i, cases[i].statements), cases[i].squares);
    }
}

TEST(des_choices_keep_their_odds)
{
    enum { TRIES = 300 };
    int chosen[4] = {0};
    int rare = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        chosen[painted(seed, "CHOOSE { } OR { TERRAIN: (10,5), 'I' } OR { TERRAIN: (10,5,11,5), 'I' }")]++;
        rare += painted(seed, "IF [20%] { TERRAIN: (10,5), 'I' }");
    }
    for (int i = 0; i < 3; i++) {
        assert_odds(chosen[i], TRIES, 1.0 / 3);
    }
    assert_odds(rare, TRIES, 0.2);
    assert_odds(painted(1, "TERRAIN: thin($yard, 40), 'I'"), 21 * 9, 0.4);
}

TEST(des_details_take_variables)
{
    int jackals = 0;
    enum { TRIES = 60 };
    for (int seed = 0; seed < TRIES; seed++) {
        struct game *g = built_from(seed, YARD "$kind = monster { \"jackal\", \"newt\" }\n$n = 1d3 + 2\n"
                                               "LOOP [$n] { MONSTER: random, $kind, box(10,5,10,13) }\n"
                                               "OBJECT: '%', \"apple\", carried\nGOLD: $n * 100, at(20,9)\n"
                                               "TRAP: \"pit\", at(21,9), known\n");
        const struct creature_list *pack = &g->level->creatures;
        assert_in_range(pack->count, 3, 5);
        EACH (creature, member, pack) {
            assert_true(member->species == pack->at[0]->species && member->at.x == 11);
        }
        assert_true(count_items(&pack->at[pack->count - 1]->pack, OBJECT_APPLE) > 0);
        assert_int_equal(top_item_at(g, pos_at(21, 9))->count, 100 * pack->count);
        assert_true(cell_at(g, pos_at(22, 9))->trap_known);
        jackals += pack->at[0]->species == SPECIES_JACKAL;
        world_free(g);
    }
    assert_odds(jackals, TRIES, 0.5);
}

TEST(des_files_furnish_what_a_generator_lays_out)
{
    struct game *g = built_from(1, "MAZE: \"a\", ' '\nGENERATOR: \"rooms\"\nTERRAIN: only($rooms, '.'), 'I'\n");
    assert_true(g->level->rooms.count >= 5 && count_terrain(g, TERRAIN_CORRIDOR) > 0);
    assert_true(count_terrain(g, TERRAIN_ICE) > 0 && count_terrain(g, TERRAIN_UP_STAIRS) == 1);
    world_free(g);
}

TEST(des_levels_are_chosen_by_weight)
{
    struct des_file file = {0};
    struct text error = {0};
    assert_true(des_read("x.des", "MAZE: \"a\", '.'\nWEIGHT: 3\nNOMAP\nMAZE: \"b\", '.'\nNOMAP\n", &file, &error));
    struct game *g = planned(1);
    int first = 0;
    for (int i = 0; i < 1000; i++) {
        first += des_choose(g, &file, NULL) == file.levels.at[0];
    }
    assert_odds(first, 1000, 0.75);
    world_free(g);
    des_free(&file);
}
