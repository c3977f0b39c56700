/* Experience, levels and skills. */
#include "rules/body/attributes.h"
#include "rules/body/experience.h"
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/body/vitality.h"
#include "rules/combat/armor.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

static void reach_level(struct game *g, int level)
{
    while (g->you->level < level) {
        gain_level(g, g->you);
    }
    while (g->you->level > level) {
        lose_level(g, g->you, (struct cause){0});
    }
}

static void set_attribute(struct game *g, enum attribute attribute, int value)
{
    change_attribute(g, g->you, attribute, value - g->hero.attributes[attribute]);
}

static struct game *arena_as(enum role role, enum race race)
{
    struct birth birth = test_birth(1);
    birth.character = (struct character){.role = role, .race = race};
    return arena_new_for(&birth, NULL, NULL, NULL);
}

TEST(experience_levels_follow_doubling_thresholds)
{
    static const int thresholds[][2] = {{2, 20},       {3, 40},        {10, 5120},     {11, 10000},    {12, 20000},
                                        {20, 5120000}, {21, 10000000}, {22, 20000000}, {30, 100000000}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(thresholds); i++) {
        reach_level(g, thresholds[i][0] - 1);
        g->hero.experience = thresholds[i][1] - 2;
        gain_experience(g, 1);
        assert_int_equal(g->you->level, thresholds[i][0] - 1);
        gain_experience(g, 1);
        assert_int_equal(g->you->level, thresholds[i][0]);
    }
    gain_experience(g, 100000000);
    assert_int_equal(g->you->level, 30);
    reach_level(g, 1);
    gain_experience(g, 5000);
    assert_int_equal(g->you->level, 2);
    assert_int_equal(g->hero.experience, 39);
    arena_free(g);
}

/* What the hero gets for killing one of a level, in a pair of boots that are worth so much armor. */
static int award_for(const char *species, int level, int armor)
{
    struct game *g = arena_new(1, NULL, NULL);
    reach_level(g, 20);
    int64_t before = g->hero.experience;
    struct creature *victim = arena_monster(g, species, step_toward(g->you->at, EAST));
    victim->level = level;
    if (armor) {
        arena_give(g, victim, "low boots", SLOT_BOOTS)->enchantment = (int8_t)(armor - 1);
    }
    reward_kill(g, g->you, victim);
    int award = (int)(g->hero.experience - before);
    arena_free(g);
    return award;
}

TEST(kills_award_experience_by_level_and_danger)
{
    assert_int_equal(award_for("jackal", 0, 0), 1);
    assert_int_equal(award_for("jackal", 8, 0), 65);
    assert_int_equal(award_for("jackal", 9, 0), 82 + 50);
    assert_int_equal(award_for("fox", 0, 0), 1 + 3);
    assert_int_equal(award_for("bat", 0, 0), 1 + 5);
    assert_int_equal(award_for("jackal", 0, 5), 1 + 5);
    assert_int_equal(award_for("jackal", 0, 8), 1 + 16);

    struct game *g = arena_new(1, NULL, NULL);
    struct creature *victim = arena_monster(g, "jackal", step_toward(g->you->at, EAST));
    struct creature *pet = arena_monster(g, "kitten", step_toward(g->you->at, WEST));
    for (victim->form = SPECIES_NONE + 1; !creature_is(victim, TRAIT_NASTY) && victim->form + 1 < SPECIES_COUNT;) {
        victim->form++;
    }
    assert_true(creature_is(victim, TRAIT_NASTY));
    victim->level = 0;
    int worth = experience_worth(g, victim);
    victim->level = 1;
    assert_true(experience_worth(g, victim) >= worth + 1 + 7);
    victim->form = victim->species;
    pet->tameness = 10;
    slay(g, victim, (struct cause){.by = pet});
    assert_int_equal(g->hero.experience, 0);
    arena_free(g);
}

TEST(weapons_and_unusual_attacks_raise_the_award)
{
    assert_int_equal(award_for("goblin", 0, 0), 1 + 5);
    assert_int_equal(award_for("grid bug", 3, 0), 10 + 2 * 3);
    assert_int_equal(award_for("lichen", 2, 0), 5 + 3 + 2);
    assert_int_equal(award_for("wraith", 6, 0), 37 + 3 + 50);
}

