/* Temples and their priests. */
#include "rules/ai/act.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/faith/priest.h"
#include "rules/society/threshold.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/revive.h"
#include "tests/unit/shrine.h"
#include "world/position.h"

#include <stdio.h>

enum { TRIES = 400 };

static void walk_in(struct game *g)
{
    g->hero.last_seen.at = east_by(g, -9);
    cross_thresholds(g);
}

static const struct room *temple_at_depth(struct game *g, int depth)
{
    creature_depart(g, g->you, place_in(g, BRANCH_DUNGEONS, depth)->number, ARRIVAL_NONE);
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    EACH (room, room, &g->level->rooms) {
        if (room->kind == ROOM_TEMPLE) {
            return room;
        }
    }
    return NULL;
}

TEST(temples_have_an_altar_and_priest)
{
    int found = 0;
    for (int seed = 0; seed < 60; seed++) {
        struct game *g = arena_new(seed, NULL, NULL);
        assert_null(temple_at_depth(g, 8));
        const struct room *temple = temple_at_depth(g, 12);
        if (temple) {
            struct pos middle = pos_at((temple->low.x + temple->high.x) / 2, (temple->low.y + temple->high.y) / 2);
            const struct creature *priest = priest_at(g, middle);
            assert_int_equal(terrain_at(g, middle), TERRAIN_ALTAR);
            assert_true(priest->peaceful && priest->alignment == cell_at(g, middle)->alignment);
            found++;
        }
        arena_free(g);
    }
    assert_true(found > 0);

    struct game *g = shrine_new();
    struct creature *priest = stand_in_temple(g, ALIGNMENT_LAWFUL);
    for (int i = 0; i < 100; i++) {
        monster_act(g, priest);
        assert_int_equal(distance(priest->at, g->you->at), 1);
    }
    walk_in(g);
    assert_true(was_said(g, "intones") && was_said(g, "sense of peace"));
    stand_in_temple(g, ALIGNMENT_CHAOTIC);
    walk_in(g);
    assert_true(was_said(g, "sacred place") && was_said(g, "forbidding"));
    arena_free(g);
}

/* Whether a hostile that starts so far off ever hurts the hero in her own temple. */
static bool is_assailed(struct game *g, const char *species, int squares, int record)
{
    struct creature *priest = stand_in_temple(g, ALIGNMENT_LAWFUL);
    struct creature *monster = arena_monster(g, species, east_by(g, -squares));
    status_set(g, priest, STATUS_PARALYZED, 100);
    g->hero.standing.record = record;
    bool entered = false;
    for (int i = 0; i < 30; i++) {
        monster_act(g, monster);
        entered |= room_at(g, monster->at) == room_at(g, g->you->at) && squares > 3;
    }
    return entered || g->you->hp.now < BENCH_HP || g->hero.deaths;
}

TEST(own_temple_gives_sanctuary)
{
    struct game *g = shrine_new();
    assert_false(is_assailed(g, "minotaur", 6, -3) || is_assailed(g, "minotaur", 1, -3));
    assert_true(was_said(g, "turns to flee"));
    assert_true(is_assailed(g, "minotaur", 6, -4) && is_assailed(g, "minotaur", 1, -4));
    assert_true(is_assailed(g, "Aleax", 6, 10) && is_assailed(g, "Famine", 6, 10));
    arena_free(g);
}

static void donate(struct game *g, int gift, int kept)
{
    char sum[16];
    snprintf(sum, sizeof sum, "%d", gift);
    empty_pack(g, g->you);
    item_put_in_pack(g, make_gold(g, gift + kept), g->you);
    bench_do(g, command_chat, (struct replies){.direction = EAST, .text = sum});
    assert_int_equal(count_items(&g->you->pack, OBJECT_GOLD_PIECE), kept);
}

static struct spread protection_from(struct game *g, int gift, int had)
{
    struct spread gains = {0};
    for (int i = 0; i < TRIES; i++) {
        g->you->bonuses[BONUS_PROTECTION] = had;
        donate(g, gift, 1);
        if (g->you->bonuses[BONUS_PROTECTION] > had) {
            spread_add(&gains, g->you->bonuses[BONUS_PROTECTION] - had);
        }
    }
    return gains;
}

TEST(donations_buy_divine_protection)
{
    struct game *g = shrine_new();
    stand_in_temple(g, ALIGNMENT_CHAOTIC);
    struct spread gains = protection_from(g, 4000, 0);
    assert_spread(gains, 2, 4);
    gains = protection_from(g, 5999, 8);
    assert_true(gains.count == TRIES && gains.most == 1);
    assert_odds(protection_from(g, 4000, 9).count, TRIES, 1.0 / 9);
    assert_int_equal(protection_from(g, 4000, 20).count, 0);
    assert_int_equal(protection_from(g, 3999, 0).count + protection_from(g, 6000, 0).count, 0);
    arena_free(g);
}

