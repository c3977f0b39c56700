/* What weapons add to a blow, swung, paired, thrown and shot. */
#include "play/commands.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/faith/luck.h"
#include "rules/item/throw.h"
#include "tests/unit/duel.h"
#include "tests/unit/endings.h"
#include "view.h"
#include "world/position.h"

static void train_all(struct game *g, enum grade grade)
{
    for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
        g->hero.skills[skill].grade = g->hero.skills[skill].cap = grade;
    }
}

static struct duel trained_duel(const char *species)
{
    struct duel duel = duel_with(species);
    train_all(duel.g, GRADE_BASIC);
    return duel;
}

/* What the blow has over a plain one by the duel's hero. */
static int edge(const struct duel *duel)
{
    return accuracy(duel->g, &duel->ours) - armor_class(duel->g, duel->foe) - 3 - !duel->ours.thrown;
}

TEST(melee_hit_roll_sums_standard_bonuses)
{
    static const int openings[][2] = {
        {STATUS_ASLEEP, 2}, {STATUS_STUNNED, 2}, {STATUS_FLEEING, 2}, {STATUS_PARALYZED, 4}};
    struct duel duel = trained_duel("jackal");
    struct game *g = duel.g;
    assert_hit_rate(g, &duel.ours, (1 + 7 + 3 - 1) / 20.0);
    for (int i = 0; i < COUNT_OF(openings); i++) {
        status_set(g, duel.foe, (enum status)openings[i][0], 5);
        assert_int_equal(edge(&duel), openings[i][1]);
        status_set(g, duel.foe, (enum status)openings[i][0], 0);
    }
    change_luck(g, 5);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 17;
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 16;
    duel.ours.weapon->enchantment = 4;
    train_all(g, GRADE_EXPERT);
    arena_give(g, g->you, "+6 ring of increase accuracy", SLOT_LEFT_RING);
    int total = 1 + 7 + 5 + 1 + 2 + 4 + 3 + 6;
    assert_int_equal(accuracy(g, &duel.ours), total + 3);
    g->you->level = 2;
    assert_int_equal(accuracy(g, &duel.ours), total + 2 + 1);
    g->you->trapped = 1;
    assert_int_equal(accuracy(g, &duel.ours), total + 2 + 1 - 3);
    arena_free(g);
}

TEST(strength_and_dexterity_adjust_attacks)
{
    /* Strength, to hit, damage. */
    static const int strengths[][3] = {{5, -2, -1}, {6, -1, 0},  {7, -1, 0},  {8, 0, 0},   {15, 0, 0}, {16, 0, 1},
                                       {17, 1, 1},  {18, 1, 2},  {19, 1, 3},  {68, 1, 3},  {69, 2, 3}, {93, 2, 3},
                                       {94, 2, 4},  {108, 2, 4}, {109, 2, 5}, {117, 2, 5}, {118, 3, 6}};
    static const int dexterities[][2] = {{3, -3}, {4, -2}, {5, -2}, {6, -1}, {7, -1},
                                         {8, 0},  {14, 0}, {15, 1}, {18, 4}};
    struct duel duel = trained_duel("jackal");
    struct game *g = duel.g;
    for (int i = 0; i < COUNT_OF(dexterities); i++) {
        g->hero.attributes[ATTRIBUTE_DEXTERITY] = dexterities[i][0];
        assert_int_equal(edge(&duel), dexterities[i][1]);
    }
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 11;
    duel.ours.weapon->enchantment = 2;
    for (int i = 0; i < COUNT_OF(strengths); i++) {
        g->hero.attributes[ATTRIBUTE_STRENGTH] = strengths[i][0];
        assert_int_equal(edge(&duel), 2 + strengths[i][1]);
        assert_range(g, roll_damage, &duel.ours, 3 + strengths[i][2], 8 + strengths[i][2]);
    }
    arena_free(g);
}

TEST(some_weapons_are_more_accurate)
{
    static const struct {
        const char *weapon, *foe;
        int bonus;
    } cases[] = {
        {"dagger", "jackal", 2},       {"elven dagger", "jackal", 2},
        {"scalpel", "jackal", 2},      {"shuriken", "jackal", 2},
        {"tsurugi", "jackal", 2},      {"crysknife", "jackal", 3},
        {"katana", "jackal", 1},       {"ya", "jackal", 1},
        {"unicorn horn", "jackal", 1}, {"dwarvish mattock", "jackal", -1},
        {"spear", "jackal", 0},        {"spear", "red dragon", 2},
        {"spear", "hill giant", 2},    {"spear", "red naga", 2},
        {"spear", "xorn", 2},          {"spear", "jabberwock", 2},
        {"trident", "crocodile", 0},
    };
    struct duel duel = trained_duel("jackal");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        duel_wield(&duel, cases[i].weapon);
        duel_against(&duel, cases[i].foe);
        assert_int_equal(edge(&duel), cases[i].bonus);
    }
    set_terrain(duel.g, duel.foe->at, TERRAIN_WATER);
    assert_int_equal(edge(&duel), 4);
    arena_free(duel.g);
}

