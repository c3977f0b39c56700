/* The Kensei and the chosen weapon. */
#include "rules/body/skills.h"
#include "rules/combat/armor.h"
#include "rules/item/artifact.h"
#include "rules/spawn/artifacts.h"
#include "tests/unit/newborn.h"

static const struct vocation_case {
    enum race race;
    enum alignment alignment;
    enum object weapon;
    const char *gift;
} vocations[] = {
    {RACE_HUMAN, ALIGNMENT_LAWFUL, OBJECT_MACUAHUITL, "Boreal Scepter"},
    {RACE_HUMAN, ALIGNMENT_NEUTRAL, OBJECT_LONG_SWORD, "Green Destiny"},
    {RACE_HUMAN, ALIGNMENT_CHAOTIC, OBJECT_BROADSWORD, "Malice"},
    {RACE_INCANTIFIER, ALIGNMENT_LAWFUL, OBJECT_SHORT_SWORD, "Ansermee"},
    {RACE_INCANTIFIER, ALIGNMENT_NEUTRAL, OBJECT_MACE, "Kishin Mirror"},
    {RACE_INCANTIFIER, ALIGNMENT_CHAOTIC, OBJECT_LONG_SWORD, "Epitaph of Wongas"},
    {RACE_YUKI_ONNA, ALIGNMENT_LAWFUL, OBJECT_KATANA, "Kiku-ichimonji"},
    {RACE_YUKI_ONNA, ALIGNMENT_NEUTRAL, OBJECT_TWO_HANDED_SWORD, "Seven Star Sword"},
    {RACE_YUKI_ONNA, ALIGNMENT_CHAOTIC, OBJECT_SILVER_SABER, "Winter Reaper"},
    {RACE_ELF, ALIGNMENT_CHAOTIC, OBJECT_HIGH_ELVEN_WARSWORD, "Ringil"},
    {RACE_DROW, ALIGNMENT_CHAOTIC, OBJECT_DROVEN_GREATSWORD, "Anguirel"},
    {RACE_DROW, ALIGNMENT_NEUTRAL, OBJECT_DROVEN_GREATSWORD, "Anguirel"},
};

static struct game *born_to(const struct vocation_case *one)
{
    return newborn(1, (struct character){ROLE_KENSEI, one->race, GENDER_NONE, one->alignment});
}

TEST(kensei_weapon_follows_race_and_alignment)
{
    for (const struct vocation_case *one = vocations; one < vocations + COUNT_OF(vocations); one++) {
        struct game *g = born_to(one);
        enum skill own = object_defs[one->weapon].skill;
        assert_int_equal(equipped(g->you, SLOT_WEAPON)->kind, one->weapon);
        assert_true(g->hero.skills[own].grade == GRADE_BASIC && g->hero.skills[own].cap == GRADE_EXPERT);
        int armor = armor_class(g, g->you);
        g->you->alignment = one->alignment == ALIGNMENT_LAWFUL ? ALIGNMENT_CHAOTIC : ALIGNMENT_LAWFUL;
        assert_true(g->you->chosen_weapon == one->weapon && armor_class(g, g->you) == armor);
        for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
            bool thrown =
                skill == SKILL_DAGGER || skill == SKILL_DART || skill == SKILL_SHURIKEN || skill == SKILL_BOOMERANG;
            unlock_skill(g, skill);
            assert_true(skill_defs[skill].discipline != DISCIPLINE_WEAPON ||
                        (g->hero.skills[skill].cap != GRADE_NONE) == (thrown || skill == own));
        }
        world_free(g);
    }
}

TEST(first_gift_is_the_destined_blade)
{
    for (const struct vocation_case *one = vocations; one < vocations + COUNT_OF(vocations); one++) {
        struct game *g = born_to(one);
        for (enum alignment god = ALIGNMENT_LAWFUL; god < ALIGNMENT_COUNT; god++) {
            const struct artifact_def *gift = &artifact_defs[choose_gift(g, god, true)];
            assert_string_equal(gift->name, one->gift);
            assert_true(gift->base == one->weapon && dice_most(gift->to_hit) == 5 && dice_most(gift->damage) == 10);
        }
        world_free(g);
    }
}

/* A Kensei of the short sword, which is in hand. */
static struct duel fencer(const char *foe)
{
    struct duel duel = duel_as(ROLE_KENSEI, RACE_HUMAN, foe);
    duel.g->you->chosen_weapon = OBJECT_SHORT_SWORD;
    duel.g->hero.skills[SKILL_SHORT_SWORD] = (struct proficiency){GRADE_BASIC, GRADE_EXPERT, .practice = 0};
    duel_wield(&duel, "uncursed +0 short sword");
    return duel;
}