/* The least and the most that leaving a level adds, over many tries. */
static void check_gains(struct game *g, int level, struct vigor least, struct vigor most)
{
    struct vigor lowest = {99, 99};
    struct vigor highest = {0};
    for (int i = 0; i < 300; i++) {
        reach_level(g, level);
        struct vigor before = {g->you->hp.most, g->you->energy.most};
        gain_level(g, g->you);
        struct vigor gain = {g->you->hp.most - before.hp, g->you->energy.most - before.energy};
        lowest = (struct vigor){min(lowest.hp, gain.hp), min(lowest.energy, gain.energy)};
        highest = (struct vigor){max(highest.hp, gain.hp), max(highest.energy, gain.energy)};
    }
    assert_memory_equal(&lowest, &least, sizeof least);
    assert_memory_equal(&highest, &most, sizeof most);
}

/* With Con 10 and Int 4, the attributes add no hit points and one point of energy for each level. */
static struct game *checked_through_levels(void)
{
    struct game *g = arena_as(ROLE_WIZARD, RACE_GNOME);
    set_attribute(g, ATTRIBUTE_CONSTITUTION, 10);
    set_attribute(g, ATTRIBUTE_INTELLIGENCE, 4);
    check_gains(g, 11, (struct vigor){1, 8}, (struct vigor){5, 11});
    check_gains(g, 12, (struct vigor){1, 5}, (struct vigor){1, 11});
    reach_level(g, 11);
    return g;
}

TEST(new_levels_add_hit_points)
{
    static const int by_constitution[][2] = {{3, -22}, {4, -17}, {5, -11}, {6, -11},
                                             {7, 0},   {12, 0},  {13, 5},  {18, 19}};
    struct game *g = checked_through_levels();
    g->you->hp = (struct health){100, 100};
    for (int i = 0; i < COUNT_OF(by_constitution); i++) {
        set_attribute(g, ATTRIBUTE_CONSTITUTION, by_constitution[i][0]);
        assert_int_equal(g->you->hp.most, 100 + by_constitution[i][1]);
    }
    g->you->hp = (struct health){5, 5};
    set_attribute(g, ATTRIBUTE_CONSTITUTION, 3);
    assert_int_equal(g->you->hp.most, 1);
    arena_free(g);
}

TEST(new_levels_add_power)
{
    struct game *g = checked_through_levels();
    int without = g->you->energy.most - 11;
    set_attribute(g, ATTRIBUTE_INTELLIGENCE, 18);
    assert_int_equal(g->you->energy.most, without + 49);
    arena_free(g);
}

TEST(losing_a_level_undoes_its_gains)
{
    struct game *g = arena_new(1, NULL, NULL);
    reach_level(g, 6);
    struct vigor before = {g->you->hp.most, g->you->energy.most};
    reach_level(g, 7);
    assert_true(creature_has(g, g->you, PROP_SPEED));
    reach_level(g, 6);
    assert_false(creature_has(g, g->you, PROP_SPEED));
    assert_int_equal(g->you->hp.most, before.hp);
    assert_int_equal(g->you->energy.most, before.energy);
    assert_int_equal(g->hero.experience, 639);
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "You feel quick!\nGoodbye level 7.\nYou feel slow!"));
    reach_level(g, 1);
    lose_level(g, g->you, (struct cause){.what = "life drainage"});
    assert_string_equal(g->ending.cause, "killed by life drainage");
    arena_free(g);
}

TEST(an_orc_grows_in_body_with_level)
{
    struct game *g = arena_as(ROLE_WIZARD, RACE_ORC);
    set_attribute(g, ATTRIBUTE_STRENGTH, 8);
    set_attribute(g, ATTRIBUTE_CONSTITUTION, 8);
    set_attribute(g, ATTRIBUTE_DEXTERITY, 8);
    assert_int_equal(capacity_of(g, g->you), 450 * 21 / 30);
    reach_level(g, 11);
    assert_int_equal(attribute_of(g, g->you, ATTRIBUTE_STRENGTH), 11);
    assert_int_equal(capacity_of(g, g->you), 600 * 31 / 30);
    assert_int_equal(armor_class(g, g->you), 10 - 4);
    arena_free(g);
}

