/* The sums of melee, against the figures of the rules. */
#include "rules/body/load.h"
#include "rules/body/skills.h"
#include "rules/body/status.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/faith/luck.h"
#include "tests/unit/duel.h"
#include "view.h"

#include <string.h>

TEST(hero_hits_when_total_beats_d20)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    assert_int_equal(accuracy(g, &duel.ours), 1 + 3 + 7);
    assert_hit_rate(g, &duel.ours, 10.0 / 20);
    g->you->level = 2;
    assert_int_equal(accuracy(g, &duel.ours), 1 + 2 + 7 + 1);
    change_luck(g, 4);
    duel.ours.weapon->enchantment = 2;
    assert_int_equal(accuracy(g, &duel.ours), 1 + 2 + 7 + 1 + 4 + 2);
    duel.ours.weapon = arena_give(g, g->you, "uncursed +0 dagger", SLOT_WEAPON); /* +2, and -4 unskilled */
    assert_int_equal(accuracy(g, &duel.ours), 1 + 2 + 7 + 1 + 4 + 2 - 4);
    arena_free(g);
}

TEST(strength_and_dexterity_adjust_accuracy)
{
    static const int strengths[][2] = {{3, -2}, {5, -2}, {6, -1}, {7, -1},  {8, 0},  {16, 0},
                                       {17, 1}, {68, 1}, {69, 2}, {117, 2}, {118, 3}};
    static const int dexterities[][2] = {{3, -3}, {4, -2}, {5, -2}, {6, -1}, {7, -1},
                                         {8, 0},  {14, 0}, {15, 1}, {18, 4}};
    struct duel duel = duel_with("jackal");
    for (int i = 0; i < COUNT_OF(strengths); i++) {
        duel.g->hero.attributes[ATTRIBUTE_STRENGTH] = strengths[i][0];
        assert_int_equal(accuracy(duel.g, &duel.ours), 11 + strengths[i][1]);
    }
    duel.g->hero.attributes[ATTRIBUTE_STRENGTH] = 11;
    for (int i = 0; i < COUNT_OF(dexterities); i++) {
        duel.g->hero.attributes[ATTRIBUTE_DEXTERITY] = dexterities[i][0];
        assert_int_equal(accuracy(duel.g, &duel.ours), 11 + dexterities[i][1]);
    }
    arena_free(duel.g);
}

TEST(circumstances_adjust_hero_accuracy)
{
    static const int openings[][2] = {
        {STATUS_STUNNED, 2}, {STATUS_FLEEING, 2}, {STATUS_ASLEEP, 2}, {STATUS_PARALYZED, 4}};
    struct duel duel = duel_with("hill orc");
    struct game *g = duel.g;
    int plain = accuracy(g, &duel.ours);
    for (int i = 0; i < COUNT_OF(openings); i++) {
        status_set(g, duel.foe, (enum status)openings[i][0], 5);
        assert_int_equal(accuracy(g, &duel.ours), plain + openings[i][1]);
        status_set(g, duel.foe, (enum status)openings[i][0], 0);
    }
    g->you->trapped = 2;
    assert_int_equal(accuracy(g, &duel.ours), plain - 3);
    g->you->trapped = 0;
    g->you->species = g->you->form = SPECIES_ELF;
    assert_int_equal(accuracy(g, &duel.ours), plain + 1);
    g->you->species = g->you->form = SPECIES_HUMAN;

    static const int load_costs[] = {[LOAD_BURDENED] = 1, [LOAD_STRESSED] = 3, [LOAD_STRAINED] = 5};
    struct item *rocks = arena_give(g, g->you, "1 rock", SLOT_NONE);
    for (int load = LOAD_BURDENED; load <= LOAD_STRAINED; load++) {
        while ((int)load_with(g, g->you, 0) < load) {
            rocks->count++;
        }
        assert_int_equal(accuracy(g, &duel.ours), plain - load_costs[load]);
    }
    arena_free(g);
}

