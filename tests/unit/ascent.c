/* The way back up, with the Amulet. */
#include "dungeon/dungeon.h"
#include "rules/ai/feud.h"
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/pursuit.h"
#include "rules/terrain/collapse.h"
#include "tests/unit/sojourn.h"
#include "tests/unit/twin.h"
#include "world/position.h"

static struct item *take_amulet(struct game *g)
{
    deed(g, DEED_GAIN_AMULET, g->you);
    return arena_give(g, g->you, "Amulet of Yendor", SLOT_NONE);
}

/* A long lit hall with stairs at each end, and the hero by the way down. */
static struct game *in_hall(enum level_trait trait)
{
    struct game *g = arena_new(1, NULL, NULL);
    arena_enter(g, 5,
                "..................................................\n"
                "..................................................\n"
                "<...............................................@>\n"
                "..................................................\n"
                "..................................................\n",
                NULL);
    here(g)->traits = (struct level_trait_set){0};
    set_add(here(g)->traits, trait);
    g->you->hp = (struct health){BENCH_HP, BENCH_HP};
    return g;
}

static int sweep_monsters(struct game *g)
{
    int count = 0;
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            count++;
            creature_remove(g, monster);
        }
    }
    world_sweep(g);
    return count;
}

/* Returns the turns that it took to come. */
static int await_intervention(struct game *g)
{
    int turns = 0;
    bool begun = false;
    forget_messages(g);
    begin_feud(g);
    do {
        feud_turn(g);
        turns++;
        begun |= g->feud.next < g->feud.lull;
    } while (!begun || g->feud.next < g->feud.lull);
    return turns;
}

static void intervene_now(struct game *g)
{
    forget_messages(g);
    g->feud.next = 1;
    while (g->feud.next == 1) {
        feud_turn(g);
    }
}

static struct game *on_a_filler(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    const struct place *place = top_of(g, BRANCH_GEHENNOM);
    while (place->special || place->links.count != 2) {
        place = place_below(g, place);
    }
    warp_to(g, place);
    sweep_monsters(g);
    creature_move(g, g->you, link_downward(g)->at);
    g->you->hp = (struct health){100000, 100000};
    return g;
}

TEST(no_mysterious_force)
{
    struct game *g = sojourn_at(1, SPECIAL_SANCTUM);
    take_amulet(g);
    while (here(g)->branch == BRANCH_GEHENNOM) {
        int above = here(g)->above;
        sweep_monsters(g);
        creature_move(g, g->you, link_upward(g)->at);
        assert_true(bench_do(g, command_up, (struct replies){0}));
        change_level(g);
        assert_int_equal(g->place, above);
    }
    arena_free(g);
}

static int await_collapse(struct game *g, int patience)
{
    forget_messages(g);
    for (int turns = 1; turns <= patience; turns++) {
        collapse_turn(g);
        if (arena_puppet(g)->told.length > 0) {
            return turns;
        }
    }
    return 0;
}

TEST(gehennom_collapses_on_a_timer)
{
    struct game *g = planned(1);
    EACH (place, place, &g->places) {
        assert_int_equal(set_has(place->traits, LEVEL_CRUMBLING), place->branch == BRANCH_GEHENNOM);
    }
    world_free(g);
    g = in_hall(LEVEL_HELLISH);
    take_amulet(g);
    assert_int_equal(await_collapse(g, 200), 0);
    arena_free(g);

    g = in_hall(LEVEL_CRUMBLING);
    assert_int_equal(await_collapse(g, 200), 0);
    take_amulet(g);
    int walls = count_terrain(g, TERRAIN_WALL);
    int fallen = 0;
    creature_move(g, g->you, step_toward(step_toward(east_by(g, -20), NORTH), NORTH));
    for (int i = 0; i < 30; i++) {
        assert_in_range(await_collapse(g, 200), 30, 71);
        fallen += sweep_monsters(g);
    }
    assert_true(fallen > 0 && count_traps(g, TRAP_PIT) > 0 && count_kind(g, OBJECT_BOULDER) > 0);
    assert_true(count_terrain(g, TERRAIN_WALL) < walls);
    EACH_SQUARE (at) {
        if (boulder_at(g, at) || cell_at(g, at)->trap) {
            assert_in_range(g->you->at.x - at.x, 0, 9);
        }
    }
    assert_saving_changes_nothing(g, 10);
    arena_free(g);
}

