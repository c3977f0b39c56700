/* The figures of the trick weapons, and of an Undead Hunter's knacks. */
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/item/weapons.h"
#include "tests/unit/duel.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

enum { TOUGH = 30000 };

/* A Basic hand with every weapon, and no role's flair. */
static struct duel fencer(void)
{
    struct duel duel = duel_with("gnome");
    for (enum skill skill = SKILL_NONE + 1; skill < SKILL_COUNT; skill++) {
        duel.g->hero.skills[skill].grade = GRADE_BASIC;
    }
    return duel;
}

struct form {
    enum object kind;
    enum skill skill;
    int to_hit, small[2], large[2];
    bool two_handed;
};

static void assert_form(struct duel *duel, struct form form)
{
    struct game *g = duel->g;
    assert_int_equal(duel->ours.weapon->kind, form.kind);
    assert_int_equal(object_of(duel->ours.weapon)->skill, form.skill);
    assert_int_equal(item_is(duel->ours.weapon, QUALITY_TWO_HANDED), form.two_handed);
    duel_against(duel, "ogre");
    assert_rolls(g, &duel->ours, form.large[0], form.large[1]);
    duel_against(duel, "gnome");
    assert_rolls(g, &duel->ours, form.small[0], form.small[1]);
    struct blow plain = duel->ours;
    plain.weapon = arena_give(g, g->you, "uncursed +0 club", SLOT_NONE);
    assert_int_equal(accuracy(g, &duel->ours) - accuracy(g, &plain), form.to_hit);
    item_destroy(g, plain.weapon);
}

/* There and back, leaving the first in hand. */
static void assert_forms(struct duel *duel, struct form first, struct form second)
{
    struct item *weapon = duel_wield(duel, scratch_format(duel->g, "uncursed +0 %s", object_defs[first.kind].name));
    assert_form(duel, first);
    APPLY(duel->g, weapon);
    assert_form(duel, second);
    APPLY(duel->g, weapon);
    assert_int_equal(weapon->kind, first.kind);
}

TEST(cane_unfolds_into_whip_saw)
{
    struct duel duel = fencer();
    assert_forms(&duel, (struct form){OBJECT_CANE, SKILL_LONG_SWORD, 1, {1, 8}, {1, 10}, false},
                 (struct form){OBJECT_WHIP_SAW, SKILL_WHIP, 1, {1, 10}, {1, 8}, false});
    arena_free(duel.g);
}

static struct creature *dummy(struct game *g, enum direction direction)
{
    struct creature *creature = arena_monster(g, "lichen", step_toward(g->you->at, direction));
    creature->hp = (struct health){TOUGH, TOUGH};
    return creature;
}

TEST(hunters_axe_extends_into_long_axe)
{
    struct duel duel = fencer();
    struct game *g = duel.g;
    assert_forms(&duel, (struct form){OBJECT_HUNTERS_AXE, SKILL_AXE, 0, {1, 8}, {1, 6}, false},
                 (struct form){OBJECT_HUNTERS_LONG_AXE, SKILL_AXE, 1, {2, 9}, {3, 8}, true});
    duel_at_level(&duel, 30);
    duel.foe->hp = (struct health){TOUGH, TOUGH};
    struct creature *left = dummy(g, NORTHEAST);
    struct creature *right = dummy(g, SOUTHEAST);
    const struct creature *behind = dummy(g, NORTH);
    attack(g, g->you, duel.foe);
    assert_true(left->hp.now == TOUGH && right->hp.now == TOUGH);
    APPLY(g, duel.ours.weapon);
    attack(g, g->you, duel.foe);
    assert_true(left->hp.now < TOUGH && right->hp.now < TOUGH && behind->hp.now == TOUGH);
    left->hp.now = TOUGH;
    left->peaceful = true;
    attack(g, g->you, duel.foe);
    assert_int_equal(left->hp.now, TOUGH);
    arena_free(g);
}

TEST(saw_cleaver_opens_into_razor_cleaver)
{
    struct duel duel = fencer();
    assert_forms(&duel, (struct form){OBJECT_SAW_CLEAVER, SKILL_HARVEST, 1, {1, 6}, {1, 4}, false},
                 (struct form){OBJECT_RAZOR_CLEAVER, SKILL_HARVEST, 0, {2, 7}, {1, 8}, false});
    duel_against(&duel, "jackal");
    assert_rolls(duel.g, &duel.ours, 2, 12);
    duel_against(&duel, "werewolf");
    assert_rolls(duel.g, &duel.ours, 2, 12);
    APPLY(duel.g, duel.ours.weapon);
    assert_rolls(duel.g, &duel.ours, 2, 7);
    arena_free(duel.g);
}

