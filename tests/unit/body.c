/* Speed, recovery, appetite, load and exercise. */
#include "rules/body/attributes.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/combat/blow.h"
#include "rules/magic/spells.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/position.h"

#include <string.h>

static void grant(struct game *g, struct creature *creature, enum property property)
{
    set_add(creature->intrinsics, property);
    properties_refresh(g, creature);
}

static void set_body(struct game *g, int strength, int constitution)
{
    g->hero.attributes[ATTRIBUTE_STRENGTH] = strength;
    g->hero.attributes[ATTRIBUTE_CONSTITUTION] = constitution;
}

/* Exactly so much, in gold. */
static void load_up(struct game *g, int weight)
{
    empty_pack(g, g->you);
    arena_give(g, g->you, "gold piece", SLOT_NONE)->count = 100 * weight;
    notice_load(g);
}

static int bites_from(struct game *g, const char *species, int turns)
{
    struct creature *monster = arena_monster(g, species, step_toward(g->you->at, EAST));
    struct text *told = &arena_puppet(g)->told;
    monster->movement = 0;
    g->you->hp = (struct health){9000, 9000};
    text_truncate(told, 0);
    for (int i = 0; i <= turns; i++) {
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
    }
    int attacks = 0;
    for (const char *at = text_string(told); (at = strstr(at, "The ")); at++) {
        attacks++;
    }
    creature_remove(g, monster);
    return attacks;
}

TEST(twelve_movement_points_buy_one_action)
{
    struct game *g = arena_new(1, NULL, NULL);
    int start = g->turn;
    assert_int_equal(movement_gained(g, g->you), 12);
    assert_int_equal(species_defs[SPECIES_GIANT_ANT].speed, 18);
    assert_int_equal(bites_from(g, "giant ant", 20), 30);
    assert_int_equal(species_defs[SPECIES_NEWT].speed, 6);
    assert_int_equal(bites_from(g, "newt", 20), 10);
    assert_int_equal(g->turn - start, 42);
    g->you->race = RACE_HALF_DRAGON;
    g->you->species = g->you->form = SPECIES_HALF_DRAGON;
    properties_refresh(g, g->you);
    assert_int_equal(movement_gained(g, g->you), 9);
    arena_free(g);
}

static int share_of_turns_with(struct game *g, int usual, int points)
{
    int seen = 0;
    for (int i = 0; i < 3000; i++) {
        int gained = movement_gained(g, g->you);
        assert_true(gained == usual || gained == points);
        seen += gained == points;
    }
    return seen / 30;
}

TEST(fast_hero_gains_extra_movement_points)
{
    struct game *g = arena_new(1, NULL, NULL);
    grant(g, g->you, PROP_SPEED);
    assert_in_range(share_of_turns_with(g, 12, 18), 63, 70);
    status_set(g, g->you, STATUS_HASTED, 10);
    assert_in_range(share_of_turns_with(g, 18, 24), 29, 36);
    status_set(g, g->you, STATUS_HASTED, 0);
    arena_give(g, g->you, "speed boots", SLOT_BOOTS);
    assert_in_range(share_of_turns_with(g, 18, 24), 29, 36);
    arena_free(g);
}

TEST(hasted_and_slowed_monsters_scale_speed)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *fast = arena_monster(g, "jackal", step_toward(g->you->at, EAST));
    struct creature *slow = arena_monster(g, "giant ant", step_toward(g->you->at, WEST));
    grant(g, fast, PROP_SPEED);
    grant(g, slow, PROP_SLOWNESS);
    assert_int_equal(movement_gained(g, fast), 16);
    assert_int_equal(movement_gained(g, slow), 12);
    arena_free(g);
}

/* What a creature with one point of each regains, from the first turn on. */
static struct vigor regained(struct game *g, struct creature *creature, int turns)
{
    creature->hp = creature->energy = (struct health){1, 100000};
    for (g->turn = 1; g->turn <= turns; g->turn++) {
        regenerate(g, creature);
    }
    return (struct vigor){creature->hp.now - 1, creature->energy.now - 1};
}

/* A Valkyrie heals faster. */
static void heal_as_others_do(struct game *g)
{
    g->you->role = ROLE_RANGER;
    properties_refresh(g, g->you);
}

TEST(monsters_heal_slowly_over_time)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *jackal = arena_monster(g, "jackal", step_toward(g->you->at, EAST));
    assert_int_equal(regained(g, jackal, 100).hp, 5);
    grant(g, jackal, PROP_REGENERATION);
    assert_int_equal(regained(g, jackal, 100).hp, 100);
    assert_int_equal(regained(g, arena_monster(g, "troll", step_toward(g->you->at, WEST)), 100).hp, 100);
    assert_int_equal(regained(g, arena_monster(g, "vampire", step_toward(g->you->at, NORTH)), 100).hp, 100);
    arena_free(g);
}

