/* The odds of digging and of writing on the floor. */
#include "dungeon/generators/veins.h"
#include "rules/body/status.h"
#include "rules/item/use.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/engraving.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"
#include "world/position.h"

#include <string.h>

static struct pos ahead(const struct game *g, int squares)
{
    return pos_at(g->you->at.x + squares, g->you->at.y);
}

/* Fills the row to the east with a terrain, zaps along it, and counts the squares that were opened. */
static int bore_through(struct game *g, struct item *wand, enum terrain terrain, int gap)
{
    for (int i = 1; i <= 30; i++) {
        set_terrain(g, ahead(g, i), i <= gap ? TERRAIN_FLOOR : terrain);
    }
    wand->charges = 1;
    zap(g, g->you, wand, EAST);
    int opened = 0;
    while (!square_is(g, ahead(g, gap + opened + 1), FOOTING_SOLID)) {
        opened++;
    }
    return opened;
}

TEST(digging_wand_tunnels_through_rock)
{
    struct labels labels;
    struct game *g = arena_new(1, "o@\n..\n", &labels);
    struct item *wand = arena_give(g, g->you, "uncursed wand of digging", SLOT_NONE);
    int farthest = 0;
    for (int i = 0; i < 200; i++) {
        assert_true(bore_through(g, wand, TERRAIN_ROCK, 7) > 0);
        assert_int_equal(bore_through(g, wand, TERRAIN_ROCK, 25), 0);
        farthest += bore_through(g, wand, TERRAIN_ROCK, 24);
    }
    assert_in_range(farthest, 1, 30);
    assert_true(bore_through(g, wand, TERRAIN_WALL, 0) >= 3);
    assert_true(bore_through(g, wand, TERRAIN_CLOSED_DOOR, 0) >= 3);
    cell_at(g, ahead(g, 2))->undiggable = true;
    assert_int_equal(bore_through(g, wand, TERRAIN_WALL, 0), 1);
    set_add(here(g)->traits, LEVEL_MAZE);
    assert_int_equal(bore_through(g, wand, TERRAIN_WALL, 2), 1);

    struct creature *worm = arena_monster(g, "purple worm", labels.at['o']);
    creature_join(g, g->you, worm, BOND_SWALLOWED);
    wand->charges = 1;
    zap(g, g->you, wand, EAST);
    assert_true(g->you->bond != BOND_SWALLOWED && worm->hp.now == 1);
    arena_free(g);
}

TEST(rock_hides_gold_and_gems)
{
    struct game *g = arena_new(1, "@.\n", NULL);
    int rock = 0;
    EACH_SQUARE (at) {
        rock += terrain_at(g, at) == TERRAIN_ROCK;
    }
    for (int i = 0; i < 10; i++) {
        lay_veins(g);
    }
    int gold = 0;
    int gems = 0;
    EACH (item, item, &g->level->buried) {
        gold += item->kind == OBJECT_GOLD_PIECE;
        gems += object_of(item)->class == CLASS_GEM;
    }
    assert_in_range(gold, rock / 5 - 65, rock / 5 + 65);
    assert_in_range(gems, rock / 20 - 33, rock / 20 + 33);
    struct item *vein = g->level->buried.at[0];
    struct pos lode = vein->at;
    assert_true(dig_through(g, lode));
    assert_non_null(top_item_at(g, lode));

    struct item *dagger = item_new(g, OBJECT_DAGGER);
    item_bury(g, dagger, ahead(g, 1));
    dig_down(g, NULL, ahead(g, 1), TRAP_PIT);
    assert_ptr_equal(top_item_at(g, ahead(g, 1)), dagger);
    item_lands(g, item_new(g, OBJECT_BOULDER), ahead(g, 1));
    assert_int_equal(dagger->place, ITEM_BURIED);
    arena_check(g);
    arena_free(g);

    g = built(1, 3);
    assert_true(count_items(&g->level->buried, OBJECT_GOLD_PIECE) > 0);
    world_free(g);
}