TEST(melee_damage_adds_die_and_bonuses)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    assert_range(g, roll_damage, &duel.ours, 1, 6);
    duel.ours.target = arena_monster(g, "horse", step_toward(g->you->at, WEST));
    assert_range(g, roll_damage, &duel.ours, 1, 8);
    duel.ours.weapon->enchantment = 3;
    assert_range(g, roll_damage, &duel.ours, 4, 11);
    duel.ours.weapon->enchantment = -9;
    assert_range(g, roll_damage, &duel.ours, 1, 1);
    duel.ours.weapon = arena_give(g, g->you, "uncursed +3 long sword", SLOT_WEAPON); /* -2 unskilled */
    assert_range(g, roll_damage, &duel.ours, 2, 13);
    duel.ours.weapon = arena_give(g, g->you, "uncursed +3 bow", SLOT_WEAPON);
    assert_range(g, roll_damage, &duel.ours, 1, 2);
    duel.ours.weapon = arena_give(g, g->you, "uncursed +3 arrow", SLOT_WEAPON);
    assert_range(g, roll_damage, &duel.ours, 1, 2);

    duel.ours.weapon = NULL;
    int bonus = skill_damage(g, g->you, SKILL_BARE_HANDS);
    assert_range(g, roll_damage, &duel.ours, 1 + bonus, 2 + bonus);
    arena_free(g);
    assert_monk_punches_for_d4();
}

TEST(strength_adds_melee_damage)
{
    static const int strengths[][2] = {{5, -1}, {6, 0},  {15, 0},  {16, 1},  {17, 1},  {18, 2}, {19, 3},
                                       {93, 3}, {94, 4}, {108, 4}, {109, 5}, {117, 5}, {118, 6}};
    struct duel duel = duel_with("jackal");
    duel.ours.weapon->enchantment = 2;
    for (int i = 0; i < COUNT_OF(strengths); i++) {
        duel.g->hero.attributes[ATTRIBUTE_STRENGTH] = strengths[i][0];
        assert_range(duel.g, roll_damage, &duel.ours, 3 + strengths[i][1], 8 + strengths[i][1]);
    }
    arena_free(duel.g);
}

TEST(monster_hits_when_total_beats_die)
{
    struct duel duel = duel_with("coyote");
    struct game *g = duel.g;
    arena_give(g, g->you, "uncursed +0 plate mail", SLOT_SUIT);
    int total = 10 + armor_class(g, g->you) + 1;
    assert_int_equal(accuracy(g, &duel.theirs), total);
    assert_hit_rate(g, &duel.theirs, (total - 1) / 20.0);
    duel.theirs.earlier_blows = 3;
    assert_hit_rate(g, &duel.theirs, (total - 1) / 23.0);
    status_set(g, g->you, STATUS_ASLEEP, 5);
    assert_int_equal(accuracy(g, &duel.theirs), total + 4);
    status_set(g, duel.foe, STATUS_BLIND, 5);
    assert_int_equal(accuracy(g, &duel.theirs), total + 4 - 2);
    duel.foe->trapped = 3;
    assert_int_equal(accuracy(g, &duel.theirs), total + 4 - 2 - 2);
    arena_free(g);
}

TEST(monster_damage_uses_attack_dice_and_weapon)
{
    struct duel duel = duel_with("gnome"); /* 1d6 */
    struct game *g = duel.g;
    assert_range(g, roll_damage, &duel.theirs, 1, 6);
    duel.theirs.weapon = arena_give(g, duel.foe, "uncursed +1 dagger", SLOT_WEAPON);
    assert_range(g, roll_damage, &duel.theirs, 3, 11);

    struct creature *jaguar = arena_monster(g, "jaguar", step_toward(g->you->at, WEST)); /* 1d4, 1d4, 1d8 */
    stir(g, jaguar);
    int total = 0;
    for (int i = 0; i < SAMPLES; i++) {
        g->you->hp = (struct health){100, 100};
        attack(g, jaguar, g->you);
        assert_in_range(100 - g->you->hp.now, 3, 16);
        total += 100 - g->you->hp.now;
    }
    assert_in_range(total, SAMPLES * 93 / 10, SAMPLES * 97 / 10);
    arena_free(g);
}

TEST(armour_class_counts_down_from_ten)
{
    struct duel duel = duel_with("gnome");
    struct game *g = duel.g;
    assert_int_equal(armor_class(g, g->you), 10);
    arena_give(g, g->you, "uncursed +0 helmet", SLOT_NONE);
    arena_give(g, g->you, "uncursed +2 ring mail", SLOT_SUIT);
    assert_int_equal(armor_class(g, g->you), 10 - 3 - 2);
    arena_give(g, g->you, "uncursed +3 ring of protection", SLOT_LEFT_RING);
    assert_int_equal(armor_class(g, g->you), 10 - 3 - 2 - 3);
    assert_range(g, roll_damage, &duel.theirs, 1, 6);
    arena_give(g, duel.foe, "uncursed +1 ring mail", SLOT_SUIT);
    assert_int_equal(armor_class(g, duel.foe), 10 - 3 - 1);
    arena_free(g);
}

