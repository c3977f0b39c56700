/* What each role and race adds to its blows and volleys. */
#include "rules/ai/act.h"
#include "rules/ai/fear.h"
#include "rules/ai/pet.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/item/throw.h"
#include "rules/item/use.h"
#include "rules/role/kiai.h"
#include "tests/unit/newborn.h"
#include "world/position.h"

static void set_grade(struct game *g, enum skill skill, enum grade grade)
{
    g->hero.skills[skill].grade = grade;
}

TEST(sneak_attacks_add_a_level_die)
{
    struct duel duel = duel_as(ROLE_ROGUE, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    duel_at_level(&duel, 9);
    duel_wield(&duel, "uncursed +0 dagger");
    assert_range(g, roll_damage, &duel.ours, 1, 4);
    static const enum status openings[] = {STATUS_FLEEING, STATUS_ASLEEP, STATUS_PARALYZED, STATUS_BLIND};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        status_set(g, duel.foe, openings[i], 5);
        assert_range(g, roll_damage, &duel.ours, 2, 13);
        status_set(g, duel.foe, openings[i], 0);
    }
    duel.foe->trapped = 1;
    assert_range(g, roll_damage, &duel.ours, 2, 13);
    set_add(g->you->spirits, SPIRIT_ANDROMALIUS);
    assert_range(g, roll_damage, &duel.ours, 3, 22);
    set_remove(g->you->spirits, SPIRIT_ANDROMALIUS);
    duel.ours.thrown = true;
    assert_range(g, roll_damage, &duel.ours, 1, 4);
    duel.ours.thrown = false;
    g->you->role = ROLE_RANGER;
    assert_range(g, roll_damage, &duel.ours, 1, 4);
    duel.foe->trapped = 0;
    arena_free(g);
}

/* The fewest and the most that the hero looses at once, at Basic. */
static void assert_volley(struct duel *duel, const char *launcher, const char *missiles, int least, int most)
{
    struct game *g = duel->g;
    struct spread spread = {0};
    bench_clear(g);
    if (launcher) {
        arena_give(g, g->you, launcher, SLOT_WEAPON);
    }
    struct item *stack = arena_give(g, g->you, missiles, SLOT_NONE);
    set_grade(g, object_of(stack)->skill, GRADE_BASIC);
    for (int i = 0; i < 60; i++) {
        stack->count = 10;
        throw_item(g, g->you, stack, DIRECTION_DOWN);
        spread_add(&spread, 10 - stack->count);
    }
    assert_spread(spread, least, most);
}

TEST(ranger_looses_more_missiles)
{
    struct duel duel = duel_as(ROLE_RANGER, RACE_HUMAN, "jackal");
    duel_at_level(&duel, 13);
    assert_volley(&duel, "bow", "uncursed arrow", 1, 2);
    assert_volley(&duel, NULL, "uncursed dagger", 1, 2);
    duel_at_level(&duel, 14);
    assert_volley(&duel, "bow", "uncursed arrow", 2, 2);
    duel_at_level(&duel, 30);
    assert_volley(&duel, "bow", "uncursed arrow", 2, 3);
    arena_free(duel.g);
}

TEST(rogue_backstabs_and_throws_daggers)
{
    struct duel duel = duel_as(ROLE_ROGUE, RACE_HUMAN, "jackal");
    duel_wield(&duel, "uncursed +0 short sword");
    status_set(duel.g, duel.foe, STATUS_FLEEING, 5);
    assert_range(duel.g, roll_damage, &duel.ours, 2, 9);
    assert_volley(&duel, NULL, "uncursed dagger", 1, 2);
    assert_volley(&duel, NULL, "uncursed dart", 1, 1);
    arena_free(duel.g);
}

/* What the hero's race or role adds to the accuracy of a shot, over a human Tourist's. */
static int edge_with(struct duel *duel, const char *launcher, const char *missile)
{
    struct creature *you = duel->g->you;
    struct creature was = *you;
    struct blow shot = {you, duel->foe, &plain_swing, .thrown = true};
    shot.launcher = duel_wield(duel, launcher);
    shot.weapon = arena_give(duel->g, you, missile, SLOT_NONE);
    int edge = accuracy(duel->g, &shot);
    you->role = ROLE_TOURIST;
    you->race = RACE_HUMAN;
    edge -= accuracy(duel->g, &shot);
    you->role = was.role;
    you->race = was.race;
    return edge;
}