TEST(weapon_damage_sums_dice_and_bonuses)
{
    struct duel duel = trained_duel("horse");
    struct game *g = duel.g;
    assert_range(g, roll_damage, &duel.ours, 1, 8);
    duel_against(&duel, "jackal");
    assert_range(g, roll_damage, &duel.ours, 1, 6);
    duel_wield(&duel, "-9 spear");
    assert_range(g, roll_damage, &duel.ours, 1, 1);

    duel.ours.weapon = NULL;
    int bonus = skill_damage(g, g->you, SKILL_BARE_HANDS);
    assert_range(g, roll_damage, &duel.ours, 1 + bonus, 2 + bonus);

    duel_wield(&duel, "rusty +5 spear");
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 18;
    train_all(g, GRADE_SKILLED);
    arena_give(g, g->you, "+3 ring of increase damage", SLOT_LEFT_RING);
    assert_range(g, roll_damage, &duel.ours, 1 + 5 + 2 + 1 + 3 - 1, 6 + 5 + 2 + 1 + 3 - 1);
    arena_free(g);

    assert_monk_punches_for_d4();
}

TEST(silver_and_blessed_weapons_hurt_evil)
{
    static const char *const haters[] = {"water demon", "vampire", "werewolf", "shade", "imp"};
    struct duel duel = trained_duel("tengu");
    struct game *g = duel.g;
    duel_wield(&duel, "silver saber");
    assert_range(g, roll_damage, &duel.ours, 1, 8);
    for (int i = 0; i < COUNT_OF(haters); i++) {
        duel_against(&duel, haters[i]);
        assert_range(g, roll_damage, &duel.ours, 2, 28);
    }
    duel_against(&duel, "shade");
    duel_wield(&duel, "scimitar");
    assert_range(g, roll_damage, &duel.ours, 0, 0);
    duel_wield(&duel, "blessed scimitar");
    static const char *const foes[] = {"jackal", "kobold zombie", "water demon"};
    for (int i = 0; i < COUNT_OF(foes); i++) {
        duel_against(&duel, foes[i]);
        assert_int_equal(edge(&duel), i ? 2 : 0);
        assert_range(g, roll_damage, &duel.ours, i ? 2 : 1, i ? 12 : 8);
    }
    arena_free(g);
}

TEST(two_weapon_blows_carry_skill_penalties)
{
    static const int to_hit[] = {-9, -7, -5, -3};
    static const int damage[] = {-3, -1, 0, 1};
    struct duel duel = trained_duel("jackal");
    struct game *g = duel.g;
    duel.ours.weapon->enchantment = 4;
    duel.ours.paired = true;
    for (int i = 0; i < 2 * COUNT_OF(to_hit); i++) {
        train_all(g, GRADE_EXPERT);
        g->hero.skills[i % 2 ? SKILL_TWO_WEAPONS : SKILL_SPEAR].grade = (enum grade)(GRADE_UNSKILLED + i / 2);
        assert_int_equal(edge(&duel), 4 + to_hit[i / 2]);
        assert_range(g, roll_damage, &duel.ours, 5 + damage[i / 2], 10 + damage[i / 2]);
    }
    arena_give(g, g->you, "mace", SLOT_ALTERNATE);
    g->you->two_weapons = true;
    struct text *told = &arena_puppet(g)->told;
    for (int i = 0; i < 100; i++) {
        text_truncate(told, 0);
        duel.foe->hp = (struct health){99, 99};
        attack(g, g->you, duel.foe);
        assert_int_equal(count_of(told, "You hit") + count_of(told, "You miss"),
                         starts_with(text_string(told), "You hit") ? 2 : 1);
    }
    arena_free(g);
}

