/* Eternity, as it is built and as it is played. */
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/ai/act.h"
#include "rules/ai/feud.h"
#include "rules/ai/pet.h"
#include "rules/body/harm.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/faith/trouble.h"
#include "rules/item/use.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/cloud.h"
#include "rules/terrain/trap.h"
#include "tests/unit/expedition.h"
#include "tests/unit/shrine.h"
#include "tests/unit/twin.h"
#include "view.h"
#include "world/path.h"
#include "world/position.h"
#include "world/timer.h"

#include <string.h>

static struct game *built_filler(int seed)
{
    struct game *g = planned(seed);
    dungeon_build(g, rung_in(g, BRANCH_ETERNITY, 1 + seed % 3)->number);
    world_sweep(g);
    return g;
}

static struct game *hero_in_eternity(int seed)
{
    struct game *g = veteran(seed);
    warp_to(g, top_of(g, BRANCH_ETERNITY));
    return g;
}

static void arrive_in_quiet(struct game *g, const struct place *place)
{
    warp_to(g, place);
    depopulate(g);
}

static bool is_gap(const struct game *g, struct pos at, enum direction way)
{
    return square_is(g, step_toward(at, way), FOOTING_SOLID) &&
           square_is(g, step_toward(at, direction_turned(way, 4)), FOOTING_SOLID);
}

TEST(eternity_branches_from_shallow_gehennom)
{
    struct spread entrances = {0};
    struct spread lengths = {0};
    for (int seed = 0; seed < test_effort(80, 1000); seed++) {
        struct game *g = planned(seed);
        const struct place *mouth = mouth_of(g, BRANCH_ETERNITY);
        spread_add(&entrances, rung_of(g, mouth));
        spread_add(&lengths, count_levels(g, BRANCH_ETERNITY));
        assert_int_equal(top_of(g, BRANCH_ETERNITY)->depth, mouth->depth + 1);
        assert_false(mouth->special && strcmp(mouth->special, "market") == 0);
        assert_ptr_not_equal(mouth, mouth_of(g, BRANCH_MADNESS));
        world_free(g);
    }
    assert_spread(entrances, 2, 6);
    assert_spread(lengths, 8, 10);
    EACH_SEED (seed) {
        struct game *g = built_filler(seed);
        struct distances map;
        measure_from_stairs(g, &map);
        int halls = 0;
        int narrows = 0;
        EACH_SQUARE (at) {
            enum terrain terrain = terrain_at(g, at);
            assert_true(terrain == TERRAIN_ROCK || terrain == TERRAIN_WALL || terrain == TERRAIN_FLOOR ||
                        link_at(g, at));
            if (terrain == TERRAIN_FLOOR) {
                assert_true(cell_at(g, at)->lit && distances_at(&map, at) != UNREACHED);
                halls += !room_at(g, at);
                narrows += is_gap(g, at, NORTH) || is_gap(g, at, EAST);
            }
        }
        assert_true(g->level->rooms.count >= 5 && halls > 60 && narrows * 10 < halls);
        world_free(g);
    }
}

TEST(time_stands_still_in_eternity)
{
    struct game *g = hero_in_eternity(1);
    assert_true(was_said(g, "Nothing has ever happened here"));
    depopulate(g);
    struct item *lamp = arena_give(g, g->you, "oil lamp", SLOT_NONE);
    timer_set(g, lamp, TIMER_BURN, 5);
    arena_give(g, g->you, "ring of regeneration", SLOT_LEFT_RING);
    arena_give(g, g->you, "ring of teleportation", SLOT_RIGHT_RING);
    struct creature *troll =
        makemon(g, (struct spawn){SPECIES_TROLL, .peaceful = true, .no_gear = true, .dozing = true});
    troll->hp.now = 1;
    g->you->hp.now = 10;
    g->you->energy = (struct health){1, 50};
    g->hero.devotion.timeout = 50;
    begin_feud(g);
    status_set(g, g->you, STATUS_HASTED, 3);
    status_set(g, g->you, STATUS_BLIND, 3);
    status_set(g, g->you, STATUS_PARALYZED, 300);
    struct game before = *g;
    struct pos stood = g->you->at;
    idle(g, 1);
    assert_false(has_status(g->you, STATUS_PARALYZED));
    assert_true(g->tick >= before.tick + 300 && g->turn == before.turn && same_pos(g->you->at, stood));
    assert_true(g->you->hp.now == 10 && g->you->energy.now == 1 && troll->hp.now == 1);
    assert_true(g->hero.nutrition == before.hero.nutrition && g->hero.devotion.timeout == 50);
    assert_true(g->you->statuses[STATUS_HASTED] == 3 && g->you->statuses[STATUS_BLIND] == 3);
    assert_true(lamp->timers[TIMER_BURN] == 5 && g->feud.next == before.feud.next);
    assert_saving_changes_nothing(g, 5);

    set_remove(here(g)->traits, LEVEL_BARREN);
    for (int tries = 0; tries < 1000 && g->level->creatures.count == 2; tries++) {
        idle(g, 1);
    }
    assert_true(g->level->creatures.count > 2);
    struct status_view status;
    view_status(g, &status);
    assert_true(status.time_stands_still && status.turn == before.turn);
    arrive_in_quiet(g, mouth_of(g, BRANCH_ETERNITY));
    view_status(g, &status);
    assert_true(!status.time_stands_still && was_said(g, "Time takes up"));
    arena_free(g);
}