TEST(elves_and_orcs_favour_their_bows)
{
    struct duel duel = duel_as(ROLE_WIZARD, RACE_ELF, "jackal");
    assert_int_equal(edge_with(&duel, "bow", "arrow"), 1);
    assert_int_equal(edge_with(&duel, "elven bow", "elven arrow"), 2);
    assert_int_equal(edge_with(&duel, "crossbow", "crossbow bolt"), 0);
    assert_volley(&duel, "elven bow", "uncursed elven arrow", 1, 2);
    assert_volley(&duel, "orcish bow", "uncursed orcish arrow", 1, 1);
    arena_free(duel.g);
    duel = duel_as(ROLE_WIZARD, RACE_ORC, "jackal");
    assert_int_equal(edge_with(&duel, "orcish bow", "orcish arrow"), 0);
    assert_volley(&duel, "orcish bow", "uncursed orcish arrow", 1, 2);
    assert_volley(&duel, "elven bow", "uncursed elven arrow", 1, 1);
    arena_free(duel.g);
}

/* The highest face of the attack die on which the weapon in hand ever shatters the foe's. */
static int sundering_face(struct duel *duel, const char *weapon, enum grade grade)
{
    struct game *g = duel->g;
    int highest = 0;
    bool paired = g->you->two_weapons;
    set_grade(g, object_of(duel_wield(duel, weapon))->skill, grade);
    g->you->two_weapons = paired;
    for (int i = 0; i < 120; i++) {
        int die = 1 + i / 20;
        if (!equipped(duel->foe, SLOT_WEAPON)) {
            arena_give(g, duel->foe, "uncursed long sword", SLOT_WEAPON);
        }
        sunder(g, &duel->ours, die);
        highest = equipped(duel->foe, SLOT_WEAPON) ? highest : die;
    }
    return highest;
}

TEST(barbarian_shatters_weapons_more_often)
{
    struct duel duel = duel_as(ROLE_BARBARIAN, RACE_HUMAN, "soldier");
    assert_int_equal(sundering_face(&duel, "battle-axe", GRADE_SKILLED), 4);
    assert_true(was_said(duel.g, "The soldier's weapon shatters from the force of your blow!"));
    assert_int_equal(sundering_face(&duel, "battle-axe", GRADE_BASIC), 0);
    assert_int_equal(sundering_face(&duel, "axe", GRADE_EXPERT), 0);
    arena_free(duel.g);
    duel = duel_as(ROLE_VALKYRIE, RACE_HUMAN, "soldier");
    assert_int_equal(sundering_face(&duel, "battle-axe", GRADE_SKILLED), 2);
    assert_int_equal(sundering_face(&duel, "katana", GRADE_SKILLED), 0);
    arena_free(duel.g);
}

TEST(samurai_masters_katana_and_yumi)
{
    struct duel duel = duel_as(ROLE_SAMURAI, RACE_HUMAN, "soldier");
    struct game *g = duel.g;
    assert_int_equal(sundering_face(&duel, "katana", GRADE_SKILLED), 2);
    assert_int_equal(sundering_face(&duel, "long sword", GRADE_SKILLED), 0);
    g->you->two_weapons = true;
    assert_int_equal(sundering_face(&duel, "katana", GRADE_SKILLED), 0);
    g->you->two_weapons = false;
    arena_give(g, g->you, "buckler", SLOT_SHIELD);
    assert_int_equal(sundering_face(&duel, "katana", GRADE_SKILLED), 0);
    assert_int_equal(edge_with(&duel, "yumi", "ya"), 2);
    assert_int_equal(edge_with(&duel, "bow", "ya"), 0);
    struct blow shot = {g->you, duel.foe, &plain_swing, .thrown = true, .launcher = duel_wield(&duel, "+0 yumi")};
    shot.weapon = arena_give(g, g->you, "uncursed +0 ya", SLOT_NONE);
    assert_range(g, roll_damage, &shot, 2, 8);
    assert_volley(&duel, "yumi", "uncursed ya", 1, 2);
    assert_volley(&duel, "yumi", "uncursed arrow", 1, 1);
    arena_free(g);
}

TEST(barbarian_gains_extra_attacks)
{
    static const struct {
        int level, blows;
    } steps[] = {{13, 1}, {14, 2}, {29, 2}, {30, 3}};
    struct duel duel = duel_as(ROLE_BARBARIAN, RACE_HUMAN, "jackal");
    duel_wield(&duel, "uncursed +0 axe");
    duel.foe->hp = (struct health){5000, 5000};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        duel_at_level(&duel, steps[i].level);
        text_truncate(&arena_puppet(duel.g)->told, 0);
        attack(duel.g, duel.g->you, duel.foe);
        assert_int_equal(times_said(duel.g, "You hit") + times_said(duel.g, "You miss"), steps[i].blows);
    }
    int first = accuracy(duel.g, &duel.ours);
    for (duel.ours.flurry = 1; duel.ours.flurry <= 2; duel.ours.flurry++) {
        assert_int_equal(accuracy(duel.g, &duel.ours), first - 10 * duel.ours.flurry);
    }
    arena_free(duel.g);
}

