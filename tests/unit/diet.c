/* Corpses, tins, pies and eggs. */
#include "rules/body/food.h"
#include "rules/body/status.h"
#include "rules/faith/luck.h"
#include "rules/item/decay.h"
#include "rules/item/throw.h"
#include "rules/spawn/mkobj.h"
#include "tests/unit/workbench.h"

static void age_by(struct game *g, int turns)
{
    for (int i = 0; i < turns; i++) {
        g->turn++;
        items_age(g, 1, false);
    }
}

static int turns_until_gone(struct game *g, const char *description, int limit)
{
    bench_clear(g);
    const struct item *item = bench_put(g, description, east_by(g, 1));
    int turns = 0;
    for (; item_present(item) && turns < limit; turns++) {
        age_by(g, 1);
    }
    return turns;
}

/* Of a meal that went down well. */
static int turns_to_eat(struct game *g, const char *description)
{
    int turns = 0;
    do {
        turns = bench_play(g, COMMAND_EAT, (struct replies){bench_holding(g, description), .keys = "yy"});
    } while (was_said(g, "Rotten"));
    return turns;
}

TEST(corpses_rot_away_except_lizard_and_lichen)
{
    struct game *g = bench_new();
    assert_in_range(turns_until_gone(g, "jackal corpse", 1000), 230, 270);
    assert_int_equal(turns_until_gone(g, "lizard corpse", 1000), 1000);
    assert_int_equal(turns_until_gone(g, "lichen corpse", 1000), 1000);
    assert_false(may_be_tainted(g, top_item_at(g, east_by(g, 1))));
    int revived = 0;
    for (int i = 0; i < 200; i++) {
        int turns = turns_until_gone(g, "troll corpse", 100);
        assert_int_equal(turns <= 50, newcomer(g) != NULL);
        revived += turns <= 50;
    }
    assert_odds(revived, 200, 0.75);
    set_terrain(g, east_by(g, 1), TERRAIN_ICE);
    assert_in_range(turns_until_gone(g, "jackal corpse", 1000), 460, 540);
    assert_int_equal(turns_to_eat(g, "newt corpse"), 3);
    assert_int_equal(turns_to_eat(g, "jackal corpse"), 3 + 300 / 64);
    arena_free(g);
}

/* The whole of a corpse, with no time passing. */
static void devour(struct game *g, const char *species)
{
    bench_clear(g);
    aftertaste(g, arena_give(g, g->you, scratch_format(g, "%s corpse", species), SLOT_NONE));
}

TEST(some_corpses_improve_the_eater)
{
    struct game *g = bench_new();
    devour(g, "wraith");
    assert_int_equal(g->you->level, 2);
    struct item *nurse = bench_holding(g, "nurse corpse");
    g->you->hp.now = 1;
    aftertaste(g, nurse);
    assert_int_equal(g->you->hp.now, g->you->hp.most);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 10;
    devour(g, "hill giant");
    assert_true(g->hero.attributes[ATTRIBUTE_STRENGTH] > 10);
    int wiser = 0;
    int raised = 0;
    struct spread energy = {0};
    for (int i = 0; i < 150; i++) {
        g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 10;
        devour(g, "mind flayer");
        wiser += g->hero.attributes[ATTRIBUTE_INTELLIGENCE] == 11;
        g->you->energy = (struct health){0, 20};
        devour(g, "newt");
        if (g->you->energy.now > 0) {
            spread_add(&energy, g->you->energy.now);
        }
        g->you->energy = (struct health){20, 20};
        devour(g, "newt");
        assert_in_range(g->you->energy.most, 20, 21);
        raised += g->you->energy.most - 20;
    }
    assert_odds(wiser, 150, 0.5);
    assert_spread(energy, 1, 3);
    assert_true(energy.count > 75 && raised > 0 && raised < 75);
    arena_free(g);
}

TEST(some_corpses_have_odd_side_effects)
{
    static const struct {
        const char *species;
        enum status status;
        int turns;
    } meals[] = {{"bat", STATUS_STUNNED, 30},
                 {"giant bat", STATUS_STUNNED, 60},
                 {"yellow mold", STATUS_HALLUCINATING, 200},
                 {"violet fungus", STATUS_HALLUCINATING, 200},
                 {"small mimic", STATUS_POSING, 20},
                 {"large mimic", STATUS_POSING, 40},
                 {"giant mimic", STATUS_POSING, 50}};
    struct game *g = bench_new();
    for (int i = 0; i < COUNT_OF(meals); i++) {
        devour(g, meals[i].species);
        assert_int_equal(g->you->statuses[meals[i].status], meals[i].turns);
    }
    assert_true(creature_has(g, g->you, PROP_HELPLESSNESS));
    devour(g, "quantum mechanic");
    assert_true(set_has(g->you->intrinsics, PROP_SPEED));
    devour(g, "quantum mechanic");
    assert_false(set_has(g->you->intrinsics, PROP_SPEED));
    arena_free(g);
    for (int i = 0; i < 2; i++) {
        g = bench_new();
        for (int meal = 0; meal < 20 && g->you->form == g->you->species; meal++) {
            g->you->level = 10;
            devour(g, i ? "chameleon" : "doppelganger");
        }
        assert_int_not_equal(g->you->form, g->you->species);
        arena_free(g);
    }
}