TEST(dexterity_modifies_every_heros_armor_class)
{
    struct duel duel = duel_with("jackal");
    struct game *g = duel.g;
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 17;
    assert_int_equal(armor_class(g, g->you), 10 - 3);
    arena_give(g, g->you, "uncursed +0 ring mail", SLOT_SUIT);
    assert_int_equal(armor_class(g, g->you), 10 - 3 - 1);
    struct item *plate = arena_give(g, g->you, "uncursed +0 plate mail", SLOT_SUIT);
    assert_int_equal(armor_class(g, g->you), 10 - object_of(plate)->ac);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 8;
    assert_int_equal(armor_class(g, g->you), 10 - object_of(plate)->ac + 2);
    arena_free(g);
}

TEST(negative_armour_class_also_cuts_damage)
{
    struct duel duel = duel_with("giant beetle"); /* level 5, 3d6 */
    arena_give(duel.g, duel.g->you, "uncursed +0 ring mail", SLOT_SUIT)->enchantment = 11;
    assert_int_equal(armor_class(duel.g, duel.g->you), -4);
    assert_range(duel.g, accuracy, &duel.theirs, 10 + 5 - 4, 10 + 5 - 1);
    duel.theirs.attack = &(struct attack){ATTACK_BITE, DAMAGE_PHYSICAL, .dice = DICE(9, 1)};
    assert_range(duel.g, roll_damage, &duel.theirs, 9 - 4, 9 - 1);
    duel.theirs.attack = &(struct attack){ATTACK_BITE, DAMAGE_PHYSICAL, .dice = DICE(3, 1)};
    assert_range(duel.g, roll_damage, &duel.theirs, 1, 2);
    arena_free(duel.g);
}

/* How often an attack by one on the other leaves the attacker hurt. */
static int times_attacker_is_hurt(struct game *g, struct creature *attacker, struct creature *target)
{
    int hurt = 0;
    for (int i = 0; i < SAMPLES; i++) {
        attacker->hp = target->hp = (struct health){500, 500};
        attack(g, attacker, target);
        hurt += attacker->hp.now < 500;
    }
    return hurt;
}

TEST(monsters_fight_each_other_with_same_attacks)
{
    struct duel duel = duel_with("dog"); /* level 4 */
    struct game *g = duel.g;
    struct creature *other = arena_monster(g, "jackal", step_toward(duel.foe->at, EAST));
    stir(g, other);
    duel.theirs.target = other;
    assert_int_equal(accuracy(g, &duel.theirs), 7 + 4);
    status_set(g, other, STATUS_CONFUSED, 5);
    assert_int_equal(accuracy(g, &duel.theirs), 7 + 4 + 4);
    status_set(g, other, STATUS_CONFUSED, 0);
    status_set(g, other, STATUS_PARALYZED, 5);
    assert_int_equal(accuracy(g, &duel.theirs), 7 + 4 + 4);
    status_set(g, other, STATUS_PARALYZED, 0);

    duel.foe->level = other->level = 30;
    assert_rate(times_attacker_is_hurt(g, duel.foe, other), 3.0 / 4);
    struct creature *mold = arena_monster(g, "red mold", step_toward(duel.foe->at, NORTH));
    assert_rate(times_attacker_is_hurt(g, duel.foe, mold), 2.0 / 3);
    struct creature *imp = arena_monster(g, "homunculus", step_toward(duel.foe->at, SOUTH));
    stir(g, imp);
    times_attacker_is_hurt(g, imp, duel.foe);
    assert_true(has_status(duel.foe, STATUS_ASLEEP) || strstr(text_string(&arena_puppet(g)->told), "dog falls asleep"));
    arena_free(g);
}

TEST(luck_biased_rolls_shift_by_luck)
{
    static const struct {
        int luck, sides, shift;
    } cases[] = {{0, 20, 0}, {6, 20, 6}, {-6, 20, -6}, {6, 15, 2}, {-9, 7, -3}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        change_luck(g, cases[i].luck - luck(g));
        int sides = cases[i].sides;
        int at_end = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int result = luck_roll(g, sides);
            assert_in_range(result, 0, sides - 1);
            at_end += result == (cases[i].shift >= 0 ? 0 : sides - 1);
        }
        assert_rate(at_end, (1 + abs(cases[i].shift) * 49.0 / 50) / sides);
    }
    change_luck(g, 10 - luck(g));
    int ignored = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        ignored += luck_roll(g, 20) >= 10;
    }
    assert_rate(ignored, 1.0 / 50 / 2);
    arena_free(g);
}