TEST(healer_cuts_with_medical_skill)
{
    struct duel duel = duel_as(ROLE_HEALER, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    static const char *const weapons[] = {"uncursed +0 unicorn horn", "uncursed +0 scalpel"};
    set_grade(g, SKILL_UNICORN_HORN, GRADE_BASIC);
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        int most = i ? 3 : 12;
        duel_wield(&duel, weapons[i]);
        set_grade(g, SKILL_HEALING, GRADE_BASIC);
        int plain = accuracy(g, &duel.ours);
        assert_range(g, roll_damage, &duel.ours, 1, most);
        set_grade(g, SKILL_HEALING, GRADE_SKILLED);
        assert_int_equal(accuracy(g, &duel.ours), plain + 2);
        assert_range(g, roll_damage, &duel.ours, 3, most + 2);
        set_grade(g, SKILL_HEALING, GRADE_EXPERT);
        assert_int_equal(accuracy(g, &duel.ours), plain + 5);
        assert_range(g, roll_damage, &duel.ours, 6, most + 5);
    }
    g->you->two_weapons = true;
    assert_range(g, roll_damage, &duel.ours, 1, 3);
    g->you->two_weapons = false;
    duel_wield(&duel, "uncursed +0 knife");
    assert_range(g, roll_damage, &duel.ours, 1, 3);
    status_set(g, duel.foe, STATUS_ASLEEP, 5);
    assert_range(g, roll_damage, &duel.ours, 2, 6);
    duel_wield(&duel, "uncursed +0 quarterstaff");
    assert_range(g, roll_damage, &duel.ours, 1, 6);
    arena_free(g);
}

