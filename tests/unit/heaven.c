/* The Astral Plane, and the way from it to the Endgame. */
#include "tests/unit/heaven.h"

#include "dungeon/dungeon.h"
#include "rules/ai/behaviors.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/faith/altar.h"
#include "rules/faith/gods.h"
#include "rules/faith/priest.h"
#include "sense/memory.h"
#include "sense/sight.h"
#include "tests/unit/bout.h"
#include "tests/unit/shrine.h"
#include "view.h"
#include "world/position.h"

#include <string.h>

struct game *pilgrim(int seed, struct memory_host *memory)
{
    struct birth birth = test_birth(seed);
    birth.time = memory ? memory->time : birth.time;
    struct game *g = arena_new_for(&birth, memory ? &memory->host : NULL, NULL, NULL);
    g->you->hp.most = g->you->hp.now = BENCH_HP;
    g->hero.deepest = DEEPEST;
    g->hero.standing.record = PIOUS;
    for (enum conduct conduct = CONDUCT_NONE + 1; conduct < CONDUCT_COUNT; conduct++) {
        g->hero.breaches[conduct] = 1;
    }
    return g;
}

void note_kills(struct game *g, enum species species, int depth, int count)
{
    struct tally *tally = allocate(1, sizeof *tally);
    *tally = (struct tally){.species = species, .depth = depth, .count = count};
    list_append(&g->hero.kills.any, tally);
}

void go_to_astral(struct game *g)
{
    item_put_in_pack(g, item_new(g, OBJECT_AMULET_OF_YENDOR), g->you);
    warp_to(g, special_place(g, SPECIAL_ASTRAL));
}

struct pos altar_of(const struct game *g, enum alignment god)
{
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_ALTAR && (!god || cell_at(g, at)->alignment == god)) {
            return at;
        }
    }
    return NOWHERE;
}

void dismiss_monsters(struct game *g)
{
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && creature_present(monster)) {
            creature_remove(g, monster);
        }
    }
    world_sweep(g);
}

void offer_amulet_to(struct game *g, enum alignment god)
{
    go_to_astral(g);
    dismiss_monsters(g);
    set_remove(here(g)->traits, LEVEL_UNSETTLED);
    creature_move(g, g->you, altar_of(g, god));
    bench_play(g, COMMAND_OFFER, (struct replies){.item = find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR)});
    assert_int_equal(here(g)->branch, BRANCH_ENDGAME);
}

enum game_state take_portal(struct game *g)
{
    creature_move(g, g->you, step_toward(first_trap(g, TRAP_MAGIC_PORTAL), WEST));
    arena_puppet(g)->keys = "y";
    return arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
}

void go_unaided(struct game *g)
{
    g->hero.breaches[CONDUCT_ATHEIST] = 0;
    go_to_astral(g);
    take_portal(g);
    assert_int_equal(here(g)->branch, BRANCH_ENDGAME);
}

void ascend(struct game *g)
{
    g->hero.breaches[CONDUCT_ATHEIST] = 1;
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    quit_game(g);
}

void wait_turns(struct game *g, int turns)
{
    for (int until = g->tick + turns; g->tick < until && !game_is_over(g);) {
        arena_puppet(g)->command = (struct command){.kind = COMMAND_WAIT};
        game_step(g);
    }
}

static bool walks_through_doors(const void *context, struct pos from, struct pos to)
{
    const struct game *g = context;
    return (from.x == to.x || from.y == to.y) &&
           (!square_is(g, from, FOOTING_SOLID) || square_is(g, from, FOOTING_DOOR));
}

TEST(astral_has_three_temples_three_riders_and_its_rivals)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "astral");
        struct area landing = {0};
        struct distances map;
        EACH_SQUARE (at) {
            if (cell_at(g, at)->landing) {
                area_add(&landing, at);
            }
        }
        distances_measure(&map, &landing, MAP_SQUARES, walks_through_doors, g);
        assert_int_equal(count_terrain(g, TERRAIN_ALTAR), 3);
        for (enum alignment god = ALIGNMENT_LAWFUL; god < ALIGNMENT_COUNT; god++) {
            assert_in_range(distances_at(&map, altar_of(g, god)), 30, 45);
            assert_int_equal(priest_at(g, altar_of(g, god))->species, SPECIES_HIGH_PRIEST);
        }
        int rivals = 0;
        int riders = 0;
        EACH (creature, monster, &g->level->creatures) {
            riders += creature_is(monster, TRAIT_RIDER);
            rivals += monster->role != ROLE_NONE;
            assert_true(!monster->role || (monster->name && !monster->peaceful && monster->level >= 15));
        }
        assert_int_equal(riders, 3);
        assert_in_range(rivals, 4, 6);
        assert_int_equal(count_traps(g, TRAP_MAGIC_PORTAL), 0);
        world_free(g);
    }
}

static void assert_described(struct game *g, struct pos at, const char *words)
{
    struct text description = {0};
    sight_refresh(g);
    view_describe(g, at, &description);
    assert_string_equal(text_string(&description), words);
    text_free(&description);
}