static int turns_to_open(struct game *g, const char *tin, const char *tool)
{
    struct item *item = bench_holding(g, tin);
    if (tool) {
        arena_give(g, g->you, tool, SLOT_WEAPON);
    }
    int turns = bench_play(g, COMMAND_EAT, (struct replies){item, .keys = "n"});
    assert_true(was_said(g, "It smells like newts.") && was_said(g, "You discard") && g->hero.nutrition < 300);
    return turns;
}

static int longest_opening(struct game *g, int strength_and_dexterity)
{
    struct spread turns = {0};
    g->hero.attributes[ATTRIBUTE_STRENGTH] = g->hero.attributes[ATTRIBUTE_DEXTERITY] = strength_and_dexterity;
    for (int i = 0; i < 20; i++) {
        spread_add(&turns, turns_to_open(g, "tin of newt meat", NULL));
    }
    assert_true(turns.least >= 10);
    return turns.most;
}

TEST(tins_take_time_to_open)
{
    struct game *g = bench_new();
    assert_int_equal(turns_to_open(g, "blessed tin of newt meat", NULL), 1);
    assert_int_equal(turns_to_open(g, "tin of newt meat", "tin opener"), 1);
    assert_int_equal(turns_to_open(g, "tin of newt meat", "dagger"), 3);
    assert_int_equal(turns_to_open(g, "tin of newt meat", "axe"), 6);
    assert_int_equal(turns_to_open(g, "tin of newt meat", "pick-axe"), 6);
    int deft = longest_opening(g, 18);
    assert_true(longest_opening(g, 6) > deft);
    int explosions = 0;
    for (int i = 0; i < 400; i++) {
        struct item *tin = bench_holding(g, "cursed tin of newt meat");
        arena_give(g, g->you, "tin opener", SLOT_WEAPON);
        bench_do(g, command_eat, (struct replies){.item = tin});
        explosions += g->you->hp.now < BENCH_HP;
    }
    assert_odds(explosions, 400, 1.0 / 8);
    arena_free(g);
}

/* Returns the nutrition. */
static int eat_tin(struct game *g, struct item *tin)
{
    int before = g->hero.nutrition;
    arena_give(g, g->you, "tin opener", SLOT_WEAPON);
    bench_do(g, command_eat, (struct replies){tin, .keys = "y"});
    return g->hero.nutrition - before;
}

TEST(tin_preparation_sets_its_nutrition)
{
    struct game *g = bench_new();
    bool met[PREPARATION_COUNT] = {0};
    int ways = 0;
    for (int i = 0; i < 250; i++) {
        int nutrition = eat_tin(g, bench_holding(g, "uncursed tin of newt meat"));
        bool rotten = was_said(g, "rotten");
        bool pureed = was_said(g, "pureed");
        assert_int_equal(has_status(g->you, STATUS_NAUSEOUS), rotten);
        assert_int_equal(has_status(g->you, STATUS_SLIPPERY), was_said(g, "deep fried") || was_said(g, "french fried"));
        assert_true(rotten ? nutrition <= 0 : pureed ? nutrition == 500 : nutrition >= 20 && nutrition <= 100);
        for (enum preparation way = PREPARATION_NONE + 1; way < PREPARATION_COUNT; way++) {
            ways += !met[way] && was_said(g, preparation_defs[way].name);
            met[way] |= was_said(g, preparation_defs[way].name);
        }
    }
    assert_true(ways == 15 && met[PREPARATION_ROTTEN]);
    for (int i = 0; i < 20; i++) {
        eat_tin(g, bench_holding(g, "cursed tin of newt meat"));
        assert_true(was_said(g, "KABOOM") || has_status(g->you, STATUS_NAUSEOUS));
    }
    arena_free(g);
}

static struct item *can(struct game *g, const char *kit, const char *description, int age)
{
    struct item *tool = bench_holding(g, kit);
    struct item *corpse = bench_put(g, description, g->you->at);
    int charges = tool->charges;
    g->turn += age;
    APPLY(g, tool, .keys = "y");
    struct item *tin = find_item(&g->you->pack, OBJECT_TIN);
    assert_true(tool->charges == charges - (tin != NULL) && item_present(corpse) == !tin);
    return tin;
}

