/* What sets the races apart, where it has to be counted. */
#include "play/birth.h"
#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/hunger.h"
#include "rules/body/load.h"
#include "rules/body/status.h"
#include "rules/body/vitality.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/item/use.h"
#include "rules/magic/spells.h"
#include "rules/role/dragon.h"
#include "rules/spawn/makemon.h"
#include "sense/sight.h"
#include "tests/unit/duel.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

TEST(races_have_friends_and_enemies)
{
    /* For each kind: + is liked, - is hated, and . is left to alignment and chance. */
    static const enum species kinds[] = {SPECIES_HUMAN, SPECIES_GREEN_ELF, SPECIES_DWARF, SPECIES_GNOME,
                                         SPECIES_HILL_ORC};
    static const char *const tempers[RACE_COUNT] = {
        [RACE_HUMAN] = "...--",       [RACE_ELF] = ".+..-",         [RACE_DWARF] = "..++-",
        [RACE_GNOME] = "-.++.",       [RACE_ORC] = "---..",         [RACE_DROW] = ".-..-",
        [RACE_VAMPIRE] = ".----",     [RACE_INCANTIFIER] = ".-.--", [RACE_CLOCKWORK_AUTOMATON] = "..+-.",
        [RACE_CHIROPTERAN] = "..--.", [RACE_HALF_DRAGON] = ".--..", [RACE_YUKI_ONNA] = ".-...",
    };
    for (enum race race = RACE_NONE + 1; race < RACE_COUNT; race++) {
        struct game *g = duel_as(ROLE_NONE, race, "newt").g;
        for (int i = 0; i < 4 * COUNT_OF(kinds); i++) {
            char temper = tempers[race][i / 4];
            g->you->alignment = (enum alignment)(ALIGNMENT_NEUTRAL - sign(species_defs[kinds[i / 4]].alignment));
            bool peaceful = makemon(g, (struct spawn){.species = kinds[i / 4], .no_gear = true})->peaceful;
            assert_true(temper == '.' || peaceful == (temper == '+'));
        }
        arena_free(g);
    }
}

TEST(some_races_see_further_in_darkness)
{
    for (enum race race = RACE_NONE + 1; race < RACE_COUNT; race++) {
        struct game *g = duel_as(ROLE_NONE, race, "newt").g;
        int range = race == RACE_ELF ? 3 : race == RACE_GNOME || race == RACE_ORC ? 2 : 1;
        arena_darken(g);
        status_set(g, g->you, STATUS_BLIND, 0);
        status_set(g, g->you, STATUS_LIGHT_BLIND, 0);
        sight_refresh(g);
        assert_true(hero_sees(g, east_by(g, range)));
        assert_int_equal(hero_sees(g, east_by(g, range + 1)), race == RACE_DROW);
        arena_free(g);
    }
}

/* The most that a thing of this description does to a hero of the race, when nobody throws it. */
static void assert_wound(enum race race, const char *weapon, int least, int most)
{
    struct duel duel = duel_as(ROLE_NONE, race, "newt");
    struct blow blow = {NULL, duel.g->you, &plain_swing, .thrown = true};
    blow.weapon = bench_put(duel.g, weapon, duel.g->you->at);
    assert_range(duel.g, roll_damage, &blow, least, most);
    arena_free(duel.g);
}

TEST(iron_burns_elves_and_fey)
{
    static const enum race burned[] = {RACE_ELF, RACE_DROW, RACE_YUKI_ONNA};
    for (int i = 0; i < COUNT_OF(burned); i++) {
        assert_wound(burned[i], "uncursed +0 dagger", 2, 8);
        assert_wound(burned[i], "uncursed +0 silver dagger", 1, 4);
    }
    assert_wound(RACE_HUMAN, "uncursed +0 dagger", 1, 4);
}