TEST(no_helplessness_lasts_for_ever_where_time_stands_still)
{
    for (enum status status = STATUS_NONE + 1; status < STATUS_COUNT; status++) {
        assert_true(status_defs[status].by_ticks || !set_has(status_defs[status].grants, PROP_HELPLESSNESS));
    }
}

TEST(spirits_and_gas_wait_where_time_stands_still)
{
    struct game *g = veteran(1);
    bring_about(g, LEVEL_TIMELESS);
    bestow(g, PROP_SPIRIT_BINDING, true);
    struct pact *pact = &g->hero.pacts[SPIRIT_NONE + 1];
    pact->wait = pact->term = 2;
    make_cloud(g, REGION_NONE + 1, east_by(g, 5), 0, 2, NULL);
    idle(g, 10);
    assert_true(pact->wait == 2 && pact->term == 2 && cloud_at(g, east_by(g, 5)));
    arena_free(g);
}

TEST(eternity_stays_frozen_while_away)
{
    struct game *g = hero_in_eternity(2);
    depopulate(g);
    struct pos at = g->you->at;
    struct item_ref corpse = bench_put(g, "jackal corpse", at)->self;
    int rot = item_of(g, corpse)->timers[TIMER_ROT];
    struct creature *dog = makemon(g, (struct spawn){SPECIES_DOG, .tame = true, .dozing = true});
    struct creature_ref pet = dog->self;
    int fed = dog->pet.fed_until - g->turn;
    dog->hp.now = 1;
    arrive_in_quiet(g, mouth_of(g, BRANCH_ETERNITY));
    g->turn += 5000;
    g->tick += 5000;
    warp_to(g, top_of(g, BRANCH_ETERNITY));
    assert_int_equal(item_of(g, corpse)->timers[TIMER_ROT], rot);
    assert_int_equal(item_of(g, corpse)->age, g->turn);
    dog = creature_of(g, pet);
    assert_true(dog->tameness && dog->hp.now == 1 && dog->pet.fed_until - g->turn == fed);
    arena_free(g);
}

TEST(eternity_has_no_spellcasters)
{
    enum { SAMPLES = 500 };
    struct game *g = hero_in_eternity(3);
    int difficulty = 0;
    for (int i = 0; i < SAMPLES; i++) {
        struct creature sample = {.form = random_species(g, 0), .level = HIGHEST_MONSTER_LEVEL};
        assert_false(attack_by(&sample, DELIVERY_CAST) || attack_by(&sample, DELIVERY_BREATH) ||
                     attack_by(&sample, DELIVERY_ENGULF) || attack_by(&sample, DELIVERY_GAZE));
        assert_true(sample.form != SPECIES_SUCCUBUS && form_of(&sample)->difficulty <= 13);
        difficulty += form_of(&sample)->difficulty;
    }
    warp_to(g, mouth_of(g, BRANCH_ETERNITY));
    for (int i = 0; i < SAMPLES; i++) {
        difficulty -= species_defs[random_species(g, 0)].difficulty;
    }
    assert_true(difficulty < -SAMPLES);
    arena_free(g);
}