TEST(no_collapse_closes_the_last_way_up)
{
    for (int seed = 0; seed < test_effort(3, 300); seed++) {
        struct game *g = on_a_filler(seed);
        for (int i = 0; i < 8; i++) {
            collapse(g, &collapse_defs[i % 3 ? COLLAPSE_ROCKFALL : COLLAPSE_RUIN]);
            sweep_monsters(g);
        }
        arena_check(g);
        EACH_SQUARE (at) {
            if (boulder_at(g, at)) {
                set_terrain(g, at, TERRAIN_ROCK);
            }
        }
        struct distances map;
        measure_from_stairs(g, &map);
        assert_int_not_equal(distances_at(&map, link_upward(g)->at), UNREACHED);
        assert_int_not_equal(distances_at(&map, link_downward(g)->at), UNREACHED);
        arena_free(g);
    }
}

TEST(collapses_can_drop_minibosses)
{
    struct game *g = in_hall(LEVEL_CRUMBLING);
    struct species_set met = {0};
    int kinds = 0;
    take_amulet(g);
    for (int i = 0; i < 30; i++) {
        collapse(g, &collapse_defs[COLLAPSE_UPHEAVAL]);
        const struct creature *boss = newcomer(g);
        assert_true(creature_is(boss, TRAIT_SPECIAL_ONLY) && !is_covetous(boss) && !boss->peaceful);
        assert_true(boss->hp.most >= 150 && form_of(boss)->speed < ACTION_COST);
        kinds += !set_has(met, boss->species);
        set_add(met, boss->species);
        sweep_monsters(g);
    }
    assert_true(kinds == 3 && collapse_defs[COLLAPSE_UPHEAVAL].weight > 0);
    arena_free(g);
}

/* The mean over many, which also says how many of them brought monsters. */
static int mean_lull(enum level_trait trait, bool carried, int *hordes)
{
    enum { LULLS = 150 };
    struct game *g = in_hall(trait);
    struct item *amulet = take_amulet(g);
    int turns = 0;
    *hordes = 0;
    for (int i = 0; i < LULLS; i++) {
        carried ? item_put_in_pack(g, amulet, g->you) : item_put_on_floor(g, amulet, g->you->at);
        turns += await_intervention(g);
        g->born[SPECIES_WIZARD_OF_YENDOR] = 0;
        *hordes += sweep_monsters(g) > 0;
    }
    arena_free(g);
    return turns / LULLS;
}

TEST(interventions_quicken_with_the_amulet)
{
    int fierce = 0;
    int mild = 0;
    assert_in_range(mean_lull(LEVEL_HELLISH, false, &fierce), 130, 170);
    assert_in_range(mean_lull(LEVEL_HELLISH, true, &fierce), 43, 58);
    assert_in_range(mean_lull(LEVEL_OTHERWORLDLY, true, &mild), 170, 235);
    assert_in_range(mean_lull(LEVEL_REMOTE, true, &mild), 170, 235);
    assert_true(mild < fierce);

    struct game *g = in_hall(LEVEL_HELLISH);
    assert_true(set_has(place_in(g, BRANCH_DUNGEONS, 9)->traits, LEVEL_REMOTE));
    struct item *amulet = item_put_on_floor(g, take_amulet(g), g->you->at);
    g->feud.next = g->feud.lull = 249;
    for (int turn = 0; turn < 245; turn++) {
        feud_turn(g);
    }
    assert_int_equal(g->feud.next, 4);
    item_put_in_pack(g, amulet, g->you);
    feud_turn(g);
    assert_true(g->feud.next >= 50);
    arena_free(g);
}