TEST(hit_points_regenerate_faster_with_level)
{
    static const int turns[] = {15, 11, 9, 8, 7, 6, 5, 5, 4, 3};
    struct game *g = arena_new(1, NULL, NULL);
    heal_as_others_do(g);
    set_body(g, 12, 12);
    for (g->you->level = 1; g->you->level <= 10; g->you->level++) {
        assert_int_equal(regained(g, g->you, 20 * turns[g->you->level - 1]).hp, 20);
    }
    set_body(g, 12, 16);
    g->you->level = 12;
    assert_in_range(regained(g, g->you, 3000).hp, 2740, 2880); /* d16 capped at 3 has a mean of 45/16 */
    g->you->level = 10;
    grant(g, g->you, PROP_REGENERATION);
    assert_int_equal(regained(g, g->you, 300).hp, 300);
    arena_free(g);
}

TEST(power_regenerates_by_wisdom_and_intelligence)
{
    struct game *g = arena_new(1, NULL, NULL);
    g->you->level = 2;
    g->hero.attributes[ATTRIBUTE_WISDOM] = g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 7;
    assert_int_equal(regained(g, g->you, 240).energy, 10);
    g->you->role = ROLE_WIZARD;
    assert_int_equal(regained(g, g->you, 240).energy, 20);
    g->hero.attributes[ATTRIBUTE_WISDOM] = g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 15;
    assert_in_range(regained(g, g->you, 12000).energy, 1900, 2100);
    load_up(g, capacity_of(g, g->you) * 8 / 5);
    assert_int_equal(regained(g, g->you, 240).energy, 0);
    arena_free(g);
}

TEST(heavy_loads_drain_health_and_forbid_actions)
{
    struct game *g = arena_new(1, NULL, NULL);
    heal_as_others_do(g);
    set_body(g, 10, 10);
    load_up(g, 825);
    assert_int_equal(regained(g, g->you, 60).hp, 4);
    g->hero.moved = true;
    assert_int_equal(regained(g, g->you, 60).hp, 0);
    static const int weights[] = {1100, 1375};
    static const int lost[] = {2, 6};
    for (int i = 0; i < COUNT_OF(weights); i++) {
        load_up(g, weights[i]);
        g->you->hp.now = 50;
        for (g->turn = 1; g->turn <= 60; g->turn++) {
            regenerate(g, g->you);
        }
        assert_int_equal(g->you->hp.now, 50 - lost[i]);
    }
    arena_monster(g, "newt", step_toward(g->you->at, EAST));
    arena_give(g, g->you, "apple", SLOT_NONE);
    int turn = g->turn;
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    arena_play(g, (struct command){.kind = COMMAND_EAT});
    assert_int_equal(g->turn, turn);
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "so much stuff.\nYou can't do that while carrying"));
    arena_free(g);
}

static int burned_in_forty_turns(struct game *g)
{
    g->hero.nutrition = 900;
    for (g->turn = 1; g->turn <= 40; g->turn++) {
        digest(g);
    }
    return 900 - g->hero.nutrition;
}

TEST(magic_and_burdens_burn_extra_nutrition_each_by_its_rate)
{
    static const enum property hungry[] = {PROP_REGENERATION, PROP_CONFLICT, PROP_HUNGER};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(hungry); i++) {
        grant(g, g->you, hungry[i]);
        assert_int_equal(burned_in_forty_turns(g), 60 + 20 * i);
    }
    load_up(g, capacity_of(g, g->you) * 8 / 5);
    assert_int_equal(burned_in_forty_turns(g), 120);
    struct item *ring = arena_give(g, g->you, "+0 ring of protection", SLOT_LEFT_RING);
    assert_int_equal(burned_in_forty_turns(g), 120);
    ring->enchantment = 1;
    arena_give(g, g->you, "ring of stealth", SLOT_RIGHT_RING);
    arena_give(g, g->you, "amulet of life saving", SLOT_NECK);
    assert_int_equal(burned_in_forty_turns(g), 126);
    arena_free(g);
}