TEST(wounds_are_minor_trouble_in_eternity)
{
    enum { PRAYERS = 60 };
    struct game *g = shrine_new();
    for (int lack = 0; lack < 2; lack++) {
        warp_to(g, top_of(g, BRANCH_DUNGEONS));
        nourish(g, 500);
        g->you->hp = (struct health){100 - lack, 100};
        g->you->energy = (struct health){29 + lack, 30};
        assert_int_equal(worst_trouble(g), NO_TROUBLE);
        arrive_in_quiet(g, top_of(g, BRANCH_ETERNITY));
        assert_int_equal(worst_trouble(g), MINOR_TROUBLE);
        struct health hp = g->you->hp;
        struct health energy = g->you->energy;
        int mended = 0;
        for (int i = 0; i < PRAYERS; i++) {
            g->you->hp = hp;
            g->you->energy = energy;
            g->hero.devotion.timeout = g->hero.standing.attitude = 0;
            g->hero.luck = 10;
            g->hero.standing.record = 20;
            pray(g);
            bool whole = g->you->hp.now == g->you->hp.most && g->you->energy.now == g->you->energy.most;
            assert_int_equal(worst_trouble(g), whole ? NO_TROUBLE : MINOR_TROUBLE);
            mended += whole;
        }
        assert_odds(mended, PRAYERS, 10.0 / 12); /* as for any minor trouble: 3 or more on a die of Luck + 2 */
    }
    arena_free(g);
}

static void tally(const struct item_list *items, int *classes)
{
    EACH (item, item, items) {
        classes[object_of(item)->class] += item->kind != OBJECT_TIME_ESSENCE;
        tally(&item->contents, classes);
    }
}

TEST(eternity_loot_is_durable)
{
    int lying[CLASS_COUNT] = {0};
    int carried[CLASS_COUNT] = {0};
    int corpses = 0;
    for (int seed = 0; seed < test_effort(40, 1000); seed++) {
        struct game *g = built_filler(seed);
        item_put_in_pack(g, make_item(g, OBJECT_CHEST), makemon(g, (struct spawn){.species = SPECIES_LEPRECHAUN}));
        EACH_SQUARE (at) {
            tally(&cell_at(g, at)->pile, lying);
        }
        EACH (creature, monster, &g->level->creatures) {
            tally(&monster->pack, carried);
        }
        corpses += count_lying(g, OBJECT_CORPSE, CLASS_NONE);
        world_free(g);
    }
    assert_int_equal(lying[CLASS_COIN] + lying[CLASS_GEM] + carried[CLASS_COIN] + carried[CLASS_GEM], 0);
    int equipment = lying[CLASS_WEAPON] + lying[CLASS_ARMOR] + lying[CLASS_TOOL] + lying[CLASS_RING];
    assert_true(equipment > 2 * (lying[CLASS_POTION] + lying[CLASS_SCROLL] + lying[CLASS_WAND] + lying[CLASS_FOOD]));
    assert_true(corpses > 5);
}

TEST(time_essence_freezes_a_moment)
{
    enum { LEVELS = 60 };
    const struct object_def *def = &object_defs[OBJECT_TIME_ESSENCE];
    assert_true(def->class == CLASS_GEM && def->odds == 0 && def->cost >= object_defs[OBJECT_DIAMOND].cost);
    int found = 0;
    for (int seed = 0; seed < LEVELS; seed++) {
        struct game *g = built_filler(seed);
        found += count_lying(g, OBJECT_TIME_ESSENCE, CLASS_NONE);
        world_free(g);
    }
    assert_in_range(found, 7, 35);

    struct game *g = veteran(1);
    struct item *essence = arena_give(g, g->you, "2 time essences", SLOT_NONE);
    struct creature *ant = arena_monster(g, "soldier ant", east_by(g, 1));
    ant->movement = 3 * ACTION_COST;
    int tick = g->tick;
    bench_play(g, COMMAND_APPLY, (struct replies){.item = essence});
    assert_int_equal(essence->count, 1);
    idle(g, 2);
    assert_saving_changes_nothing(g, 3);
    assert_true(g->tick == tick && ant->movement == 3 * ACTION_COST && was_said(g, "The moment has passed"));
    assert_false(was_said(g, "soldier ant"));
    idle(g, 1);
    assert_true(was_said(g, "The soldier ant"));
    arena_free(g);
}

static int count_on_floor(const struct game *g, enum object kind)
{
    int count = 0;
    EACH_SQUARE (at) {
        count += (int)count_items(&cell_at(g, at)->pile, kind);
    }
    return count;
}

static void check_second_wind(void)
{
    enum { TRIES = 100 };
    struct game *g = veteran(1);
    bring_about(g, LEVEL_TIMELESS);
    int restored = 0;
    for (int i = 0; i < TRIES; i++) {
        bench_clear(g);
        g->you->energy = (struct health){0, 100};
        set_trap(g, g->you->at, TRAP_MAGIC_TRAP);
        force_trap(g, g->you);
        restored += g->you->energy.now >= 4;
    }
    assert_odds(restored, TRIES, 0.5);
    bench_clear(g);
    struct creature *golem = arena_monster(g, "iron golem", east_by(g, 5));
    golem->peaceful = true;
    status_set(g, golem, STATUS_WINDED, 2);
    idle(g, 10);
    assert_true(has_status(golem, STATUS_WINDED));
    set_trap(g, east_by(g, 6), TRAP_MAGIC_TRAP);
    set_trap(g, east_by(g, 7), TRAP_MAGIC_TRAP);
    creature_move(g, golem, east_by(g, 3));
    idle(g, 120);
    assert_false(has_status(golem, STATUS_WINDED));
    arena_free(g);
}