/* In 7,700 letters. A slip hits on the right one 1 time in 90. */
static int count_slips(struct game *g, enum writing writing)
{
    int slips = 0;
    for (int i = 0; i < 7700; i++) {
        slips += *as_written(g, g->you, writing, "a") != 'a';
    }
    world_sweep(g);
    return slips;
}

TEST(writing_in_dust_is_quick_but_unreliable)
{
    static const struct {
        enum status status;
        int odds;
    } states[] = {{STATUS_BLIND, 11}, {STATUS_CONFUSED, 7}, {STATUS_STUNNED, 4}, {STATUS_HALLUCINATING, 2}};
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(writing_defs[WRITING_DUST].pace, 10);
    assert_in_range(count_slips(g, WRITING_DUST), 243, 367);
    assert_int_equal(count_slips(g, WRITING_BURNED), 0);
    for (int i = 0; i < COUNT_OF(states); i++) {
        status_set(g, g->you, states[i].status, 10);
        int expected = 7700 / states[i].odds * 89 / 90;
        assert_in_range(count_slips(g, WRITING_BURNED), expected - 80 - expected / 20, expected + 80 + expected / 20);
        status_set(g, g->you, states[i].status, 0);
    }
    arena_free(g);
}

/* In 1,300 steps off the square. */
static int count_worn(struct game *g, enum writing writing, int *alike)
{
    int worn = 0;
    for (int i = 0; i < 1300; i++) {
        engrave(g, g->you->at, writing, "EEEE");
        scuff(g, g->you, g->you->at, 3);
        const char *words = engraving_at(g, g->you->at)->words;
        worn += strcmp(words, "EEEE") != 0;
        *alike += strchr(words, 'F') != NULL;
        world_sweep(g);
    }
    return worn;
}

TEST(engravings_wear_according_to_kind)
{
    struct labels labels;
    struct game *g = arena_new(1, "@. j\n", &labels);
    int alike = 0;
    assert_int_equal(count_worn(g, WRITING_DUST, &alike), 1300);
    assert_true(alike > 300);
    assert_int_equal(count_worn(g, WRITING_BLOOD, &alike), 1300);
    assert_in_range(count_worn(g, WRITING_CARVED, &alike), 25, 75);
    assert_int_equal(count_worn(g, WRITING_BURNED, &alike), 0);
    set_terrain(g, g->you->at, TERRAIN_ICE);
    assert_true(count_worn(g, WRITING_BURNED, &alike) > 0);
    set_terrain(g, g->you->at, TERRAIN_FLOOR);

    arena_monster(g, "jackal", labels.at['j']);
    engrave(g, labels.at['j'], WRITING_DUST, "Welcome");
    static const enum command_kind wearing[] = {COMMAND_FIGHT, COMMAND_STEP};
    for (int i = 0; i < COUNT_OF(wearing); i++) {
        engrave(g, labels.at['@'], WRITING_DUST, "Welcome");
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
        assert_string_equal(engraving_at(g, labels.at['@'])->words, "Welcome");
        arena_play(g, (struct command){.kind = wearing[i], .direction = EAST});
        assert_string_not_equal(engraving_at(g, labels.at['@'])->words, "Welcome");
    }
    assert_string_not_equal(engraving_at(g, labels.at['j'])->words, "Welcome");
    arena_free(g);
}

TEST(wear_takes_whole_characters_and_ends_in_a_bare_floor)
{
    struct game *g = arena_new(1, NULL, NULL);
    engrave(g, g->you->at, WRITING_DUST, "é ü 龍 a");
    for (int scuffs = 0; engraving_at(g, g->you->at); scuffs++) {
        uint32_t character;
        for (const char *rest = engraving_at(g, g->you->at)->words; *rest; rest += utf8_decode(rest, &character)) {
            assert_true(utf8_decode(rest, &character) > 0);
        }
        assert_true(scuffs < 100);
        scuff(g, g->you, g->you->at, 1);
    }
    arena_free(g);
}