static void assert_sheathes(struct duel *duel, enum object casing)
{
    struct game *g = duel->g;
    struct item *weapon = duel->ours.weapon;
    assert_null(find_item(&g->you->pack, casing));
    APPLY(g, weapon);
    enum object sword = weapon->kind;
    assert_int_equal(object_of(weapon)->material, MATERIAL_SILVER);
    assert_non_null(find_item(&g->you->pack, casing));
    item_destroy(g, find_item(&g->you->pack, casing));
    APPLY(g, weapon);
    assert_int_equal(weapon->kind, sword);
}

TEST(church_weapons_sheathe_a_silver_sword)
{
    struct duel duel = fencer();
    assert_forms(&duel, (struct form){OBJECT_CHURCH_HAMMER, SKILL_HAMMER, -2, {4, 18}, {2, 16}, true},
                 (struct form){OBJECT_HUNTERS_SHORTSWORD, SKILL_SHORT_SWORD, 2, {1, 6}, {1, 8}, false});
    assert_sheathes(&duel, OBJECT_CHURCH_BRICK);
    assert_forms(&duel, (struct form){OBJECT_CHURCH_BLADE, SKILL_TWO_HANDED_SWORD, -1, {2, 13}, {3, 24}, true},
                 (struct form){OBJECT_HUNTERS_LONGSWORD, SKILL_LONG_SWORD, 1, {1, 8}, {1, 12}, false});
    assert_sheathes(&duel, OBJECT_CHURCH_SHEATH);
    arena_free(duel.g);
}

TEST(soldiers_rapier_folds_into_a_gun)
{
    struct duel duel = fencer();
    struct game *g = duel.g;
    assert_forms(&duel, (struct form){OBJECT_SOLDIERS_RAPIER, SKILL_SABER, 2, {1, 10}, {1, 6}, false},
                 (struct form){OBJECT_SOLDIERS_SABER, SKILL_FIREARM, 0, {1, 8}, {1, 8}, false});
    APPLY(g, duel.ours.weapon);
    duel_at_level(&duel, 30);
    creature_move(g, g->you, east_by(g, -8));
    const struct item *ammo = arena_give(g, g->you, "9 uncursed +0 bullets", SLOT_QUIVER);
    for (int squares = 15; squares <= 16; squares++) {
        duel.foe->hp = (struct health){TOUGH, TOUGH};
        creature_move(g, duel.foe, east_by(g, squares));
        bench_do(g, command_fire, (struct replies){.direction = EAST});
        assert_int_equal(duel.foe->hp.now < TOUGH, squares == 15);
    }
    assert_int_equal(ammo->count, 7);
    arena_free(g);
}

static void assert_lesser_half(struct duel *duel, struct form form)
{
    struct item *whole = duel->ours.weapon;
    APPLY(duel->g, whole);
    struct item *half = duel->ours.weapon = equipped(duel->g->you, SLOT_ALTERNATE);
    assert_form(duel, form);
    duel->ours.weapon = whole;
    APPLY(duel->g, half);
    assert_int_equal(duel->g->you->pack.count, 1);
}

TEST(rakuyo_splits_into_saber_and_dagger)
{
    struct duel duel = fencer();
    assert_forms(&duel, (struct form){OBJECT_RAKUYO, SKILL_SABER, 2, {2, 12}, {2, 11}, false},
                 (struct form){OBJECT_RAKUYO_SABER, SKILL_SABER, 2, {1, 8}, {1, 8}, false});
    assert_lesser_half(&duel, (struct form){OBJECT_RAKUYO_DAGGER, SKILL_DAGGER, 2, {1, 4}, {1, 3}, false});
    duel.ours.weapon->enchantment = 3;
    assert_rolls(duel.g, &duel.ours, 8, 18);
    assert_forms(&duel, (struct form){OBJECT_BLADE_OF_MERCY, SKILL_SHORT_SWORD, 2, {2, 7}, {2, 9}, false},
                 (struct form){OBJECT_BLADE_OF_GRACE, SKILL_SHORT_SWORD, 2, {1, 6}, {1, 8}, false});
    assert_lesser_half(&duel, (struct form){OBJECT_BLADE_OF_PITY, SKILL_DAGGER, 2, {1, 4}, {1, 6}, false});
    arena_free(duel.g);
}

static int toll_on(struct game *g, int most)
{
    g->you->hp = (struct health){most, most};
    weapons_turn(g, g->you);
    return most - g->you->hp.now;
}

