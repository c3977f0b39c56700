/* Disarming the traps of floors. */
#include "rules/body/status.h"
#include "rules/terrain/trap.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

static struct pos home;

static struct game *workshop(void)
{
    struct game *g = bench_new();
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 10;
    bestow(g, PROP_POISON_RESISTANCE, true);
    home = g->you->at;
    return g;
}

static struct cell *lay(struct game *g, enum trap trap)
{
    creature_move(g, g->you, home);
    bench_clear(g);
    set_trap(g, east_by(g, 1), trap);
    cell_at(g, east_by(g, 1))->trap_known = true;
    return cell_at(g, east_by(g, 1));
}

static bool disarms(struct game *g, const struct item *with)
{
    bench_do(g, command_untrap, (struct replies){.item = with, .direction = EAST});
    return was_said(g, "You disarm") || was_said(g, "You repair") || was_said(g, "You free");
}

static int count_disarmed(struct game *g, enum trap trap, int tries)
{
    int count = 0;
    int blunders = 0;
    for (int i = 0; i < tries; i++) {
        lay(g, trap);
        count += disarms(g, arena_give(g, g->you, "can of grease", SLOT_NONE));
        blunders += !same_pos(g->you->at, home);
    }
    assert_odds(blunders, tries - count, 0.8);
    return count;
}

TEST(untrap_disarms_simple_floor_traps)
{
    static const enum trap simple[] = {TRAP_BEAR_TRAP, TRAP_LAND_MINE, TRAP_ARROW_TRAP, TRAP_DART_TRAP,
                                       TRAP_SQUEAKY_BOARD};
    struct game *g = workshop();
    for (int i = 0; i < COUNT_OF(simple); i++) {
        assert_odds(count_disarmed(g, simple[i], 150), 150, 1.0 / 3);
    }
    assert_odds(count_disarmed(g, TRAP_WEB, 500), 500, 1.0 / 30);
    static const enum role crafty[] = {ROLE_RANGER, ROLE_ROGUE};
    for (int i = 0; i < COUNT_OF(crafty); i++) {
        g->you->role = crafty[i];
        properties_refresh(g, g->you);
        assert_odds(count_disarmed(g, TRAP_BEAR_TRAP, 400), 400, 1.0 / 2);
    }
    g->you->role = ROLE_VALKYRIE;
    static const enum property impairments[] = {PROP_BLINDNESS, PROP_CONFUSION, PROP_STUNNING};
    for (int i = 0; i < COUNT_OF(impairments); i++) {
        bestow(g, impairments[i], true);
    }
    assert_in_range(count_disarmed(g, TRAP_BEAR_TRAP, 200), 1, 48);
    for (int i = 0; i < COUNT_OF(impairments); i++) {
        bestow(g, impairments[i], false);
    }
    bestow(g, PROP_FUMBLING, true);
    assert_odds(count_disarmed(g, TRAP_BEAR_TRAP, 400), 400, 1.0 / 6);
    arena_free(g);
}

static int parts_of(struct game *g, enum trap trap, enum object part)
{
    const struct cell *cell;
    do {
        cell = lay(g, trap);
    } while (!disarms(g, NULL));
    assert_int_equal(cell->trap, TRAP_NONE);
    return (int)count_items(&cell->pile, part);
}

TEST(disarmed_traps_yield_their_parts)
{
    struct game *g = workshop();
    struct spread missiles = {0};
    assert_int_equal(parts_of(g, TRAP_BEAR_TRAP, OBJECT_BEARTRAP), 1);
    assert_int_equal(parts_of(g, TRAP_LAND_MINE, OBJECT_LAND_MINE), 1);
    for (int i = 0; i < 40; i++) {
        spread_add(&missiles, parts_of(g, TRAP_ARROW_TRAP, OBJECT_ARROW));
        spread_add(&missiles, parts_of(g, TRAP_DART_TRAP, OBJECT_DART));
    }
    assert_spread_within(missiles, 1, 50);
    assert_true(missiles.most > 40);
    for (int i = 0; i < 20; i++) {
        lay(g, TRAP_SQUEAKY_BOARD);
        assert_false(disarms(g, NULL) || disarms(g, arena_give(g, g->you, "potion of water", SLOT_NONE)));
    }
    do {
        lay(g, TRAP_SQUEAKY_BOARD);
    } while (!disarms(g, arena_give(g, g->you, "potion of oil", SLOT_NONE)));
    assert_int_equal(g->you->pack.count, 0);
    arena_free(g);
}

static void ensnare(struct game *g, struct creature *captive, enum trap trap, bool by_hero)
{
    set_trap(g, captive->at, trap);
    cell_at(g, captive->at)->trap_known = true;
    cell_at(g, captive->at)->set_by_hero = by_hero;
    captive->trapped = 5;
    captive->hp = (struct health){5000, 5000};
    while (!disarms(g, NULL)) {
        assert_true(captive->trapped);
    }
    assert_false(captive->trapped);
}

static int count_grateful(struct game *g, const char *species, enum trap trap, bool by_hero, int tries)
{
    int count = 0;
    for (int i = 0; i < tries; i++) {
        lay(g, TRAP_NONE);
        struct creature *captive = arena_monster(g, species, east_by(g, 1));
        ensnare(g, captive, trap, by_hero);
        count += captive->peaceful;
    }
    return count;
}

TEST(untrap_frees_a_held_monster)
{
    struct game *g = workshop();
    assert_odds(count_grateful(g, "wolf", TRAP_BEAR_TRAP, false, 100), 100, 0.8);
    assert_true(count_grateful(g, "wolf", TRAP_WEB, false, 10) > 0);
    assert_int_equal(count_grateful(g, "wolf", TRAP_BEAR_TRAP, true, 10), 0);
    assert_int_equal(count_grateful(g, "soldier", TRAP_BEAR_TRAP, false, 10), 0);
    assert_int_equal(count_grateful(g, "human zombie", TRAP_BEAR_TRAP, false, 10), 0);
    arena_free(g);
}

TEST(untrapping_a_monster_exercises_lawfuls)
{
    struct game *g = workshop();
    struct creature *wolf = arena_monster(g, "wolf", east_by(g, 1));
    ensnare(g, wolf, TRAP_BEAR_TRAP, true);
    assert_int_equal(g->hero.standing.balance, 0);
    ensnare(g, wolf, TRAP_BEAR_TRAP, false);
    assert_int_equal(g->hero.standing.balance, 1);
    ensnare(g, wolf, TRAP_BEAR_TRAP, false);
    assert_int_equal(g->hero.standing.balance, 1);
    g->you->alignment = ALIGNMENT_NEUTRAL;
    count_grateful(g, "wolf", TRAP_BEAR_TRAP, false, 1);
    assert_int_equal(g->hero.standing.balance, 1);
    arena_free(g);
}