TEST(vampire_is_undead_and_hates_silver)
{
    assert_wound(RACE_VAMPIRE, "uncursed +0 silver dagger", 2, 24);
    struct game *g = duel_as(ROLE_WIZARD, RACE_VAMPIRE, "newt").g;
    g->you->alignment = ALIGNMENT_NEUTRAL;
    assert_true(is_aloft(g, g->you) && needs_no_air(g, g->you) && creature_has(g, g->you, PROP_REGENERATION));
    quaff(g, g->you, bench_holding(g, "blessed potion of water"));
    assert_in_range(BENCH_HP - g->you->hp.now, 2, 12);
    zap(g, g->you, bench_holding(g, "uncursed wand of undead turning"), DIRECTION_SELF);
    assert_true(g->you->hp.now < BENCH_HP || has_status(g->you, STATUS_STUNNED));
    arena_free(g);
}

static int nutrition_of(enum race race, const char *food)
{
    struct game *g = duel_as(ROLE_NONE, race, "newt").g;
    struct item *meal = bench_holding(g, food);
    bestow(g, PROP_SLOW_DIGESTION, true);
    g->hero.nutrition = 200;
    bench_play(g, COMMAND_EAT, (struct replies){.item = meal});
    int gain = g->hero.nutrition - 200;
    arena_free(g);
    return gain;
}

TEST(racial_foods_nourish_differently)
{
    assert_int_equal(nutrition_of(RACE_ELF, "uncursed lembas wafer"), 1000);
    assert_int_equal(nutrition_of(RACE_ORC, "uncursed lembas wafer"), 600);
    assert_int_equal(nutrition_of(RACE_HUMAN, "uncursed lembas wafer"), 800);
    assert_int_equal(nutrition_of(RACE_DWARF, "uncursed cram ration"), 700);
    assert_int_equal(nutrition_of(RACE_HUMAN, "uncursed cram ration"), 600);
}

TEST(orc_grows_mighty_with_level)
{
    struct duel duel = duel_as(ROLE_ROGUE, RACE_ORC, "newt");
    struct game *g = duel.g;
    assert_int_equal(race_defs[RACE_ORC].points, 55);
    duel_wield(&duel, "uncursed +0 dagger");
    duel_at_level(&duel, 11);
    for (enum attribute attribute = ATTRIBUTE_STRENGTH; attribute <= ATTRIBUTE_CHARISMA; attribute++) {
        g->hero.attributes[attribute] = 8;
        assert_int_equal(attribute_of(g, g->you, attribute), attribute <= ATTRIBUTE_CONSTITUTION ? 11 : 8);
    }
    assert_int_equal(armor_class(g, g->you), 6);
    assert_range(g, roll_damage, &duel.ours, 5, 8);
    int capacity = capacity_of(g, g->you);
    g->you->race = RACE_HUMAN;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = g->hero.attributes[ATTRIBUTE_CONSTITUTION] = 11;
    assert_int_equal(capacity, capacity_of(g, g->you) * 31 / 30);
    arena_free(g);
}

TEST(drow_weapons_carry_sleep_poison)
{
    struct birth birth = test_birth(1);
    birth.character = (struct character){.role = ROLE_RANGER, .race = RACE_DROW};
    struct game *newborn = world_new(&birth);
    be_born(newborn);
    assert_true(equipped(newborn->you, SLOT_QUIVER)->drugged);
    EACH (item, item, &newborn->you->pack) {
        assert_int_equal(item->drugged, object_takes_poison(item->kind));
    }
    world_free(newborn);

    struct duel duel = duel_as(ROLE_RANGER, RACE_DROW, "jackal");
    struct game *g = duel.g;
    struct item *dart = arena_give(g, g->you, "uncursed dart", SLOT_NONE);
    bench_do(g, command_dip,
             (struct replies){dart, .next_item = arena_give(g, g->you, "uncursed potion of sleeping", SLOT_NONE)});
    assert_true(dart->drugged);
    struct spread naps = {0};
    for (int i = 0; i < SAMPLES; i++) {
        dart->drugged = true;
        pass_on(g, &(struct blow){g->you, duel.foe, &plain_swing, .weapon = dart, .thrown = true});
        if (has_status(duel.foe, STATUS_ASLEEP)) {
            spread_add(&naps, duel.foe->statuses[STATUS_ASLEEP]);
        }
        status_set(g, duel.foe, STATUS_ASLEEP, 0);
    }
    assert_rate(naps.count, 0.2);
    assert_spread(naps, 2, 12);
    arena_free(g);
}