TEST(an_intervention_may_swap_the_stairs)
{
    static const int ranges[] = {2, 22, 45};
    int swaps[COUNT_OF(ranges)] = {0};
    int feints = 0;
    struct game *g = in_hall(LEVEL_CRUMBLING);
    deed(g, DEED_GAIN_AMULET, g->you);
    g->born[SPECIES_WIZARD_OF_YENDOR] = 1;
    for (int i = 0; i < 300 * COUNT_OF(ranges); i++) {
        struct pos up = link_upward(g)->at;
        struct pos down = link_downward(g)->at;
        creature_move(g, g->you, pos_at(up.x + (up.x < down.x ? 1 : -1) * ranges[i % COUNT_OF(ranges)], up.y));
        intervene_now(g);
        bool swapped = terrain_at(g, up) == TERRAIN_DOWN_STAIRS;
        assert_true(!swapped || (was_said(g, "turn about you") && same_pos(link_upward(g)->at, down)));
        swaps[i % COUNT_OF(ranges)] += swapped;
        feints += !swapped && was_said(g, "turn about you");
        sweep_monsters(g);
    }
    assert_true(swaps[0] > swaps[1] && swaps[1] > swaps[2] && feints > 0);
    arena_check(g);
    arena_free(g);
}

TEST(interventions_are_varied)
{
    enum { UNEQUIPPED, AILING, PARTED, CURSED, VISITED, KINDS };
    int seen[KINDS] = {0};
    struct game *g = in_hall(LEVEL_HELLISH);
    struct item *amulet = take_amulet(g);
    struct item *cloak = arena_give(g, g->you, "elven cloak", SLOT_CLOAK);
    for (int i = 0; i < 200; i++) {
        struct pos at = g->you->at;
        intervene_now(g);
        seen[UNEQUIPPED] += !cloak->slot;
        seen[AILING] += has_status(g->you, STATUS_CONFUSED) || has_status(g->you, STATUS_BLIND);
        seen[PARTED] += amulet->place == ITEM_ON_FLOOR && same_pos(amulet->at, at) && !same_pos(g->you->at, at);
        seen[CURSED] += cloak->blessing < 0;
        seen[VISITED] += first_living(g, SPECIES_WIZARD_OF_YENDOR) != NULL;
        g->born[SPECIES_WIZARD_OF_YENDOR] = 0;
        cloak->blessing = 0;
        item_set_slot(g, cloak, SLOT_CLOAK);
        item_put_in_pack(g, amulet, g->you);
        status_set(g, g->you, STATUS_CONFUSED, 0);
        status_set(g, g->you, STATUS_BLIND, 0);
        sweep_monsters(g);
    }
    for (int kind = 0; kind < KINDS; kind++) {
        assert_in_range(seen[kind], 1, 60);
    }
    arena_free(g);
}

static int count_by_the_way_up(const struct game *g)
{
    int count = 0;
    EACH (creature, monster, &g->level->creatures) {
        count += !is_hero(g, monster) && distance(monster->at, link_upward(g)->at) <= 2;
    }
    return count;
}

TEST(ascension_run_spawns_crowd_the_upstairs)
{
    enum { TURNS = 3000 };
    struct game *g = on_a_filler(1);
    int filler = g->place;
    for (int turn = 0; turn < TURNS; turn++) {
        pursuit_turn(g);
    }
    assert_int_equal(sweep_monsters(g), 0);
    take_amulet(g);
    int near = 0;
    int all = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        pursuit_turn(g);
        near += count_by_the_way_up(g);
        all += sweep_monsters(g);
    }
    assert_odds(all, TURNS, 1.0 / 30);
    assert_true(2 * near > all);

    for (int visit = 0; visit < 2; visit++) {
        take_stairs(g, TERRAIN_DOWN_STAIRS);
        sweep_monsters(g);
        creature_move(g, g->you, link_upward(g)->at);
        bench_do(g, command_up, (struct replies){0});
        change_level(g);
        assert_int_equal(g->place, filler);
        assert_in_range(sweep_monsters(g), visit ? 0 : 3, visit ? 0 : 6);
    }
    arena_free(g);
}