TEST(bloodied_chikage_feeds_on_its_wielder)
{
    struct duel duel = fencer();
    struct game *g = duel.g;
    struct item *blade = duel_wield(&duel, "uncursed +0 chikage");
    duel_at_level(&duel, 14);
    assert_form(&duel, (struct form){OBJECT_CHIKAGE, SKILL_LONG_SWORD, 1, {1, 10}, {1, 12}, false});
    APPLY(g, blade);
    assert_form(&duel, (struct form){OBJECT_CHIKAGE, SKILL_LONG_SWORD, 1, {6, 24}, {6, 28}, false});
    assert_int_equal(toll_on(g, 4000), 34);
    bestow(g, PROP_POISON_RESISTANCE, true);
    assert_int_equal(toll_on(g, 4000), 17);
    assert_int_equal(toll_on(g, 20), 1);
    APPLY(g, blade);
    assert_int_equal(toll_on(g, 4000), 0);
    APPLY(g, blade);
    bench_do(g, command_wield, (struct replies){.item = arena_give(g, g->you, "uncursed dagger", SLOT_NONE)});
    bench_do(g, command_wield, (struct replies){.item = blade});
    assert_int_equal(toll_on(g, 4000), 0);
    arena_free(g);
}

TEST(bullet_mold_casts_bullets_from_blood)
{
    static const int yields[][2] = {{1, 5}, {12, 5}, {13, 10}, {21, 10}, {22, 20}};
    struct duel duel = fencer();
    struct game *g = duel.g;
    struct item *mold = arena_give(g, g->you, "bullet mold", SLOT_NONE);
    g->you->hp = (struct health){60, 200};
    assert_false(APPLY(g, mold));
    assert_true(g->you->hp.now == 60 && !find_item(&g->you->pack, OBJECT_BLOOD_BULLET));
    for (int i = 0; i < COUNT_OF(yields); i++) {
        duel_at_level(&duel, yields[i][0]);
        g->you->hp = (struct health){70, 200};
        mold->blessing = (int8_t)(i % 3 - 1);
        assert_true(APPLY(g, mold));
        struct item *bullets = find_item(&g->you->pack, OBJECT_BLOOD_BULLET);
        assert_int_equal(g->you->hp.now, 49);
        assert_int_equal(bullets->count, yields[i][1]);
        assert_int_equal(bullets->blessing, mold->blessing);
        assert_rolls(
            g, &(struct blow){g->you, duel.foe, &plain_swing, .weapon = bullets, .launcher = mold, .thrown = true}, 6,
            20);
        item_destroy(g, bullets);
    }
    arena_free(g);
}

TEST(hunter_shots_punish_the_undead)
{
    struct duel duel = duel_as(ROLE_UNDEAD_HUNTER, RACE_HUMAN, "gnome");
    struct game *g = duel.g;
    duel_at_level(&duel, 9);
    g->hero.skills[SKILL_BOW].grade = g->hero.skills[SKILL_DART].grade = GRADE_BASIC;
    duel.ours.launcher = arena_give(g, g->you, "uncursed +0 bow", SLOT_ALTERNATE);
    duel_wield(&duel, "uncursed +0 arrow");
    duel.ours.thrown = true;
    assert_rolls(g, &duel.ours, 1, 6);
    duel_against(&duel, "werewolf");
    assert_rolls(g, &duel.ours, 2, 15);
    duel_against(&duel, "gnome zombie");
    assert_rolls(g, &duel.ours, 2, 15);
    g->you->role = ROLE_VALKYRIE;
    assert_rolls(g, &duel.ours, 1, 6);
    g->you->role = ROLE_UNDEAD_HUNTER;
    duel.ours.launcher = NULL;
    duel_wield(&duel, "uncursed +0 dart");
    assert_rolls(g, &duel.ours, 1, 3);
    arena_free(g);
}

TEST(hunter_sneak_attack_is_smaller)
{
    struct duel duel = duel_as(ROLE_UNDEAD_HUNTER, RACE_HUMAN, "gnome");
    struct game *g = duel.g;
    g->hero.skills[SKILL_DAGGER].grade = GRADE_BASIC;
    duel_wield(&duel, "uncursed +0 dagger");
    duel_at_level(&duel, 9);
    assert_range(g, roll_damage, &duel.ours, 1, 4);
    status_set(g, duel.foe, STATUS_FLEEING, 5);
    assert_range(g, roll_damage, &duel.ours, 2, 10);
    duel_at_level(&duel, 30);
    assert_range(g, roll_damage, &duel.ours, 2, 24);
    arena_free(g);
}