TEST(thrown_hit_roll_uses_distance_and_size)
{
    static const struct {
        const char *missile, *foe;
        int distance, bonus;
    } cases[] = {
        {"dart", "hill orc", 3, 2},       {"javelin", "hill orc", 3, 2},     {"mace", "hill orc", 3, -2},
        {"arrow", "hill orc", 3, -4},     {"dart", "hill orc", 1, 2 + 2},    {"dart", "hill orc", 7, 2 - 4},
        {"dart", "hill orc", 9, 2 - 4},   {"dart", "newt", 3, 2 - 2},        {"dart", "horse", 3, 2 + 1},
        {"dart", "red dragon", 3, 2 + 5}, {"+3 dart", "hill orc", 3, 2 + 3},
    };
    struct duel duel = trained_duel("jackal");
    struct game *g = duel.g;
    duel.ours.thrown = true;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        duel_wield(&duel, cases[i].missile);
        creature_move(g, duel_against(&duel, cases[i].foe), pos_at(g->you->at.x + cases[i].distance, g->you->at.y));
        assert_int_equal(edge(&duel), cases[i].bonus);
    }
    assert_hit_rate(g, &duel.ours, (10 + 3 - 1 + 2 + 3) / 20.0);
    change_luck(g, 3);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 118;
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 15;
    train_all(g, GRADE_SKILLED);
    arena_give(g, g->you, "+6 ring of increase accuracy", SLOT_LEFT_RING);
    assert_int_equal(edge(&duel), 2 + 3 + 3 + 1 + 2 + 6);
    arena_free(g);
}

TEST(launchers_fire_their_own_ammunition)
{
    static const char *const pairs[][2] = {{"arrow", "bow"}, {"crossbow bolt", "crossbow"}, {"flint", "sling"}};
    struct duel duel = trained_duel("hill orc");
    struct game *g = duel.g;
    for (int i = 0; i < COUNT_OF(pairs) * COUNT_OF(pairs); i++) {
        const struct item *ammo = arena_give(g, g->you, pairs[i / 3][0], SLOT_NONE);
        assert_int_equal(is_ammo_for(ammo, duel_wield(&duel, pairs[i % 3][1])), i / 3 == i % 3);
    }
    static const char *const clubs[] = {"+3 bow", "+3 dart", "+3 arrow"};
    for (int i = 0; i < COUNT_OF(clubs); i++) {
        duel_wield(&duel, clubs[i]);
        assert_range(g, roll_damage, &duel.ours, 1, 2);
    }
    duel.ours.thrown = true;
    assert_range(g, roll_damage, &duel.ours, 1, 2);
    duel.ours.launcher = arena_give(g, g->you, "+4 bow", SLOT_WEAPON);
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 118;
    assert_int_equal(edge(&duel), 3 + 4 + 2);
    assert_range(g, roll_damage, &duel.ours, 4, 9);
    arena_free(g);
}

static int largest_volley(struct game *g, const char *missiles, int limit)
{
    int largest = 0;
    bool single = false;
    for (int i = 0; i < 60; i++) {
        struct item *stack = arena_give(g, g->you, missiles, SLOT_NONE);
        throw_at_most(g, g->you, stack, WEST, limit);
        largest = max(largest, 20 - stack->count);
        single |= stack->count == 19;
        item_destroy(g, stack);
    }
    assert_true(single);
    return largest;
}

TEST(multishot_fires_several_missiles)
{
    static const char *const missiles[] = {"20 arrows", "20 daggers", "20 darts", "20 shuriken"};
    struct duel duel = trained_duel("jackal");
    struct game *g = duel.g;
    duel_wield(&duel, "bow");
    for (int size = 1; size <= 3; size++) {
        train_all(g, (enum grade)(GRADE_BASIC + size - 1));
        for (int i = 0; i < COUNT_OF(missiles); i++) {
            assert_int_equal(largest_volley(g, missiles[i], 99), size);
        }
    }
    assert_int_equal(largest_volley(g, "20 crossbow bolts", 99), 1);
    assert_int_equal(largest_volley(g, "20 darts", 2), 2);
    for (int i = 0; i < 20; i++) {
        struct item *darts = arena_give(g, g->you, "20 darts", SLOT_QUIVER);
        arena_puppet(g)->direction = WEST;
        command_fire(g, &(struct command){.count = 1});
        assert_int_equal(darts->count, 19);
        item_destroy(g, darts);
    }
    g->you->role = ROLE_WIZARD;
    assert_int_equal(largest_volley(g, "20 daggers", 99), 1);
    g->you->species = g->you->form = SPECIES_ELF;
    duel_wield(&duel, "elven bow");
    assert_int_equal(largest_volley(g, "20 elven arrows", 99), 4);
    for (int i = 0; i < 2; i++) {
        status_set(g, g->you, STATUS_CONFUSED, i);
        status_set(g, g->you, STATUS_STUNNED, !i);
        assert_int_equal(largest_volley(g, "20 darts", 99), 1);
    }
    arena_free(g);
}