TEST(smaller_donations_buy_clairvoyance)
{
    struct game *g = shrine_new();
    stand_in_temple(g, ALIGNMENT_NEUTRAL);
    donate(g, 1999, 1);
    assert_true(was_said(g, "I thank thee"));
    donate(g, 10, 100);
    assert_true(was_said(g, "Cheapskate"));
    donate(g, 2000, 2000);
    assert_false(creature_has(g, g->you, PROP_CLAIRVOYANCE));
    for (int i = 0; i < 50; i++) {
        status_set(g, g->you, STATUS_CLAIRVOYANT, 0);
        donate(g, i % 2 ? 2000 : 3999, 1999);
        assert_in_range(g->you->statuses[STATUS_CLAIRVOYANT], 500, 999);
    }
    assert_true(creature_has(g, g->you, PROP_CLAIRVOYANCE));
    struct pos hidden = pos_at(g->you->at.x, g->you->at.y + 5);
    status_set(g, g->you, STATUS_BLIND, 100);
    set_terrain(g, hidden, TERRAIN_FOUNTAIN);
    for (int turn = 0; turn < 30; turn++) {
        bench_play(g, COMMAND_WAIT, (struct replies){0});
    }
    assert_int_equal(cell_at(g, hidden)->memory.terrain, TERRAIN_FOUNTAIN);
    arena_free(g);
}

TEST(attacking_a_priest_draws_lightning)
{
    struct game *g = shrine_new();
    struct creature *priest = stand_in_temple(g, ALIGNMENT_LAWFUL);
    attack(g, g->you, priest);
    assert_true(was_said(g, "lightning") && g->you->hp.now < BENCH_HP);
    for (int i = 0; i < 20; i++) {
        g->you->hp.now = BENCH_HP;
        monster_act(g, priest);
    }
    assert_true(was_said(g, "casts a spell"));
    g->you->bonuses[BONUS_PROTECTION] = 5;
    slay(g, priest, (struct cause){.by = g->you});
    assert_int_equal(g->you->bonuses[BONUS_PROTECTION], 0);
    arena_free(g);
}

TEST(untended_temples_are_haunted)
{
    struct game *g = shrine_new();
    int ghosts = 0;
    for (int i = 0; i < TRIES; i++) {
        creature_remove(g, stand_in_temple(g, ALIGNMENT_LAWFUL));
        walk_in(g);
        assert_true(was_said(g, "eerie"));
        assert_int_equal(g->you->statuses[STATUS_COWERING], newcomer(g) ? 3 : 0);
        ghosts += newcomer(g) && newcomer(g)->species == SPECIES_GHOST;
    }
    assert_odds(ghosts, TRIES, 1.0 / 5);
    arena_free(g);
}

/* The hero is chaotic, and so is not also a murderer. */
static void kill_priest_of(struct game *g, enum alignment god)
{
    struct creature *priest = stand_in_temple(g, god);
    g->you->alignment = ALIGNMENT_CHAOTIC;
    g->you->bonuses[BONUS_PROTECTION] = 3;
    slay(g, priest, (struct cause){.by = g->you});
}

TEST(killing_a_coaligned_priest_loses_protection)
{
    struct game *g = shrine_new();
    kill_priest_of(g, ALIGNMENT_CHAOTIC);
    assert_standing(g, 8, 0, 0, 0);
    assert_int_equal(g->you->bonuses[BONUS_PROTECTION], 0);
    arena_free(g);
}

TEST(killing_a_crossaligned_priest_gains_two)
{
    struct game *g = shrine_new();
    for (int god = ALIGNMENT_NONE; god <= ALIGNMENT_NEUTRAL; god++) {
        kill_priest_of(g, god);
        assert_standing(g, 12, 0, 0, 0);
        assert_int_equal(g->you->bonuses[BONUS_PROTECTION], 3);
    }
    slay(g, arena_monster(g, "aligned priest", east_by(g, 2)), (struct cause){.by = g->you});
    assert_standing(g, 12, 0, 0, 0);
    struct item *corpse = NULL;
    while (!corpse) {
        kill_priest_of(g, ALIGNMENT_LAWFUL);
        corpse = find_item(&cell_at(g, east_by(g, 1))->pile, OBJECT_CORPSE);
    }
    struct creature *revenant = revive_remains(g, corpse);
    assert_non_null(revenant);
    revenant->peaceful = false;
    slay(g, revenant, (struct cause){.by = g->you});
    assert_standing(g, 12, 0, 0, 0);
    arena_free(g);
}