TEST(strength_and_constitution_set_the_load_limit)
{
    static const int cases[][3] = {{10, 10, 550}, {18, 10, 750},  {19, 10, 775},
                                   {68, 10, 800}, {118, 10, 825}, {118, 18, 1000}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        set_body(g, cases[i][0], cases[i][1]);
        assert_int_equal(capacity_of(g, g->you), cases[i][2]);
    }
    set_body(g, 5, 5);
    status_set(g, g->you, STATUS_LEFT_LEG_WOUNDED, 10);
    assert_int_equal(capacity_of(g, g->you), 200);
    grant(g, g->you, PROP_LEVITATION);
    assert_int_equal(capacity_of(g, g->you), 1000);
    arena_give(g, g->you, "700 gold pieces", SLOT_NONE);
    assert_int_equal(carried_weight(g, g->you), 7);
    arena_free(g);
}

static void check_grades_of_load(void)
{
    static const int weights[] = {600, 601, 900, 1200, 1500, 1800};
    static const int points[] = {12, 9, 6, 3, 1};
    struct game *g = arena_new(1, NULL, NULL);
    set_body(g, 11, 11);
    for (int load = LOAD_NONE; load <= LOAD_OVERLOADED; load++) {
        load_up(g, weights[load] - 1);
        assert_int_equal(g->hero.load, max(0, load - 1));
        load_up(g, weights[load]);
        assert_int_equal(g->hero.load, load);
        assert_true(load == LOAD_OVERLOADED || movement_gained(g, g->you) == points[load]);
    }
    struct pos at = g->you->at;
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = EAST});
    assert_true(same_pos(at, g->you->at));
    arena_free(g);
}

TEST(encumbrance_has_five_slowing_grades)
{
    check_grades_of_load();
}

TEST(encumbrance_levels_slow_the_hero)
{
    check_grades_of_load();
}

/* Which way each of Str, Dex, Con and Wis is pushed by how the hero now is, over some turns. */
static void check_lasting_exercise(struct game *g, int strength, int dexterity, int constitution, int wisdom)
{
    int *tallies = g->hero.exercise;
    memset(tallies, 0, sizeof g->hero.exercise);
    for (g->turn = 1; g->turn < 500; g->turn++) {
        exercise_turn(g);
    }
    assert_int_equal(sign(tallies[ATTRIBUTE_STRENGTH]), strength);
    assert_int_equal(sign(tallies[ATTRIBUTE_DEXTERITY]), dexterity);
    assert_int_equal(sign(tallies[ATTRIBUTE_CONSTITUTION]), constitution);
    assert_int_equal(sign(tallies[ATTRIBUTE_WISDOM]), wisdom);
}

TEST(lasting_states_exercise_and_abuse_attributes)
{
    static const struct {
        enum status status;
        int dexterity, constitution, wisdom;
    } ailments[] = {
        {STATUS_FOOD_POISONED, 0, -1, 0}, {STATUS_CONFUSED, 0, 0, -1},         {STATUS_HALLUCINATING, 0, 0, -1},
        {STATUS_STUNNED, -1, 0, 0},       {STATUS_LEFT_LEG_WOUNDED, -1, 0, 0},
    };
    struct game *g = arena_new(1, NULL, NULL);
    set_body(g, 8, 8);
    check_lasting_exercise(g, 0, 0, 1, 0);
    g->hero.hunger = HUNGER_SATIATED;
    check_lasting_exercise(g, 0, -1, 0, 0);
    g->hero.hunger = HUNGER_WEAK;
    check_lasting_exercise(g, -1, 0, 0, 0);
    g->hero.hunger = HUNGER_FAINTING;
    check_lasting_exercise(g, 0, 0, -1, 0);
    g->hero.hunger = HUNGER_HUNGRY;
    for (int i = 0; i < COUNT_OF(ailments); i++) {
        status_set(g, g->you, ailments[i].status, 10);
        check_lasting_exercise(g, 0, ailments[i].dexterity, ailments[i].constitution, ailments[i].wisdom);
        status_set(g, g->you, ailments[i].status, 0);
    }
    grant(g, g->you, PROP_FUMBLING);
    load_up(g, 700);
    check_lasting_exercise(g, 1, -1, 0, 0);
    arena_free(g);
}