/* What one round against a fresh foe feeds a vampire who has so much. */
static int feeding(struct duel *duel, const char *species, int nutrition)
{
    duel_against(duel, species)->hp = (struct health){500, 500};
    duel->foe->level = 5;
    duel->g->hero.nutrition = nutrition;
    text_truncate(&arena_puppet(duel->g)->told, 0);
    attack(duel->g, duel->g->you, duel->foe);
    world_sweep(duel->g);
    return duel->g->hero.nutrition - nutrition;
}

TEST(vampire_feeds_by_biting)
{
    struct duel duel = duel_as(ROLE_WIZARD, RACE_VAMPIRE, "jackal");
    struct spread meals = {0};
    int drained = 0;
    duel_at_level(&duel, 30);
    duel_wield(&duel, "uncursed dagger");
    for (int i = 0; i < 300; i++) {
        spread_add(&meals, feeding(&duel, "jackal", 1420));
        drained += duel.foe->level < 5;
    }
    assert_spread(meals, 6, 36);
    assert_odds(drained, 300, 1.0 / 3);
    assert_int_equal(feeding(&duel, "jackal", 1421), 0);
    assert_int_equal(feeding(&duel, "gnome zombie", 500), 0);
    assert_true(was_said(duel.g, "You bite"));
    feeding(&duel, "cockatrice", 500);
    assert_false(was_said(duel.g, "You bite"));
    arena_free(duel.g);
}

static struct vigor after_turns(struct game *g, int turns)
{
    g->you->hp = (struct health){1, 90000};
    g->you->energy = (struct health){1000, 2000};
    for (int i = 0; i < turns; i++, g->turn++) {
        regenerate(g, g->you);
    }
    return (struct vigor){g->you->hp.now - 1, g->you->energy.now - 1000};
}

TEST(incantifier_heals_by_spending_energy)
{
    struct duel duel = duel_as(ROLE_BARBARIAN, RACE_INCANTIFIER, "newt");
    for (int level = 4; level <= 10; level += 6) {
        duel_at_level(&duel, level);
        struct vigor change = after_turns(duel.g, 9000);
        assert_int_equal(change.hp, -5 * change.energy);
        assert_odds(-change.energy, 9000 * (level / 5 + 1), 1.0 / 90);
    }
    int most = duel.g->you->energy.most;
    gain_level(duel.g, duel.g->you);
    assert_true(duel.g->hero.level_gains[10].energy >= 100 && duel.g->you->energy.most >= most + 100);
    arena_free(duel.g);
}

TEST(incantifier_casts_every_spell_well)
{
    struct game *g = duel_as(ROLE_VALKYRIE, RACE_INCANTIFIER, "newt").g;
    assert_int_equal(g->hero.skills[SKILL_ATTACK].cap, GRADE_EXPERT);
    assert_int_equal(g->hero.skills[SKILL_DIVINATION].cap, GRADE_EXPERT);
    assert_int_equal(g->hero.skills[SKILL_ESCAPE].cap, GRADE_SKILLED);
    assert_int_equal(g->hero.skills[SKILL_MATTER].cap, GRADE_BASIC);
    g->you->level = 1;
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 3;
    g->hero.attributes[ATTRIBUTE_WISDOM] = 18;
    /* The base chance is 16 + 15. The penalty is 10 less 27 for a Valkyrie, and 1 less 5 for a Wizard. */
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_KNOCK), 31 * 37 / 15 + 17);
    g->you->role = ROLE_WIZARD;
    assert_int_equal(casting_chance(g, g->you, OBJECT_SPELLBOOK_OF_KNOCK), 31 * 24 / 15 + 4);
    arena_free(g);
}