TEST(tinning_kit_preserves_a_corpse)
{
    struct game *g = bench_new();
    assert_null(can(g, "tinning kit", "partly eaten jackal corpse", 0));
    assert_null(can(g, "tinning kit (0:0)", "jackal corpse", 0));
    assert_int_equal(can(g, "cursed tinning kit", "jackal corpse", 0)->blessing, -1);
    assert_int_equal(can(g, "blessed tinning kit", "troll corpse", 0)->blessing, 1);
    age_by(g, 60);
    assert_null(newcomer(g));
    static const char *const harmful[] = {"kobold corpse", "acid blob corpse", "floating eye corpse"};
    for (int i = 0; i < 30; i++) {
        assert_int_equal(eat_tin(g, can(g, "uncursed tinning kit", harmful[i % COUNT_OF(harmful)], 200)), 50);
        assert_true(was_said(g, "homemade") && g->you->hp.now == BENCH_HP && !has_status(g->you, STATUS_FOOD_POISONED));
    }
    assert_true(set_has(g->you->intrinsics, PROP_TELEPATHY));
    arena_free(g);
}

static int sickened_in_150(struct game *g)
{
    int sickened = 0;
    for (int i = 0; i < 150; i++) {
        struct item *tripe = bench_holding(g, "tripe ration");
        tripe->age = g->turn;
        taste_food(g, tripe);
        sickened += has_status(g->you, STATUS_NAUSEOUS);
    }
    return sickened;
}

TEST(tripe_sickens_most_heroes)
{
    struct game *g = bench_new();
    assert_odds(sickened_in_150(g), 150, 0.5);
    while (!has_status(g->you, STATUS_NAUSEOUS)) {
        taste_food(g, bench_holding(g, "tripe ration"));
    }
    status_set(g, g->you, STATUS_FOOD_POISONED, 19);
    bool reeled = false;
    while (has_status(g->you, STATUS_NAUSEOUS)) {
        reeled |= has_status(g->you, STATUS_CONFUSED) && has_status(g->you, STATUS_STUNNED);
        statuses_advance(g, g->you, 1);
    }
    assert_true(reeled && was_said(g, "You vomit") && !has_status(g->you, STATUS_FOOD_POISONED));
    bestow(g, PROP_STRONG_STOMACH, true);
    assert_int_equal(sickened_in_150(g), 0);
    bestow(g, PROP_STRONG_STOMACH, false);
    g->you->form = SPECIES_WOLF;
    assert_int_equal(sickened_in_150(g), 0);
    g->you->form = g->you->species;
    g->you->race = RACE_ORC;
    properties_refresh(g, g->you);
    assert_int_equal(sickened_in_150(g), 0);
    g->you->race = RACE_HALF_DRAGON;
    properties_refresh(g, g->you);
    assert_int_equal(sickened_in_150(g), 0);
    g->you->race = RACE_HUMAN;
    for (int i = 0; i < 2; i++) {
        g->you->role = i ? ROLE_CAVEMAN : ROLE_CONVICT;
        properties_refresh(g, g->you);
        assert_int_equal(sickened_in_150(g), 0);
    }
    arena_free(g);
}

/* Throws or swings one thing at a monster, and returns the monster. */
static struct creature *pelt(struct game *g, const char *description, bool wielded)
{
    struct item *missile = bench_holding(g, description);
    struct creature *target = arena_monster(g, "gnome", east_by(g, 1));
    target->hp = (struct health){BENCH_HP, BENCH_HP};
    g->hero.luck = 10;
    item_set_slot(g, missile, wielded ? SLOT_WEAPON : SLOT_NONE);
    bench_do(g, wielded ? command_fight : command_throw, (struct replies){missile, .direction = EAST});
    return target;
}

TEST(cream_pie_blinds_its_target)
{
    struct game *g = bench_new();
    struct spread blinded[2] = {0};
    struct spread own = {0};
    for (int i = 0; i < 300; i++) {
        const struct creature *target = pelt(g, "cream pie", i % 2);
        assert_int_equal(target->hp.now, BENCH_HP);
        if (creature_has(g, target, PROP_BLINDNESS)) {
            spread_add(&blinded[i % 2], target->statuses[STATUS_SPLATTERED]);
            assert_int_equal(g->you->pack.count, 0);
        }
        APPLY(g, bench_holding(g, "cream pie"));
        spread_add(&own, g->you->statuses[STATUS_SPLATTERED]);
    }
    assert_spread_within(blinded[0], 21, 45);
    assert_spread_within(blinded[1], 21, 45);
    assert_spread(own, 1, 25);
    assert_true(creature_has(g, g->you, PROP_BLINDNESS));
    bench_do(g, command_wipe, (struct replies){0});
    assert_false(creature_has(g, g->you, PROP_BLINDNESS));
    arena_free(g);
}

