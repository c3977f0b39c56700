/* Bags and boxes, their locks and their traps. */
#include "rules/body/status.h"
#include "rules/item/decay.h"
#include "rules/item/reshape.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "tests/unit/workbench.h"

static int explosions_in(struct game *g, int tries, const char *description, int sacks, struct spread *damage)
{
    int explosions = 0;
    for (int i = 0; i < tries; i++) {
        struct item *bag = bench_holding(g, "uncursed bag of holding");
        struct item *apple = item_put_inside(g, item_new(g, OBJECT_APPLE), bag);
        struct item *parcel = arena_give(g, g->you, description, SLOT_NONE);
        for (int layer = 0; layer < sacks; layer++) {
            struct item *sack = arena_give(g, g->you, "sack", SLOT_NONE);
            item_put_inside(g, parcel, sack);
            parcel = sack;
        }
        APPLY(g, bag, .next_item = parcel, .keys = "s");
        assert_int_equal(item_present(apple), item_present(bag));
        assert_int_equal(item_present(parcel), item_present(bag));
        if (!item_present(bag)) {
            explosions++;
            spread_add(damage, BENCH_HP - g->you->hp.now);
        }
    }
    return explosions;
}

TEST(bag_of_holding_explodes_with_wrong_contents)
{
    struct game *g = bench_new();
    struct spread damage = {0};
    assert_int_equal(explosions_in(g, 10, "bag of holding", 0, &damage), 10);
    assert_int_equal(explosions_in(g, 10, "bag of tricks (0:1)", 0, &damage), 10);
    assert_int_equal(explosions_in(g, 10, "wand of cancellation (0:1)", 0, &damage), 10);
    assert_int_equal(explosions_in(g, 10, "bag of tricks (0:0)", 0, &damage), 0);
    assert_int_equal(explosions_in(g, 10, "wand of cancellation (0:0)", 0, &damage), 0);
    static const double risks[] = {1, 0.75, 0.5, 0.31};
    for (int i = 0; i < COUNT_OF(risks); i++) {
        assert_odds(explosions_in(g, 200, "bag of holding", i + 1, &damage), 200, risks[i]);
    }
    assert_spread_within(damage, 6, 36);
    assert_true(damage.least < 14 && damage.most > 28);
    arena_free(g);
}

TEST(bag_of_tricks_makes_monsters_and_bites)
{
    struct game *g = bench_new();
    int crowds = 0;
    struct spread bites = {0};
    for (int i = 0; i < 600; i++) {
        struct item *bag = bench_holding(g, "uncursed bag of tricks (0:1)");
        APPLY(g, bag);
        int made = g->level->creatures.count - 1;
        assert_in_range(made, 1, 8);
        crowds += made > 1;
        APPLY(g, bag);
        assert_int_equal(bag->charges, 0);
        assert_int_equal(g->level->creatures.count - 1, made);
    }
    assert_odds(crowds, 600, 1.0 / 23);
    for (int i = 0; i < 100; i++) {
        bench_clear(g);
        g->hero.discoveries[OBJECT_BAG_OF_TRICKS].known = false;
        bench_put(g, "bag of tricks", g->you->at);
        bench_do(g, command_loot, (struct replies){.keys = "y"});
        spread_add(&bites, BENCH_HP - g->you->hp.now);
        assert_true(object_known(g, OBJECT_BAG_OF_TRICKS));
    }
    assert_spread(bites, 1, 10);
    arena_free(g);
}

static void let_turns_pass(struct game *g, int turns)
{
    g->turn += turns;
    items_age(g, turns, false);
}

TEST(ice_box_keeps_corpses_fresh)
{
    struct game *g = bench_new();
    struct item *box = bench_put(g, "ice box", g->you->at);
    struct item *corpse = bench_put(g, "jackal corpse", g->you->at);
    let_turns_pass(g, 20);
    item_put_inside(g, corpse, box);
    for (int i = 0; i < 8; i++) {
        item_put_inside(g, make_corpse(g, SPECIES_TROLL), box);
    }
    let_turns_pass(g, 1000);
    assert_true(item_present(corpse));
    assert_int_equal(g->turn - corpse->age, 20);
    assert_null(newcomer(g));
    item_put_on_floor(g, corpse, g->you->at);
    let_turns_pass(g, 200);
    assert_true(item_present(corpse));
    assert_int_equal(g->turn - corpse->age, 220);
    let_turns_pass(g, 60);
    assert_false(item_present(corpse));
    arena_free(g);
}