TEST(offering_amulet_to_own_god_ascends)
{
    struct game *g = shrine_new();
    stand_on_altar(g, ALIGNMENT_LAWFUL);
    offer(g, "Amulet of Yendor");
    assert_true(find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR) && !g->you->destination);
    set_add(here(g)->traits, LEVEL_HIGH_ALTARS);
    stand_on_altar(g, ALIGNMENT_CHAOTIC);
    offer(g, "jackal corpse");
    assert_true(was_said(g, "In my own house") && was_said(g, "lightning"));
    assert_int_equal(cell_at(g, g->you->at)->alignment, ALIGNMENT_CHAOTIC);
    arena_free(g);

    g = pilgrim(1, NULL);
    go_to_astral(g);
    dismiss_monsters(g);
    set_remove(here(g)->traits, LEVEL_UNSETTLED);
    struct pos altar = altar_of(g, ALIGNMENT_LAWFUL);
    creature_move(g, g->you, pos_at(altar.x + 2, altar.y));
    assert_described(g, altar, "high altar");
    creature_move(g, g->you, pos_at(altar.x + 1, altar.y));
    assert_described(g, altar, "lawful high altar");
    arena_free(g);

    g = pilgrim(1, NULL);
    offer_amulet_to(g, ALIGNMENT_LAWFUL);
    assert_true(was_said(g, "demigod") && !find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR));
    quit_game(g);
    assert_string_equal(g->ending.cause, "ascended");
    arena_free(g);
}

static void walk_in_at(struct game *g, struct pos altar)
{
    creature_move(g, g->you, step_toward(altar, SOUTH));
    wait_turns(g, 1);
}

static void keep_only_high_priests(struct game *g)
{
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && !monster->ordained) {
            creature_remove(g, monster);
        }
    }
}

/* The altar that would have been the hero's is the first that they learn of: in its temple, or from afar. */
TEST(astral_altars_settle_when_seen)
{
    for (int seed = 0; seed < test_effort(8, 300); seed++) {
        struct game *g = pilgrim(seed, NULL);
        go_to_astral(g);
        keep_only_high_priests(g);
        struct pos first = altar_of(g, seed % 4 < 3 ? ALIGNMENT_LAWFUL : ALIGNMENT_CHAOTIC);
        if (seed % 2) {
            walk_in_at(g, first);
        } else {
            provoke(g, g->you, priest_at(g, first));
            assert_int_equal(g->hero.deeds[DEED_ANGER_FOREIGN_PRIEST], 1);
        }
        enum alignment learnt = cell_at(g, first)->alignment;
        assert_int_not_equal(learnt, ALIGNMENT_LAWFUL);
        assert_false(was_said(g, "Welcome"));

        struct pos own = altar_of(g, ALIGNMENT_LAWFUL);
        walk_in_at(g, own);
        assert_true(was_said(g, "Welcome") && same_pos(own, altar_of(g, ALIGNMENT_LAWFUL)));
        assert_int_equal(cell_at(g, first)->alignment, learnt);
        for (enum alignment god = ALIGNMENT_LAWFUL; god < ALIGNMENT_COUNT; god++) {
            assert_int_equal(keeper_of(g, room_at(g, altar_of(g, god)))->alignment, god);
        }
        arena_free(g);
    }
}

TEST(an_altar_that_changes_gods_in_full_view_is_remembered_afresh)
{
    struct game *g = pilgrim(1, NULL);
    go_to_astral(g);
    dismiss_monsters(g);
    struct pos altar = altar_of(g, ALIGNMENT_LAWFUL);
    creature_move(g, g->you, step_toward(altar, SOUTH));
    sight_refresh(g);
    sight_refresh(g);
    settle_altars(g, altar);
    sight_refresh(g);
    assert_int_not_equal(cell_at(g, altar)->alignment, ALIGNMENT_LAWFUL);
    assert_int_equal(cell_at(g, altar)->memory.alignment, cell_at(g, altar)->alignment);
    arena_free(g);
}

static int drained_by(struct bout *bout, enum damage damage, int most)
{
    int drained = 0;
    for (int i = 0; i < 40; i++) {
        bout_reset(bout);
        bout->g->you->hp.now = bout->g->you->hp.most = most;
        land(bout->g, &(struct blow){bout->foe, bout->g->you, .attack = form_of(bout->foe)->attacks}, 1);
        assert_true(bout->g->you->hp.most < most);
        assert_int_equal(bout->g->you->level, BOUT_LEVEL - (damage == DAMAGE_DEATH_TOUCH));
        drained += most - bout->g->you->hp.most;
    }
    return drained;
}

TEST(riders_drain_maximum_hit_points)
{
    static const char *const riders[] = {"Death", "Pestilence", "Famine"};
    for (int i = 0; i < COUNT_OF(riders); i++) {
        struct bout bout = bout_with(riders[i]);
        arena_give(bout.g, bout.g->you, "cloak of protection", SLOT_CLOAK);
        bestow(bout.g, PROP_MAGIC_RESISTANCE, true);
        enum damage damage = form_of(bout.foe)->attacks[0].damage;
        int from_low = drained_by(&bout, damage, 90);
        assert_true(drained_by(&bout, damage, BOUT_HP) > 2 * from_low);
        arena_free(bout.g);
    }
}