static int tame_hatchlings(struct game *g, const char *description, bool carried, bool own)
{
    int tame = 0;
    for (int i = 0; i < 80; i++) {
        struct item *egg = bench_holding(g, description);
        egg->laid_by_hero = own;
        if (!carried) {
            item_put_on_floor(g, egg, g->you->at);
        }
        items_age(g, 200, false);
        tame += newcomer(g)->tameness > 0;
    }
    return tame;
}

TEST(a_random_egg_suits_the_depth_and_the_hero)
{
    struct game *g = bench_new();
    int hardest[2] = {0};
    for (int i = 0; i < 600; i++) {
        g->you->level = i % 2 ? 30 : 1;
        struct item *egg = make_item(g, OBJECT_EGG);
        hardest[i % 2] = max(hardest[i % 2], species_defs[egg->species].difficulty);
        item_destroy(g, egg);
    }
    assert_in_range(hardest[0], 1, species_defs[SPECIES_PYROLISK].difficulty - 1);
    assert_true(hardest[1] >= species_defs[SPECIES_PYROLISK].difficulty);
    arena_free(g);
}

TEST(fertile_eggs_hatch_into_young)
{
    struct game *g = bench_new();
    int fertile = 0;
    struct spread waits = {0};
    for (int i = 0; i < 600; i++) {
        struct item *egg = make_item(g, OBJECT_EGG);
        fertile += egg->species != SPECIES_NONE;
        item_destroy(g, egg);
    }
    assert_odds(fertile, 600, 1.0 / 3);
    for (int i = 0; i < 60; i++) {
        spread_add(&waits, turns_until_gone(g, "red dragon egg", 300));
        assert_int_equal(newcomer(g)->species, SPECIES_BABY_RED_DRAGON);
    }
    assert_spread_within(waits, 151, 200);
    assert_int_equal(turns_until_gone(g, "egg", 300), 300);
    for (int age = 400; age <= 401; age++) {
        struct item *egg = bench_holding(g, "egg");
        g->turn += age;
        taste_food(g, egg);
        assert_int_equal(has_status(g->you, STATUS_NAUSEOUS), age > 400);
    }
    g->you->gender = GENDER_FEMALE;
    assert_int_equal(tame_hatchlings(g, "snake egg", false, true), 80);
    assert_int_equal(tame_hatchlings(g, "red dragon egg", true, false), 80);
    assert_int_equal(tame_hatchlings(g, "red dragon egg", false, false), 0);
    assert_int_equal(tame_hatchlings(g, "snake egg", true, false), 0);
    g->you->gender = GENDER_MALE;
    assert_odds(tame_hatchlings(g, "snake egg", true, false), 80, 0.5);
    arena_free(g);
}

static int luck_for_breaking(struct game *g, int count, bool own)
{
    struct item *eggs = NULL;
    g->hero.luck = 0;
    do {
        eggs = bench_holding(g, "snake egg");
        eggs->count = count;
        eggs->laid_by_hero = own;
        item_detach(g, eggs);
        item_falls(g, g->you, eggs, g->you->at);
    } while (item_present(eggs));
    return luck(g);
}

TEST(cockatrice_eggs_petrify_on_contact)
{
    struct game *g = bench_new();
    for (int wielded = 0; wielded < 2; wielded++) {
        int tries = 1;
        while (creature_present(pelt(g, "cockatrice egg", wielded))) {
            assert_true(tries++ < 30);
        }
        assert_non_null(find_item(&cell_at(g, east_by(g, 1))->pile, OBJECT_STATUE));
        assert_int_equal(g->you->pack.count, 0);
    }
    struct item *egg = bench_holding(g, "cockatrice egg");
    bench_play(g, COMMAND_WIELD, (struct replies){.item = egg});
    assert_true(egg->slot == SLOT_WEAPON && !has_status(g->you, STATUS_STONING));
    bench_do(g, command_eat, (struct replies){.item = egg});
    assert_true(has_status(g->you, STATUS_STONING) && creature_present(g->you));
    assert_int_equal(luck_for_breaking(g, 2, true), -2);
    assert_int_equal(luck_for_breaking(g, 8, true), -5);
    assert_int_equal(luck_for_breaking(g, 2, false), 0);
    arena_free(g);
}