/* In how many of 300 tries the first turn's work opens a door or a box. */
static int first_turn_openings(struct game *g, const char *description, bool on_box)
{
    struct item *tool = bench_holding(g, description);
    bool *locked = on_box ? &bench_put(g, "chest", g->you->at)->locked : &cell_at(g, east_by(g, 1))->locked;
    int opened = 0;
    for (int i = 0; i < 300; i++) {
        *locked = true;
        APPLY(g, tool, .direction = on_box ? DIRECTION_SELF : EAST, .keys = "y");
        opened += !*locked;
    }
    return opened;
}

TEST(unlocking_tools_roll_each_turn)
{
    static const struct {
        const char *tool;
        int door, box, crafty_door, crafty_box;
    } percents[] = {{"skeleton key", 80, 85, 80, 85}, {"lock pick", 30, 40, 60, 65}, {"credit card", 20, 10, 40, 30}};
    struct game *g = bench_new();
    struct cell *door = cell_at(g, east_by(g, 1));
    set_terrain(g, east_by(g, 1), TERRAIN_CLOSED_DOOR);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 10;
    for (int i = 0; i < COUNT_OF(percents); i++) {
        bestow(g, PROP_LOCKCRAFT, true);
        assert_odds(first_turn_openings(g, percents[i].tool, false), 300, percents[i].crafty_door / 100.0);
        assert_odds(first_turn_openings(g, percents[i].tool, true), 300, percents[i].crafty_box / 100.0);
        bestow(g, PROP_LOCKCRAFT, false);
        assert_odds(first_turn_openings(g, percents[i].tool, false), 300, percents[i].door / 100.0);
        assert_odds(first_turn_openings(g, percents[i].tool, true), 300, percents[i].box / 100.0);
    }
    door->locked = false;
    assert_false(APPLY(g, bench_holding(g, "credit card"), .direction = EAST, .keys = "y"));
    assert_true(was_said(g, "can't lock"));

    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 3;
    struct spread turns = {0};
    for (int i = 0; i < 60; i++) {
        struct item *card = bench_holding(g, "credit card");
        const struct item *box = bench_put(g, "locked chest", g->you->at);
        spread_add(&turns, bench_play(g, COMMAND_APPLY, (struct replies){card, .keys = "y", DIRECTION_SELF}));
        assert_int_equal(box->locked, was_said(g, "You give up"));
    }
    assert_int_equal(turns.most, 50);
    arena_free(g);
}

struct forcing {
    int opened, wrecked, snapped, apples_lost;
};

/* Counts only what comes of the first turn. */
static struct forcing force_with(struct game *g, const char *description, int tries)
{
    struct forcing result = {0};
    for (int i = 0; i < tries; i++) {
        struct item *weapon = bench_holding(g, description);
        item_set_slot(g, weapon, SLOT_WEAPON);
        struct item *box = bench_put(g, "locked chest", g->you->at);
        const struct item *potion = item_put_inside(g, item_new(g, OBJECT_POTION_OF_WATER), box);
        const struct item *apple = item_put_inside(g, item_new(g, OBJECT_APPLE), box);
        bench_do(g, command_force, (struct replies){.keys = "y"});
        result.opened += !box->locked;
        result.wrecked += !item_present(box);
        result.snapped += !item_present(weapon);
        result.apples_lost += !item_present(apple);
        assert_int_equal(item_present(potion), item_present(box));
    }
    return result;
}

TEST(boxes_can_be_forced_or_kicked_open)
{
    struct game *g = bench_new();
    int locked = 0;
    int burst = 0;
    for (int i = 0; i < 500; i++) {
        struct item *box = make_item(g, i % 2 ? OBJECT_CHEST : OBJECT_LARGE_BOX);
        locked += box->locked;
        item_destroy(g, box);
    }
    assert_odds(locked, 500, 0.8);
    struct forcing pried = force_with(g, "uncursed thoroughly rusty +0 long sword", 400);
    assert_true(pried.opened > 0 && pried.snapped > 0 && pried.wrecked == 0);
    struct forcing bashed = force_with(g, "uncursed +0 club", 1500);
    assert_int_equal(bashed.snapped, 0);
    assert_odds(bashed.wrecked, bashed.opened, 1.0 / 3);
    assert_in_range(bashed.apples_lost, 1, bashed.wrecked - 1);
    struct item *box = bench_put(g, "chest", east_by(g, 1));
    for (int i = 0; i < 400; i++) {
        box->locked = true;
        bench_do(g, command_kick, (struct replies){.direction = EAST});
        burst += !box->locked;
    }
    assert_odds(burst, 400, 0.2);
    arena_free(g);
}