TEST(angering_a_priest_depends_on_alignment)
{
    struct game *g = shrine_new();
    provoke(g, g->you, stand_in_temple(g, ALIGNMENT_LAWFUL));
    assert_standing(g, 5, 0, 0, 0);
    struct creature *priest = stand_in_temple(g, ALIGNMENT_NEUTRAL);
    for (int i = 0; i < 2; i++) {
        priest->peaceful = true;
        provoke(g, g->you, priest);
        assert_standing(g, 12, 0, 0, 0);
    }
    arena_free(g);
}

TEST(donating_nothing_abuses_alignment)
{
    struct game *g = shrine_new();
    for (int god = ALIGNMENT_LAWFUL; god <= ALIGNMENT_NEUTRAL; god++) {
        stand_in_temple(g, god);
        donate(g, 0, 10);
        assert_standing(g, 10, -(god == ALIGNMENT_LAWFUL), 0, 0);
    }
    arena_free(g);
}

TEST(clairvoyance_donation_helps_a_sinner)
{
    struct game *g = shrine_new();
    stand_in_temple(g, ALIGNMENT_LAWFUL);
    g->hero.standing.record = -4;
    for (int i = 0; i < 2; i++) {
        donate(g, 2000, 1);
        assert_standing(g, -3, 0, 0, 0);
    }
    arena_free(g);
}

TEST(great_donation_halves_a_negative_record)
{
    struct game *g = shrine_new();
    stand_in_temple(g, ALIGNMENT_LAWFUL);
    g->hero.standing.record = -40;
    donate(g, 6001, 6001);
    assert_standing(g, -40, 0, 0, 0);
    donate(g, 6001, 6000);
    assert_standing(g, -19, 0, 0, 0);
    g->turn += 4999;
    donate(g, 6001, 1);
    assert_int_equal(g->hero.standing.record, -19);
    g->turn++;
    donate(g, 6001, 1);
    assert_int_equal(g->hero.standing.record, -8);
    arena_free(g);
}

TEST(great_donation_otherwise_exercises)
{
    struct game *g = shrine_new();
    stand_in_temple(g, ALIGNMENT_LAWFUL);
    donate(g, 6001, 1);
    assert_standing(g, 10, 1, 0, 0);
    g->hero.standing.record = -10;
    donate(g, 6001, 1);
    donate(g, 6001, 1);
    assert_standing(g, -4, 2, 0, 0);
    arena_free(g);
}

TEST(record_shapes_the_heros_reputation)
{
    static const struct {
        int record;
        const char *greeting;
    } cases[] = {{-14, "sinner"}, {10, "Welcome home"}, {20, "blessed one"}};
    struct game *g = shrine_new();
    for (int c = 0; c < COUNT_OF(cases); c++) {
        stand_in_temple(g, ALIGNMENT_LAWFUL);
        g->hero.standing.record = cases[c].record;
        walk_in(g);
        assert_true(was_said(g, cases[c].greeting));
        int peaceful = 0;
        for (int i = 0; i < TRIES; i++) {
            bench_clear(g);
            peaceful += makemon(g, (struct spawn){.species = SPECIES_DWARF})->peaceful;
        }
        assert_odds(peaceful, TRIES, (1 - 1.0 / (16 + cases[c].record)) * 5 / 6);
    }
    arena_free(g);
}

TEST(reflection_turns_the_lightning_of_a_temple)
{
    struct game *g = shrine_new();
    struct creature *priest = stand_in_temple(g, ALIGNMENT_LAWFUL);
    bestow(g, PROP_REFLECTION, true);
    attack(g, g->you, priest);
    assert_true(was_said(g, "glances off") && g->you->hp.now == BENCH_HP);
    arena_free(g);
}

TEST(a_priest_who_has_strayed_goes_back_to_the_altar)
{
    struct game *g = shrine_new();
    struct creature *priest = stand_in_temple(g, ALIGNMENT_LAWFUL);
    creature_move(g, priest, east_by(g, 3));
    monster_act(g, priest);
    monster_act(g, priest);
    assert_int_equal(distance(priest->at, priest->post.at), 1);
    arena_free(g);
}

TEST(a_priest_preaches_poverty_to_the_penniless)
{
    struct game *g = shrine_new();
    assert_true(consult_priest(g, stand_in_temple(g, ALIGNMENT_LAWFUL)));
    assert_true(was_said(g, "virtues of poverty"));
    arena_free(g);
}