static int count_riots(struct game *g, int tries)
{
    int riots = 0;
    dismiss_monsters(g);
    bestow(g, PROP_CONFLICT, true);
    struct creature *rioter = arena_monster(g, "newt", east_by(g, 2));
    struct creature *victim = arena_monster(g, "rothe", east_by(g, 3));
    for (int i = 0; i < tries; i++) {
        victim->hp.now = victim->hp.most = rioter->hp.now = rioter->hp.most = BENCH_HP;
        riots += run_riot(g, rioter);
    }
    return riots;
}

TEST(astral_resists_conflict)
{
    enum { TRIES = 200 };
    struct game *g = pilgrim(1, NULL);
    assert_int_equal(count_riots(g, TRIES), TRIES);
    go_to_astral(g);
    assert_odds(count_riots(g, TRIES), TRIES, 0.5);
    arena_free(g);
}

TEST(four_guardian_angels_greet_the_hero)
{
    static const struct {
        int record, tame;
    } cases[] = {{PIOUS, 4}, {PIOUS - 1, 3}, {1, 2}, {0, 1}, {-30, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game *g = pilgrim(i, NULL);
        int of_god[ALIGNMENT_COUNT] = {0};
        int angels = 0;
        g->hero.standing.record = cases[i].record;
        go_to_astral(g);
        EACH (creature, angel, &g->level->creatures) {
            if (angel->species == SPECIES_ANGEL && distance(angel->at, g->you->at) <= 2) {
                bool own = angel->alignment == ALIGNMENT_LAWFUL;
                assert_true(own ? angel->tameness > 0 : !angel->peaceful && of_god[angel->alignment] == 0);
                of_god[angel->alignment]++;
                angels++;
            }
        }
        assert_int_equal(angels, 4);
        assert_int_equal(of_god[ALIGNMENT_LAWFUL], cases[i].tame);
        arena_free(g);
    }
}

TEST(conflicted_angels_turn_and_return)
{
    struct game *g = pilgrim(1, NULL);
    go_to_astral(g);
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && !monster->tameness) {
            creature_remove(g, monster);
        }
    }
    for (int round = 0; round < 4; round++) {
        bool conflict = round % 2;
        g->you->hp.now = g->you->hp.most = 10 * BENCH_HP;
        bestow(g, PROP_CONFLICT, conflict);
        wait_turns(g, 6);
        assert_int_equal(g->you->hp.now < g->you->hp.most, conflict);
        assert_int_equal(count_species(g, SPECIES_ANGEL), 4);
        EACH (creature, angel, &g->level->creatures) {
            assert_true(is_hero(g, angel) || (angel->tameness && angel->drew_blood == (round > 0)));
        }
    }
    arena_free(g);
}

TEST(atheist_astral_is_empty)
{
    for (int portal = 0; portal < 3; portal++) {
        struct game *g = pilgrim(portal, NULL);
        g->hero.breaches[CONDUCT_ATHEIST] = 0;
        go_to_astral(g);
        wait_turns(g, 30);
        assert_true(g->level->creatures.count == 1 && level_is(g, LEVEL_BARREN));
        EACH_SQUARE (at) {
            const struct cell *cell = cell_at(g, at);
            assert_true(cell->terrain == TERRAIN_ROCK || cell->terrain == TERRAIN_WALL ||
                        cell->terrain == TERRAIN_FLOOR || (cell->terrain == TERRAIN_CLOSED_DOOR && cell->locked));
            assert_int_equal(cell->pile.count, 0);
        }
        bench_play(g, COMMAND_PRAY, (struct replies){.keys = "y"});
        assert_true(was_said(g, "Nobody answered...") && g->hero.breaches[CONDUCT_ATHEIST] == 0);

        assert_int_equal(count_traps(g, TRAP_MAGIC_PORTAL), 3);
        struct game *usual = built_special(portal, "astral");
        struct pos altar = altar_of(usual, (enum alignment)(ALIGNMENT_LAWFUL + portal));
        world_free(usual);
        creature_move(g, g->you, step_toward(altar, WEST));
        arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
        assert_int_equal(here(g)->branch, BRANCH_ENDGAME);
        arena_free(g);
    }
}

TEST(atheists_portal_takes_only_the_amulets_bearer)
{
    struct game *g = pilgrim(1, NULL);
    g->hero.breaches[CONDUCT_ATHEIST] = 0;
    go_to_astral(g);
    struct item *amulet = item_put_on_floor(g, find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR), g->you->at);
    take_portal(g);
    assert_int_equal(special_of(here(g)), SPECIAL_ASTRAL);
    item_put_in_pack(g, amulet, g->you);
    take_portal(g);
    assert_int_equal(here(g)->branch, BRANCH_ENDGAME);
    arena_free(g);
}