TEST(clockwork_repairs_itself_while_resting)
{
    struct duel duel = duel_as(ROLE_PRIEST, RACE_CLOCKWORK_AUTOMATON, "newt");
    struct game *g = duel.g;
    bench_clear(g);
    assert_int_equal(after_turns(g, 200).hp, 0);
    bench_play(g, COMMAND_SEARCH, (struct replies){0});
    static const int odds[][2] = {{10, 10}, {28, 1}};
    for (int i = 0; i < COUNT_OF(odds); i++) {
        struct spread repairs = {0};
        duel_at_level(&duel, odds[i][0]);
        for (int turn = 0; turn < 2000; turn++) {
            int points = after_turns(g, 1).hp;
            if (points > 0) {
                spread_add(&repairs, points);
            }
        }
        assert_odds(repairs.count, 2000, 1.0 / odds[i][1]);
        assert_spread(repairs, 1, 10);
    }
    static const char *const oils[] = {"cursed potion of oil", "uncursed potion of oil", "blessed potion of oil"};
    for (int i = 0; i < COUNT_OF(oils); i++) {
        int total = 0;
        for (int drink = 0; drink < 100; drink++) {
            struct item *oil = bench_holding(g, oils[i]);
            g->you->hp.now = 1;
            nourish(g, 500 - g->hero.nutrition);
            quaff(g, g->you, oil);
            total += g->you->hp.now - 1;
            assert_int_equal(g->hero.nutrition, 520);
        }
        assert_in_range(total, 500 * (i + 1) - 110, 500 * (i + 1) + 110);
    }
    arena_free(g);
}

TEST(half_dragon_is_slow_but_clawed)
{
    struct duel duel = duel_as(ROLE_PRIEST, RACE_HALF_DRAGON, "newt");
    struct game *g = duel.g;
    g->you->lineage = LINEAGE_LIGHTNING;
    assert_int_equal(movement_gained(g, g->you), 9);
    assert_int_equal(attribute_limit(g, ATTRIBUTE_DEXTERITY), 10);
    assert_range(g, roll_damage, &duel.ours, 1, 6);
    duel_at_level(&duel, 15);
    assert_int_equal(movement_gained(g, g->you), 12);
    arena_free(g);
}

TEST(matching_dragon_armor_strengthens_a_breath)
{
    struct game *g = duel_as(ROLE_PRIEST, RACE_HALF_DRAGON, "newt").g;
    g->you->lineage = LINEAGE_FROST;
    arena_give(g, g->you, "white dragon scale mail", SLOT_SUIT);
    assert_int_equal(breath_dice(g->you).sides, 9);
    arena_give(g, g->you, "white dragon scale shield", SLOT_SHIELD);
    assert_int_equal(dice_most(breath_dice(g->you)), 2 * 12);
    g->you->lineage = LINEAGE_FIRE;
    assert_int_equal(breath_dice(g->you).sides, 6);
    arena_free(g);
}

TEST(each_breath_is_resisted_and_brings_its_gift)
{
    static const struct {
        enum lineage lineage;
        enum property resists, gift;
    } broods[] = {
        {LINEAGE_FIRE, PROP_FIRE_RESISTANCE, PROP_SLIME_RESISTANCE},
        {LINEAGE_FROST, PROP_COLD_RESISTANCE, PROP_MAGICAL_BREATHING},
        {LINEAGE_SLEEP, PROP_SLEEP_RESISTANCE, PROP_FREE_ACTION},
        {LINEAGE_LIGHTNING, PROP_SHOCK_RESISTANCE, PROP_NONE},
        {LINEAGE_POISON, PROP_POISON_RESISTANCE, PROP_SICKNESS_RESISTANCE},
        {LINEAGE_ACID, PROP_ACID_RESISTANCE, PROP_STONE_RESISTANCE},
    };
    int born[LINEAGE_COUNT] = {0};
    for (int seed = 1; seed <= 60; seed++) {
        struct birth birth = test_birth(seed);
        birth.character = (struct character){.role = ROLE_PRIEST, .race = RACE_HALF_DRAGON};
        struct game *g = world_new(&birth);
        be_born(g);
        born[g->you->lineage]++;
        world_free(g);
    }
    struct duel duel = duel_as(ROLE_PRIEST, RACE_HALF_DRAGON, "newt");
    for (int i = 0; i < COUNT_OF(broods); i++) {
        assert_true(born[broods[i].lineage] > 0);
        duel.g->you->lineage = broods[i].lineage;
        for (int level = 14; level <= 15; level++) {
            duel_at_level(&duel, level);
            properties_refresh(duel.g, duel.g->you);
            assert_true(creature_has(duel.g, duel.g->you, broods[i].resists));
            assert_int_equal(broods[i].gift ? creature_has(duel.g, duel.g->you, broods[i].gift)
                                            : draconic_speed(duel.g->you) == 3,
                             level == 15);
        }
    }
    arena_free(duel.g);
}