TEST(a_kitten_that_kills_enough_grows_up)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct creature *cat = arena_monster(g, "kitten", step_toward(g->you->at, WEST));
    const struct creature *prey = arena_monster(g, "jackal", step_toward(g->you->at, EAST));
    for (int kills = 0; kills < 200; kills++) {
        reward_kill(g, cat, prey);
        enum species expected = cat->level < 4 ? SPECIES_KITTEN : SPECIES_HOUSECAT;
        assert_int_equal(cat->species, cat->level < 6 ? expected : SPECIES_LARGE_CAT);
    }
    assert_int_equal(cat->level, 9);
    assert_int_equal(cat->hp.most, 73);
    arena_check(g);
    arena_free(g);
}

TEST(skill_level_adjusts_hit_and_damage)
{
    static const int figures[][2] = {{-4, -2}, {-4, -2}, {0, 0}, {2, 1}, {3, 2}};
    struct game *g = arena_new(1, NULL, NULL);
    for (enum grade grade = GRADE_NONE; grade <= GRADE_EXPERT; grade++) {
        g->hero.skills[SKILL_AXE].grade = grade;
        assert_int_equal(skill_to_hit(g, g->you, SKILL_AXE), figures[grade][0]);
        assert_int_equal(skill_damage(g, g->you, SKILL_AXE), figures[grade][1]);
    }
    g->hero.skills[SKILL_BARE_HANDS].grade = g->hero.skills[SKILL_MARTIAL_ARTS].grade = GRADE_GRAND_MASTER;
    assert_int_equal(skill_damage(g, g->you, SKILL_BARE_HANDS), 3);
    assert_int_equal(skill_damage(g, g->you, SKILL_MARTIAL_ARTS), 9);
    arena_free(g);
}

static void enhance_first(struct game *g)
{
    arena_puppet(g)->keys = "a";
    arena_play(g, (struct command){.kind = COMMAND_ENHANCE});
}

TEST(skills_advance_by_practice_and_enhance)
{
    static const int needed[] = {20, 80, 180, 320, 500};
    struct game *g = arena_as(ROLE_MONK, RACE_HUMAN);
    const struct proficiency *skill = &g->hero.skills[SKILL_TWO_WEAPONS];
    struct text *told = &arena_puppet(g)->told;
    reach_level(g, 20);
    for (int i = 0; i < COUNT_OF(needed); i++) {
        practice(g, g->you, SKILL_TWO_WEAPONS, needed[i] - 1 - skill->practice);
        enhance_first(g);
        assert_int_equal(skill->grade, GRADE_UNSKILLED + i);
        text_truncate(told, 0);
        practice(g, g->you, SKILL_TWO_WEAPONS, 1);
        assert_non_null(strstr(text_string(told), "more confident"));
        enhance_first(g);
        assert_int_equal(skill->grade, GRADE_BASIC + i);
    }
    practice(g, g->you, SKILL_SPEAR, 500);
    enhance_first(g);
    enhance_first(g);
    assert_int_equal(skill_grade(g, g->you, SKILL_SPEAR), GRADE_BASIC);

    struct creature *dummy = arena_monster(g, "lichen", step_toward(g->you->at, EAST));
    dummy->hp = (struct health){500, 500};
    while (dummy->hp.now == 500) {
        arena_play(g, (struct command){.kind = COMMAND_FIGHT, .direction = EAST});
    }
    assert_int_equal(g->hero.skills[SKILL_MARTIAL_ARTS].practice, 21);
    arena_free(g);
}

static void check_slot_costs(struct game *g, enum skill skill, const char *costs)
{
    practice(g, g->you, skill, 500);
    for (; *costs; costs++) {
        reach_level(g, g->you->level + (*costs - '0') - 1);
        assert_false(can_advance(g, skill));
        gain_level(g, g->you);
        assert_true(can_advance(g, skill));
        advance_skill(g, skill);
    }
}

TEST(skill_slots_come_from_experience_levels)
{
    struct game *g = arena_as(ROLE_MONK, RACE_HUMAN);
    check_slot_costs(g, SKILL_FLAIL, "123");
    check_slot_costs(g, SKILL_CLERICAL, "11");
    check_slot_costs(g, SKILL_MARTIAL_ARTS, "1223");
    reach_level(g, g->you->level - 1);
    assert_int_equal(skill_grade(g, g->you, SKILL_MARTIAL_ARTS), GRADE_MASTER);
    assert_int_equal(skill_slots(g), 2);
    arena_free(g);
    g = arena_as(ROLE_SAMURAI, RACE_HUMAN);
    g->hero.skills[SKILL_RIDING].cap = GRADE_EXPERT;
    check_slot_costs(g, SKILL_RIDING, "112");
    arena_free(g);
}
