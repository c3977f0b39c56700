/* The milestones of a game, as the gods and the xlogfile take them. */
#include "dungeon/dungeon.h"
#include "rules/body/harm.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/society/oracle.h"
#include "rules/society/threshold.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "store/logs.h"
#include "tests/unit/endings.h"
#include "tests/unit/survey.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

static void visit(struct game *g, enum special special)
{
    warp_to(g, special_place(g, special));
}

static void defeat(struct game *g, enum species species)
{
    struct spawn spawn = {.species = species, .at = g->you->at, .again = true, .hostile = true, .no_gear = true};
    assert_true(slay(g, makemon(g, spawn), (struct cause){.by = g->you}));
}

static void come_by(struct game *g, enum object kind)
{
    item_destroy(g, hero_receives(g, item_new(g, kind), ""));
}

static void assert_logged(const struct game *g, const char *fields)
{
    struct text line = {0};
    add_xlogfile_line(g, (struct finish){0}, &line);
    assert_has(&line, fields);
    text_free(&line);
}

static const enum object prizes[] = {OBJECT_BELL_OF_OPENING, OBJECT_CANDELABRUM_OF_INVOCATION, OBJECT_BOOK_OF_THE_DEAD,
                                     OBJECT_AMULET_OF_YENDOR};

TEST(milestones_raise_the_record_once)
{
    static const enum special places[] = {SPECIAL_ORACLE, SPECIAL_MINETOWN, SPECIAL_MINESEND,
                                          SPECIAL_CASTLE, SPECIAL_HOME,     SPECIAL_CRATER};
    static const enum species foes[] = {SPECIES_VLAD_THE_IMPALER, SPECIES_MEDUSA};
    struct game *g = bench_new();
    g->turn = 100000;
    g->hero.standing.next_check = INT32_MAX;
    int record = g->hero.standing.record;
    for (int worth = 1; worth >= 0; worth--) {
        for (int i = 0; i < COUNT_OF(foes); i++) {
            defeat(g, foes[i]);
            assert_int_equal(g->hero.standing.record, record += worth);
        }
        for (int i = 0; i < COUNT_OF(prizes); i++) {
            come_by(g, prizes[i]);
            assert_int_equal(g->hero.standing.record, record += 2 * worth);
        }
        for (int i = 0; i < COUNT_OF(places); i++) {
            visit(g, places[i]);
            assert_int_equal(g->hero.standing.record, record += worth);
        }
    }
    arena_free(g);
}

static void enter_room(struct game *g, enum room_kind kind)
{
    EACH (room, room, &g->level->rooms) {
        if (room->kind == kind && !creature_at(g, room->door)) {
            set_terrain(g, room->door, TERRAIN_OPEN_DOOR);
            creature_move(g, g->you, room->door);
            cross_thresholds(g);
        }
    }
}

static struct item *prize_on_floor(const struct game *g)
{
    EACH_SQUARE (at) {
        EACH (item, item, &cell_at(g, at)->pile) {
            if (item->feat) {
                return item;
            }
        }
    }
    return NULL;
}

TEST(achievements_are_logged_once_in_the_order_earned)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    come_by(g, OBJECT_LUCKSTONE);
    assert_logged(g, "\tachieveX=\tachieve=0x0\t");
    visit(g, SPECIAL_ORACLE);
    assert_logged(g, "\tachieveX=reached_the_oracle\tachieve=0x0\t");
    g->you->level = 3;
    visit(g, SPECIAL_MINETOWN);
    enter_room(g, ROOM_SHOP);
    enter_room(g, ROOM_TEMPLE);
    visit(g, SPECIAL_MINESEND);
    assert_int_equal(hero_receives(g, prize_on_floor(g), "")->kind, OBJECT_LUCKSTONE);
    visit(g, SPECIAL_BIGROOM);
    visit(g, SPECIAL_ORACLE);
    item_put_in_pack(g, make_gold(g, 50), g->you);
    arena_puppet(g)->keys = "y";
    EACH (creature, monster, creatures_now(g)) {
        consult_oracle(g, monster);
    }
    assert_logged(g, "\tachieveX=reached_the_oracle,attained_the_rank_of_skirmisher,entered_the_gnomish_mines,"
                     "entered_mine_town,entered_a_shop,entered_a_temple,obtained_the_luckstone_from_the_mines,"
                     "entered_bigroom,consulted_the_oracle\tachieve=0x67c200\t");
    arena_free(g);
    memory_host_free(memory);
}

TEST(medusa_and_the_castle_are_achievements)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    visit(g, SPECIAL_MEDUSA);
    assert_logged(g, "\tachieveX=\tachieve=0x0\t");
    assert_true(slay(g, creature_at(g, link_by(g, TERRAIN_DOWN_LADDER)->at), (struct cause){.by = g->you}));
    visit(g, SPECIAL_CASTLE);
    assert_logged(g, "\tachieveX=defeated_medusa,");
    assert_logged(g, "reached_the_castle");
    arena_free(g);
    memory_host_free(memory);
}

TEST(the_craters_prize_is_an_achievement_at_once_and_chronicled_on_leaving)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    visit(g, SPECIAL_CRATER);
    warp_to(g, place_in(g, BRANCH_SOKOBAN, 5));
    visit(g, SPECIAL_CRATER);
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            slay(g, monster, (struct cause){.what = "a test"});
        }
    }
    hero_receives(g, prize_on_floor(g), "");
    assert_logged(g, "\tachieveX=entered_sokoban,obtained_the_sokoban_prize\tachieve=0x100400\t");
    int entries = g->hero.chronicle.count;
    for (int i = 0; i < 2; i++) {
        visit(g, SPECIAL_LOBBY);
        assert_int_equal(g->hero.chronicle.count, entries + 1);
        assert_string_equal(g->hero.chronicle.at[entries]->words, "won the prize of the Crater Clearing");
        visit(g, SPECIAL_CRATER);
    }
    arena_free(g);
    memory_host_free(memory);
}

TEST(major_achievements_have_their_usual_bits)
{
    struct memory_host *memory = memory_host_new();
    struct game *g = hosted_game(memory, test_birth(1));
    for (int i = 0; i < COUNT_OF(prizes); i++) {
        come_by(g, prizes[i]);
    }
    deed(g, DEED_SLAY_MEDUSA, g->you);
    deed(g, DEED_ASCEND, g->you);
    assert_logged(g, "\tachieveX=obtained_the_bell_of_opening,obtained_the_candelabrum_of_invocation,"
                     "obtained_the_book_of_the_dead,obtained_the_amulet_of_yendor,defeated_medusa,ascended"
                     "\tachieve=0x92d\t");
    arena_free(g);
    memory_host_free(memory);
}