TEST(golem_shrine_is_a_pit_stop)
{
    struct area altars = {0};
    int variants = 0;
    int calm = 0;
    int golems = 0;
    int others = 0;
    for (int seed = 0; seed < test_effort(20, 1000); seed++) {
        struct game *g = built_special(seed, "shrine");
        assert_in_range(2 * rung_of(g, here(g)) - count_levels(g, BRANCH_ETERNITY), 0, 2);
        assert_true(count_terrain(g, TERRAIN_FLOOR) > 650 && count_traps(g, TRAP_MAGIC_TRAP) >= 6);
        assert_true(count_on_floor(g, OBJECT_POTION_OF_EXTRA_HEALING) >= 2);
        assert_true(count_on_floor(g, OBJECT_POTION_OF_FULL_HEALING) &&
                    count_on_floor(g, OBJECT_POTION_OF_RESTORE_ABILITY));
        variants += !area_has(&altars, first_of(g, TERRAIN_ALTAR));
        area_add(&altars, first_of(g, TERRAIN_ALTAR));
        EACH (creature, monster, &g->level->creatures) {
            golems += creature_is(monster, TRAIT_GOLEM);
            others += !creature_is(monster, TRAIT_GOLEM);
            calm += creature_is(monster, TRAIT_GOLEM) && monster->peaceful;
        }
        world_free(g);
    }
    assert_int_equal(variants, 3);
    assert_true(others > 0 && golems > 2 * others && 4 * calm > golems && 2 * calm < golems);
    check_second_wind();
}

TEST(golem_shrine_altar_restores_by_sacrifice)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "shrine");
        struct pos altar = first_of(g, TERRAIN_ALTAR);
        struct area sanctuary = joined_to(g, altar);
        assert_int_equal(cell_at(g, altar)->alignment, ALIGNMENT_LAWFUL);
        assert_int_equal(count_terrain(g, TERRAIN_CLOSED_DOOR), 1);
        assert_false(area_has(&sanctuary, first_of(g, TERRAIN_UP_STAIRS)));
        EACH (creature, monster, &g->level->creatures) {
            assert_false(monster->ordained || area_has(&sanctuary, monster->at));
        }
        world_free(g);
    }
    struct game *g = shrine_new();
    arrive_in_quiet(g, special_place(g, SPECIAL_SHRINE));
    creature_move(g, g->you, first_of(g, TERRAIN_ALTAR));
    g->hero.devotion.timeout = 5000;
    g->you->hp = g->you->energy = (struct health){1, 200};
    offer(g, "jackal corpse");
    assert_true(g->you->hp.now == 1 + 3 * 2 && g->you->energy.now == 1 + 2 * 2);
    offer(g, "titanothere corpse");
    assert_true(g->you->hp.now == 7 + 3 * 14 && g->you->energy.now == 5 + 2 * 14);
    set_remove(here(g)->traits, LEVEL_TIMELESS);
    offer(g, "titanothere corpse");
    assert_int_equal(g->you->hp.now, 49);
    arena_free(g);
}

static struct game *hero_in_chamber(int seed)
{
    struct game *g = veteran(seed);
    warp_to(g, special_place(g, SPECIAL_CHAMBER));
    return g;
}

static void check_octagon(const struct game *g)
{
    int last_width = 0;
    int rows = 0;
    int widest_rows = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        int width = 0;
        for (int x = 0; x < MAP_WIDTH; x++) {
            width += !square_is(g, pos_at(x, y), FOOTING_SOLID);
        }
        assert_true(!width || !last_width || abs(width - last_width) == 2 || width == 27);
        rows += width > 0;
        widest_rows += width == 27;
        last_width = width;
    }
    assert_true(rows == 17 && widest_rows == 7 && count_lying(g, OBJECT_MIRROR, CLASS_NONE) >= 8);
}