TEST(convict_swings_the_ball_with_skill)
{
    struct duel duel = duel_as(ROLE_CONVICT, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 15;
    g->hero.attributes[ATTRIBUTE_CONSTITUTION] = 18;
    duel_wield(&duel, "uncursed +0 flail");
    int plain = accuracy(g, &duel.ours);
    assert_int_equal(fighting_skill(g->you, duel_wield(&duel, "iron chain")), SKILL_FLAIL);
    assert_int_equal(fighting_skill(g->you, duel_wield(&duel, "uncursed heavy iron ball")), SKILL_FLAIL);
    assert_int_equal(accuracy(g, &duel.ours), plain);
    assert_range(g, roll_damage, &duel.ours, 1, 25);
    set_grade(g, SKILL_FLAIL, GRADE_EXPERT);
    assert_range(g, roll_damage, &duel.ours, 3, 27);
    g->you->role = ROLE_PRIEST;
    assert_range(g, roll_damage, &duel.ours, 1, 25);
    arena_free(g);
}

TEST(a_heavier_ball_hits_harder_up_to_its_die)
{
    struct duel duel = duel_as(ROLE_CONVICT, RACE_HUMAN, "jackal");
    duel.g->hero.attributes[ATTRIBUTE_STRENGTH] = 15;
    duel_wield(&duel, "uncursed heavy iron ball")->weights = 1;
    assert_range(duel.g, roll_damage, &duel.ours, 2, 25);
    arena_free(duel.g);
}

TEST(convict_spoon_makes_sneak_attacks)
{
    struct duel duel = duel_as(ROLE_CONVICT, RACE_HUMAN, "jackal");
    assert_int_equal(fighting_skill(duel.g->you, duel_wield(&duel, "uncursed +0 spoon")), SKILL_KNIFE);
    assert_range(duel.g, roll_damage, &duel.ours, 1, 1);
    status_set(duel.g, duel.foe, STATUS_ASLEEP, 5);
    assert_range(duel.g, roll_damage, &duel.ours, 2, 4);
    duel_wield(&duel, "uncursed +0 knife");
    assert_range(duel.g, roll_damage, &duel.ours, 1, 3);
    arena_free(duel.g);
}

TEST(samurai_shouts_a_kiai)
{
    struct duel duel = duel_as(ROLE_SAMURAI, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    struct spread points = {0};
    duel_at_level(&duel, 10);
    duel_wield(&duel, "uncursed +0 katana");
    set_grade(g, SKILL_LONG_SWORD, GRADE_BASIC);
    int plain = accuracy(g, &duel.ours);
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 13;
    duel.foe->dozing = true;
    assert_false(shout_kiai(g));
    assert_false(duel.foe->dozing);
    assert_int_equal(accuracy(g, &duel.ours), plain + 3);
    assert_range(g, roll_damage, &duel.ours, 4, 13);
    assert_false(shout_kiai(g));
    assert_true(was_said(g, "too hoarse"));
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 17;
    for (int i = 0; i < 60; i++) {
        status_set(g, g->you, STATUS_HOARSE, 0);
        assert_true(shout_kiai(g)); /* the turn's free action has been had */
        assert_in_range(g->you->statuses[STATUS_HOARSE] - 8 * g->hero.kiai, 90, 110);
        spread_add(&points, g->hero.kiai);
    }
    assert_spread(points, 4, 7);
    g->hero.kiai = SAMPLES;
    for (int i = 0; i < SAMPLES; i++) {
        kiai_turn(g);
    }
    assert_rate(SAMPLES - g->hero.kiai, 1.0 / 8);
    arena_free(g);
}

TEST(rum_gives_a_pirate_courage)
{
    struct duel duel = duel_as(ROLE_PIRATE, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    duel_wield(&duel, "uncursed +0 scimitar");
    set_grade(g, SKILL_SCIMITAR, GRADE_BASIC);
    int plain = accuracy(g, &duel.ours);
    status_set(g, g->you, STATUS_CONFUSED, 1);
    assert_int_equal(accuracy(g, &duel.ours), plain);
    quaff(g, g->you, arena_give(g, g->you, "cursed potion of booze", SLOT_NONE));
    assert_false(creature_has(g, g->you, PROP_HELPLESSNESS));
    assert_range(g, roll_damage, &duel.ours, 4, 11);
    while (has_status(g->you, STATUS_CONFUSED)) {
        assert_int_equal(accuracy(g, &duel.ours), plain + 3);
        statuses_advance(g, g->you, 1);
    }
    assert_int_equal(accuracy(g, &duel.ours), plain);
    arena_free(g);
}

/* A jackal of the hero's, to the west, and its bite at the foe. */
static struct blow pets_bite(struct duel *duel)
{
    struct creature *pet = arena_monster(duel->g, "jackal", step_toward(duel->g->you->at, WEST));
    make_tame(duel->g, pet);
    return (struct blow){pet, duel->foe, .attack = form_of(pet)->attacks};
}

TEST(followers_fight_harder_near_a_noble)
{
    struct duel duel = duel_as(ROLE_NOBLE, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    struct blow bite = pets_bite(&duel);
    creature_move(g, bite.attacker, east_by(g, 4));
    int plain = accuracy(g, &bite);
    assert_range(g, roll_damage, &bite, 1, 2);
    creature_move(g, bite.attacker, east_by(g, 3));
    assert_int_equal(accuracy(g, &bite), plain + 1);
    duel_at_level(&duel, 20);
    assert_int_equal(accuracy(g, &bite), plain + 3);
    assert_range(g, roll_damage, &bite, 4, 5);
    frighten(g, bite.attacker, 10);
    assert_false(has_status(bite.attacker, STATUS_FLEEING));
    status_set(g, bite.attacker, STATUS_FLEEING, 10);
    monster_act(g, bite.attacker);
    assert_false(has_status(bite.attacker, STATUS_FLEEING));
    arena_free(g);
}

TEST(new_skills_give_flat_bonuses)
{
    struct duel duel = duel_as(ROLE_RANGER, RACE_HUMAN, "jackal");
    struct game *g = duel.g;
    struct blow bite = pets_bite(&duel);
    int plain = accuracy(g, &bite);
    set_grade(g, SKILL_BEAST_MASTERY, GRADE_EXPERT);
    assert_int_equal(accuracy(g, &bite), plain + 3);
    assert_range(g, roll_damage, &bite, 4, 5);

    int armor = armor_class(g, g->you);
    set_grade(g, SKILL_SHIELD, GRADE_SKILLED);
    assert_int_equal(armor_class(g, g->you), armor);
    arena_give(g, g->you, "uncursed +0 buckler", SLOT_SHIELD);
    assert_int_equal(armor_class(g, g->you), armor - object_defs[OBJECT_BUCKLER].ac - 2);

    struct item *wand = arena_give(g, g->you, "uncursed wand of magic missile", SLOT_NONE);
    for (int grade = GRADE_UNSKILLED; grade <= GRADE_EXPERT; grade++) {
        int total = 0;
        int hits = 0;
        set_grade(g, SKILL_WAND_POWER, (enum grade)grade);
        for (int i = 0; i < 200; i++) {
            g->you->hp = duel.foe->hp = (struct health){500, 500};
            wand->charges = 5;
            zap(g, g->you, wand, EAST);
            total += 500 - duel.foe->hp.now;
            hits += duel.foe->hp.now < 500;
        }
        /* Twice the mean of a d6 is 7. */
        assert_int_equal((2 * total + 7 * hits / 2) / (7 * hits), 2 + grade - GRADE_UNSKILLED);
    }

    learn_from_blow(g, &bite, true);
    learn_from_blow(g, &duel.theirs, false);
    assert_true(g->hero.skills[SKILL_BEAST_MASTERY].practice > 0 && g->hero.skills[SKILL_SHIELD].practice > 0 &&
                g->hero.skills[SKILL_WAND_POWER].practice > 0);
    arena_free(g);
}