TEST(exercise_is_settled_every_thousand_turns)
{
    struct game *g = arena_new(1, NULL, NULL);
    int *attributes = g->hero.attributes;
    int stronger = 0;
    int duller = 0;
    g->hero.hunger = HUNGER_HUNGRY;
    for (int i = 0; i < 1000; i++) {
        attributes[ATTRIBUTE_STRENGTH] = attributes[ATTRIBUTE_WISDOM] = 10;
        attributes[ATTRIBUTE_DEXTERITY] = 18;
        g->hero.exercise[ATTRIBUTE_STRENGTH] = g->hero.exercise[ATTRIBUTE_DEXTERITY] = 30;
        g->hero.exercise[ATTRIBUTE_WISDOM] = -30;
        g->hero.next_exercise = 0;
        for (g->turn = 599; g->turn <= 600; g->turn++) {
            assert_int_equal(g->hero.exercise[ATTRIBUTE_DEXTERITY], 30);
            exercise_turn(g);
        }
        assert_in_range(g->hero.next_exercise, 1400, 1599);
        assert_int_equal(attributes[ATTRIBUTE_DEXTERITY], 18);
        assert_int_equal(g->hero.exercise[ATTRIBUTE_DEXTERITY], 15);
        stronger += attributes[ATTRIBUTE_STRENGTH] - 10;
        duller += 10 - attributes[ATTRIBUTE_WISDOM];
    }
    assert_in_range(stronger, 340, 460);
    assert_in_range(duller, 540, 660);
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "You feel strong!\nYou must have been exercising."));
    arena_free(g);
}

TEST(pack_capacity_tops_out_at_one_thousand)
{
    struct game *g = arena_new(1, NULL, NULL);
    set_body(g, 125, 20);
    assert_int_equal(capacity_of(g, g->you), 1000);
    set_body(g, 10, 12);
    assert_int_equal(capacity_of(g, g->you), 600);
    status_set(g, g->you, STATUS_LEFT_LEG_WOUNDED, 10);
    status_set(g, g->you, STATUS_RIGHT_LEG_WOUNDED, 10);
    assert_int_equal(capacity_of(g, g->you), 400);
    status_set(g, g->you, STATUS_LEFT_LEG_WOUNDED, 0);
    status_set(g, g->you, STATUS_RIGHT_LEG_WOUNDED, 0);
    creature_set_form(g, g->you, SPECIES_JACKAL, 10);
    assert_int_equal(capacity_of(g, g->you), 600 * species_defs[SPECIES_JACKAL].weight / 1450);
    status_set(g, g->you, STATUS_LEVITATING, 10);
    assert_int_equal(capacity_of(g, g->you), 1000);
    status_set(g, g->you, STATUS_LEVITATING, 0);
    creature_set_form(g, g->you, g->you->species, 10);
    creature_join(g, arena_monster(g, "warhorse", step_toward(g->you->at, EAST)), g->you, BOND_STEED);
    assert_int_equal(capacity_of(g, g->you), 1000);
    arena_free(g);
}

TEST(heavy_loads_hamper_fighting_and_healing)
{
    static const int weights[] = {550, 551, 825, 1100, 1375};
    static const int to_hit[] = {0, -1, -3, -5, -7};
    static const int walked[] = {4, 4, 0, -2, -6};
    static const enum command_kind forbidden[] = {COMMAND_FIGHT, COMMAND_CAST, COMMAND_READ, COMMAND_ZAP,
                                                  COMMAND_APPLY};
    struct game *g = arena_new(1, "@.\n", NULL);
    heal_as_others_do(g);
    struct creature *newt = arena_monster(g, "newt", step_toward(g->you->at, EAST));
    struct blow blow = {.attacker = g->you, .target = newt, .attack = attacks_of(g->you).list};
    set_body(g, 10, 10);
    int unladen = accuracy(g, &blow);
    for (enum load load = LOAD_NONE; load <= LOAD_OVERTAXED; load++) {
        load_up(g, weights[load]);
        assert_int_equal(accuracy(g, &blow) - unladen, to_hit[load]);
        assert_int_equal(burned_in_forty_turns(g), load >= LOAD_STRESSED ? 60 : 40);
        g->you->hp = (struct health){50, 100};
        g->hero.moved = true;
        for (g->turn = 1; g->turn <= 60; g->turn++) {
            regenerate(g, g->you);
        }
        assert_int_equal(g->you->hp.now - 50, walked[load]);
    }
    learn_spell(g, OBJECT_SPELLBOOK_OF_SLEEP);
    for (int i = 0; i < COUNT_OF(forbidden); i++) {
        text_truncate(&arena_puppet(g)->told, 0);
        arena_play(g, (struct command){.kind = forbidden[i], .direction = EAST});
        assert_non_null(strstr(text_string(&arena_puppet(g)->told), "so much stuff."));
    }
    arena_enter(g, 2, "<\n", NULL);
    load_up(g, weights[LOAD_STRESSED]);
    arena_play(g, (struct command){.kind = COMMAND_UP});
    assert_int_equal(here(g)->depth, 2);
    arena_free(g);
}