TEST(infinite_dragon_guards_the_last_chamber)
{
    struct game *g = hero_in_chamber(1);
    assert_int_equal(rung_of(g, here(g)), count_levels(g, BRANCH_ETERNITY));
    check_octagon(g);
    struct creature *dragon = first_living(g, SPECIES_INFINITE_DRAGON);
    struct creature *silver = arena_monster(g, "silver dragon", step_toward(dragon->at, NORTH));
    assert_true(dragon->hp.most > 2 * silver->hp.most);
    struct blow bite = {silver, g->you, .attack = attack_by(silver, DELIVERY_MELEE)};
    int usual = accuracy(g, &bite);
    bite.attacker = dragon;
    assert_true(accuracy(g, &bite) >= usual + 10);
    creature_remove(g, silver);
    world_sweep(g);

    /* Far off and out of line, behind a shield that turns any other breath. */
    struct pos lair = dragon->at;
    arena_give(g, g->you, "shield of reflection", SLOT_SHIELD);
    creature_move(g, g->you, pos_at(lair.x - 16, lair.y - 2));
    dragon->mind.waiting = false;
    for (int i = 0; i < 150; i++) {
        dragon->trapped = 1;
        status_set(g, dragon, STATUS_WINDED, 0);
        monster_act(g, dragon);
        assert_true(same_pos(dragon->at, lair));
        if (g->you->hp.now < BENCH_HP) {
            break;
        }
    }
    assert_true(was_said(g, "bounces") && was_said(g, "blast of splinters hits you") && g->you->hp.now < BENCH_HP);
    g->you->hp = (struct health){20000, 20000};
    dragon->hp.now = 100;
    dragon->trapped = 0;
    status_set(g, dragon, STATUS_WINDED, 5);
    assert_saving_changes_nothing(g, 70);
    assert_in_range(count_species(g, SPECIES_AFTERIMAGE), 1, 4);
    assert_true(dragon->hp.now > 140);

    struct creature *helper = first_living(g, SPECIES_AFTERIMAGE);
    struct creature_ref shed = helper->self;
    helper->hp.now = 1;
    arrive_in_quiet(g, rung_in(g, BRANCH_ETERNITY, 1));
    status_set(g, g->you, STATUS_PARALYZED, 300);
    idle(g, 1);
    warp_to(g, special_place(g, SPECIAL_CHAMBER));
    assert_int_equal(first_living(g, SPECIES_INFINITE_DRAGON)->hp.now, 400);
    assert_int_equal(creature_of(g, shed)->hp.now, 1);
    arena_free(g);
}

static struct item *spoil_of_dragon(struct game *g, enum object kind)
{
    struct creature *dragon = first_living(g, SPECIES_INFINITE_DRAGON);
    slay(g, dragon, (struct cause){.what = "a test"});
    struct item *spoil = find_item(&cell_at(g, dragon->at)->pile, kind);
    assert_non_null(spoil);
    return item_put_in_pack(g, spoil, g->you);
}

TEST(infinite_scales_fix_speed_and_reflect)
{
    for (int seed = 0; seed < 4; seed++) {
        struct game *g = hero_in_chamber(seed);
        item_set_slot(g, spoil_of_dragon(g, OBJECT_INFINITE_DRAGON_SCALES), SLOT_SUIT);
        assert_true(creature_has(g, g->you, PROP_REFLECTION) && resists_status(g, g->you, STATUS_PARALYZED));
        status_set(g, g->you, seed % 2 ? STATUS_HASTED : STATUS_SLOWED, 1000);
        status_set(g, g->you, STATUS_CONFUSED, 20);
        g->you->hp.now = 1;
        g->you->energy = (struct health){0, 200};
        g->turn += seed;
        int turn = g->turn;
        int tick = g->tick;
        idle(g, 36);
        assert_true(g->tick == tick + 36 && g->turn == turn && !has_status(g->you, STATUS_CONFUSED));
        /* At level 14, from 1 to 5 points every third turn, at the pace of the role; and some energy every sixteenth.
         */
        assert_in_range(g->you->hp.now, 1 + 12, 1 + 12 * 5 * role_defs[ROLE_VALKYRIE].recovery / 100);
        assert_in_range(g->you->energy.now, 2, 12);
        arena_free(g);
    }
}

TEST(infinite_dragon_carries_three_wishes)
{
    struct game *g = hero_in_chamber(1);
    struct item *wand = spoil_of_dragon(g, OBJECT_WAND_OF_WISHING);
    assert_int_equal(wand->recharges, object_of(wand)->refill.times);
    arena_puppet(g)->text = "1 apple";
    arena_puppet(g)->keys = "yyyyy";
    for (int zaps = 0; zaps < 5000 && item_present(wand); zaps++) {
        zap(g, g->you, wand, DIRECTION_SELF);
    }
    assert_false(item_present(wand));
    assert_int_equal(count_items(&g->you->pack, OBJECT_APPLE), 3);
    arena_free(g);
}