TEST(a_half_dragons_breath_reaches_seven_to_thirteen_squares)
{
    struct game *g = duel_as(ROLE_PRIEST, RACE_HALF_DRAGON, "newt").g;
    struct spread reach = {0};
    creature_move(g, g->you, east_by(g, -9));
    g->you->lineage = LINEAGE_FIRE;
    for (int i = 0; i < 100; i++) {
        bench_clear(g);
        for (int squares = 1; squares <= 15; squares++) {
            item_put_on_floor(g, item_new(g, OBJECT_SCROLL_OF_LIGHT), east_by(g, squares));
        }
        g->you->energy = (struct health){15, 15};
        assert_true(bench_do(g, command_ability, (struct replies){.keys = "b", .direction = EAST}));
        int burned = 0;
        while (burned < 15 && !top_item_at(g, east_by(g, burned + 1))) {
            burned++;
        }
        spread_add(&reach, burned);
    }
    assert_spread(reach, 7, 13);
    arena_free(g);
}

/* What the last attack of a race's round does to a foe, or with `passive` what striking one of that race costs. */
static struct spread racial_damage(enum race race, int level, bool passive)
{
    struct duel duel = duel_as(ROLE_WIZARD, race, "jackal");
    struct game *g = duel.g;
    struct spread damage = {0};
    duel_at_level(&duel, level);
    g->you->bonuses[BONUS_ACCURACY] = 50;
    for (int i = 0; i < 1000; i++) {
        duel.foe->hp = (struct health){BENCH_HP, BENCH_HP};
        if (passive) {
            answer_passively(g, &duel.theirs, true);
        } else {
            attack_once(g, g->you, duel.foe,
                        (struct manner){.kind = race == RACE_YUKI_ONNA ? ATTACK_TOUCH : ATTACK_BITE});
        }
        spread_add(&damage, BENCH_HP - duel.foe->hp.now);
        forget_messages(g);
    }
    arena_free(g);
    return damage;
}

TEST(racial_bites_and_chills_roll_their_dice)
{
    struct spread damage = racial_damage(RACE_CHIROPTERAN, 3, false);
    assert_spread(damage, 1, 6);
    damage = racial_damage(RACE_YUKI_ONNA, 3, false);
    assert_spread(damage, 1, 10);
    damage = racial_damage(RACE_YUKI_ONNA, 5, true);
    assert_spread(damage, 1, 6);
    damage = racial_damage(RACE_YUKI_ONNA, 6, true);
    assert_spread(damage, 2, 12);
}

TEST(holy_roles_can_turn_undead)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        for (enum race race = RACE_NONE + 1; race < RACE_COUNT; race++) {
            struct creature hero = {.role = role, .race = race, .level = 1};
            struct game none = {0};
            struct property_set has = properties_derived(&none, &hero);
            bool holy = role == ROLE_PRIEST || role == ROLE_KNIGHT || (role == ROLE_NOBLE && race == RACE_ELF);
            assert_int_equal(set_has(has, PROP_TURNING), holy || race == RACE_VAMPIRE);
        }
    }
}

/* Left to wait, with nothing but what the kit holds untouched. */
TEST(nobody_starves_in_a_thousand_turns)
{
    for (int pair = 0; pair < ROLE_COUNT * RACE_COUNT; pair++) {
        enum role role = (enum role)(pair / RACE_COUNT);
        enum race race = (enum race)(pair % RACE_COUNT);
        if (!set_has(role_defs[role].races, race)) {
            continue;
        }
        struct game *g = duel_as(role, race, "newt").g;
        for (int i = 0; i < 1000; i++, g->turn++) {
            digest(g);
        }
        assert_false(game_is_over(g));
        arena_free(g);
    }
}