enum surprise { FIZZLE, EXPLOSION, GAS, NEEDLE, FLAME, SHOCK, PARALYSIS, DREAM, SURPRISE_COUNT };

static enum surprise open_trapped_box(struct game *g)
{
    static const char *const signs[SURPRISE_COUNT] = {"But luckily",    "explodes",    "noxious gas", "needle prick",
                                                      "tower of flame", "electricity", "A chill",     "perfumed gas"};
    bench_clear(g);
    struct item *box = bench_put(g, "trapped chest", g->you->at);
    const struct item *apple = item_put_inside(g, item_new(g, OBJECT_APPLE), box);
    bench_do(g, command_loot, (struct replies){.keys = "y"});
    enum surprise surprise = FIZZLE;
    while (surprise < SURPRISE_COUNT - 1 && !was_said(g, signs[surprise])) {
        surprise++;
    }
    int damage = BENCH_HP - g->you->hp.now;
    assert_true(was_said(g, signs[surprise]) && !box->trapped);
    assert_int_equal(item_present(box) || item_present(apple), surprise != EXPLOSION);
    assert_int_equal(was_said(g, "poison doesn't seem"), surprise == GAS || surprise == NEEDLE);
    assert_int_equal(has_status(g->you, STATUS_STUNNED) && has_status(g->you, STATUS_HALLUCINATING), surprise == DREAM);
    assert_in_range(g->you->statuses[STATUS_PARALYZED], surprise == PARALYSIS ? 5 : 0, surprise == PARALYSIS ? 30 : 0);
    static const int harms[SURPRISE_COUNT][2] = {[EXPLOSION] = {6, 36}, [FLAME] = {2, 8}, [SHOCK] = {4, 16}};
    assert_in_range(damage, harms[surprise][0], harms[surprise][1]);
    return surprise;
}

static void count_surprises(struct game *g, int luck, int tries, int counts[SURPRISE_COUNT])
{
    g->hero.luck = luck;
    bestow(g, PROP_POISON_RESISTANCE, true);
    for (int i = 0; i < tries; i++) {
        counts[open_trapped_box(g)]++;
    }
}

TEST(trapped_chests_have_seven_outcomes)
{
    struct game *g = bench_new();
    int trapped = 0;
    for (int i = 0; i < 1000; i++) {
        struct item *box = make_item(g, OBJECT_CHEST);
        trapped += box->trapped;
        item_destroy(g, box);
    }
    assert_odds(trapped, 1000, 0.1);
    int unlucky[SURPRISE_COUNT] = {0};
    int plain[SURPRISE_COUNT] = {0};
    int lucky[SURPRISE_COUNT] = {0};
    count_surprises(g, -10, 200, unlucky);
    count_surprises(g, 0, 300, plain);
    count_surprises(g, 10, 300, lucky);
    for (enum surprise surprise = EXPLOSION; surprise < SURPRISE_COUNT; surprise++) {
        assert_true(unlucky[surprise] > 0);
    }
    assert_odds(plain[FIZZLE], 300, 5.0 / 13);
    assert_true(lucky[FIZZLE] > plain[FIZZLE] && lucky[DREAM] > 4 * (300 - lucky[FIZZLE] - lucky[DREAM]));

    int disarmed = 0;
    for (int i = 0; i < 150; i++) {
        bench_clear(g);
        const struct item *box = bench_put(g, "trapped chest", g->you->at);
        bench_do(g, command_untrap, (struct replies){.keys = "yy", .direction = DIRECTION_SELF});
        disarmed += was_said(g, "You disarm it") && !box->trapped;
    }
    assert_true(disarmed > 0);
    arena_free(g);
}

/* How often a trap goes off in 40 assaults on a locked box, each kept up until the lock gives. */
static int traps_sprung_by(struct game *g, command_handler *command, struct pos at)
{
    int sprung = 0;
    for (int i = 0; i < 40; i++) {
        item_set_slot(g, bench_holding(g, "cursed +0 long sword"), SLOT_WEAPON);
        const struct item *box = bench_put(g, "locked trapped chest", at);
        while (box->locked) {
            bench_do(g, command, (struct replies){.keys = "y", .direction = EAST});
        }
        sprung += was_said(g, "You trigger a trap");
    }
    return sprung;
}