TEST(chosen_weapon_grows_with_its_master)
{
    struct duel duel = fencer("jackal");
    struct game *g = duel.g;
    for (int level = 1; level <= 30; level++) {
        duel_at_level(&duel, level);
        assert_int_equal(prowess_to_hit(g, &duel.ours), level / 3 + 2);
        assert_int_equal(prowess_damage(g, &duel.ours), level / 5);
    }
    assert_range(g, roll_damage, &duel.ours, 7, 12);
    arena_give(g, g->you, "buckler", SLOT_SHIELD);
    assert_true(prowess_to_hit(g, &duel.ours) == 0 && prowess_damage(g, &duel.ours) == 0);
    duel_wield(&duel, "dagger");
    assert_int_equal(prowess_to_hit(g, &duel.ours), -4);
    duel.ours.thrown = true;
    assert_int_equal(prowess_to_hit(g, &duel.ours), 0);
    arena_free(g);
}

TEST(unarmored_kensei_parries_with_the_blade)
{
    struct duel duel = fencer("jackal");
    struct game *g = duel.g;
    for (int level = 1; level <= 30; level++) {
        int rank = 1 + level % 4;
        duel_at_level(&duel, level);
        g->hero.skills[SKILL_SHORT_SWORD].grade = (enum grade)(GRADE_UNSKILLED + rank - 1);
        assert_int_equal(armor_class(g, g->you), 10 - (level / 6 + 1 + rank));
    }
    for (int i = 0; i < 2; i++) {
        struct item *armor = arena_give(g, g->you, i ? "+0 buckler" : "+0 leather armor", i ? SLOT_SHIELD : SLOT_SUIT);
        assert_int_equal(armor_class(g, g->you), 10 - object_of(armor)->ac);
        item_destroy(g, armor);
    }
    duel_wield(&duel, "dagger");
    assert_int_equal(armor_class(g, g->you), 10);
    arena_free(g);
}

/* What an attack does after these two commands. */
static int cut_after(struct duel *duel, enum command_kind first, enum command_kind second)
{
    duel->foe->hp = (struct health){BENCH_HP, BENCH_HP};
    perform(duel->g, &(struct command){.kind = first, .direction = EAST});
    perform(duel->g, &(struct command){.kind = second, .direction = NORTH});
    perform(duel->g, &(struct command){.kind = COMMAND_FIGHT, .direction = EAST});
    return BENCH_HP - duel->foe->hp.now;
}

TEST(stillness_readies_a_perfect_cut)
{
    struct duel duel = fencer("jackal");
    duel.g->you->bonuses[BONUS_ACCURACY] = -50;
    for (int i = 0; i < 20; i++) {
        assert_int_equal(cut_after(&duel, COMMAND_SEARCH, COMMAND_WAIT), 6);
        assert_int_equal(cut_after(&duel, COMMAND_WAIT, COMMAND_SEARCH), 0);
        assert_int_equal(cut_after(&duel, COMMAND_WAIT, COMMAND_FIGHT), 0);
    }
    assert_int_equal(duel.g->hero.standing.balance, 1);
    duel_wield(&duel, "dagger");
    assert_int_equal(cut_after(&duel, COMMAND_SEARCH, COMMAND_WAIT), 0);
    arena_free(duel.g);
}

TEST(eye_of_jiroshin_enlarges_weapon_dice)
{
    struct duel duel = fencer("jackal");
    struct game *g = duel.g;
    assert_int_equal(quest_artifact(g), ARTIFACT_THE_EYE_OF_JIROSHIN);
    struct item *eye = arena_give(g, g->you, "uncursed Eye of Jiroshin", SLOT_NONE);
    assert_true(creature_has(g, g->you, PROP_MAGIC_RESISTANCE) && !creature_has(g, g->you, PROP_SEE_INVISIBLE));
    assert_range(g, roll_damage, &duel.ours, 1, 6);
    item_set_slot(g, eye, SLOT_FACE);
    assert_range(g, roll_damage, &duel.ours, 1, 7);
    assert_true(creature_has(g, g->you, PROP_SEE_INVISIBLE) && creature_has(g, g->you, PROP_GAZE_RESISTANCE));
    assert_false(creature_has(g, g->you, PROP_SHAPE_LOCK));
    bench_do(g, command_invoke, (struct replies){.item = eye});
    assert_true(creature_has(g, g->you, PROP_SHAPE_LOCK));
    arena_free(g);
}