TEST(trapped_chests_have_several_dangers)
{
    struct game *g = bench_new();
    int unlucky[SURPRISE_COUNT] = {0};
    int plain[SURPRISE_COUNT] = {0};
    count_surprises(g, -10, 200, unlucky);
    count_surprises(g, 0, 300, plain);
    for (enum surprise surprise = EXPLOSION; surprise < SURPRISE_COUNT; surprise++) {
        assert_true(unlucky[surprise] > 0);
    }
    assert_odds(plain[FIZZLE], 300, 5.0 / 13);
    assert_true(plain[EXPLOSION] + plain[GAS] + plain[NEEDLE] < unlucky[EXPLOSION] + unlucky[GAS] + unlucky[NEEDLE]);
    assert_int_equal(traps_sprung_by(g, command_force, g->you->at), 40);
    assert_int_equal(traps_sprung_by(g, command_kick, east_by(g, 1)), 40);
    arena_free(g);
}

struct checks {
    int found, disarmed;
};

static struct checks check_for_traps(struct game *g, bool on_box, bool trapped, int confusion)
{
    struct checks checks = {0};
    for (int i = 0; i < 400; i++) {
        bench_clear(g);
        status_set(g, g->you, STATUS_CONFUSED, confusion);
        set_terrain(g, east_by(g, 1), TERRAIN_CLOSED_DOOR);
        bool *armed = on_box ? &bench_put(g, "chest", g->you->at)->trapped : &cell_at(g, east_by(g, 1))->rigged;
        *armed = trapped;
        bench_do(g, command_untrap, (struct replies){.keys = "yy", .direction = on_box ? DIRECTION_SELF : EAST});
        bool found = was_said(g, "You find a trap");
        bool disarmed = was_said(g, "You disarm it");
        assert_int_equal(was_said(g, on_box ? "You trigger a trap" : "KABOOM"), trapped && found && !disarmed);
        assert_true(!disarmed || !*armed);
        checks.found += found;
        checks.disarmed += disarmed;
    }
    return checks;
}

TEST(untrap_checks_boxes_and_doors)
{
    struct game *g = bench_new();
    bestow(g, PROP_POISON_RESISTANCE, true);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 14;
    g->you->level = 16;
    struct checks boxes = check_for_traps(g, true, true, 0);
    assert_odds(boxes.found, 400, 10.0 / 15);
    assert_odds(boxes.disarmed, boxes.found, 30.0 / 75);
    assert_odds(check_for_traps(g, false, true, 0).found, 400, 10.0 / 25);
    assert_int_equal(check_for_traps(g, true, false, 0).found, 0);
    assert_true(check_for_traps(g, true, false, 5).found > 0);
    bestow(g, PROP_LOCKCRAFT, true);
    boxes = check_for_traps(g, true, true, 0);
    assert_odds(boxes.disarmed, boxes.found, 60.0 / 75);
    arena_free(g);
}

TEST(quantum_mechanic_box_holds_uncertain_cat)
{
    struct game *g = bench_new();
    int boxes = 0;
    int alive = 0;
    for (int i = 0; i < 1500; i++) {
        struct creature *mechanic =
            makemon(g, (struct spawn){.species = SPECIES_QUANTUM_MECHANIC, .at = east_by(g, 5)});
        struct item *box = find_item(&mechanic->pack, OBJECT_LARGE_BOX);
        if (box) {
            boxes++;
            item_put_on_floor(g, box, g->you->at);
            bench_do(g, command_loot, (struct replies){.keys = "yq"});
            bench_do(g, command_loot, (struct replies){.keys = "yq"});
            const struct item *corpse = find_item(&box->contents, OBJECT_CORPSE);
            assert_int_equal(corpse ? corpse->species : newcomer(g)->species, SPECIES_HOUSECAT);
            assert_int_equal(g->level->creatures.count + (corpse ? corpse->count : 0), 3);
            alive += !corpse;
        }
        bench_clear(g);
    }
    assert_in_range(boxes, 30, 300);
    assert_odds(alive, boxes, 0.5);
    arena_free(g);
}

TEST(bag_is_weighed_anew_whenever_its_contents_change)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct item *sack = arena_give(g, g->you, "sack", SLOT_NONE);
    int empty = item_weight(g, sack);
    int rock = object_defs[OBJECT_ROCK].weight;
    struct item *rocks = item_put_inside(g, make_described(g, "5 rocks"), sack);
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    assert_int_equal(item_weight(g, sack), empty + 5 * rock);
    item_use_up(g, rocks);
    assert_int_equal(item_weight(g, sack), empty + 4 * rock);
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    item_put_inside(g, make_described(g, "2 rocks"), sack);
    assert_int_equal(item_weight(g, sack), empty + 6 * rock);
    arena_play(g, (struct command){.kind = COMMAND_SEARCH});
    reshape_item(g, rocks, OBJECT_GOLD_PIECE);
    assert_int_equal(item_weight(g, sack), empty);
    arena_free(g);
}
