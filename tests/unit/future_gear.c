/* Guns, blasters, powered blades and the rest of what has not been invented yet. */
#include "rules/body/status.h"
#include "rules/item/charge.h"
#include "rules/item/throw.h"
#include "rules/spawn/mkobj.h"
#include "rules/spawn/wish.h"
#include "tests/unit/duel.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

enum { TOUGH = 30000, AMMO = 50, SEEDS = 300 };

/* An Anachrononaut at the west end of a long gallery, who seldom misses. */
static struct duel on_the_range(void)
{
    struct duel duel = duel_as(ROLE_ANACHRONONAUT, RACE_HUMAN, "brown mold");
    struct game *g = duel.g;
    for (int16_t x = 1; x < 30; x++) {
        set_terrain(g, (struct pos){x, g->you->at.y}, TERRAIN_FLOOR);
    }
    creature_move(g, g->you, (struct pos){1, g->you->at.y});
    duel_against(&duel, "lichen")->hp = (struct health){TOUGH, TOUGH};
    duel_at_level(&duel, 30);
    g->hero.skills[SKILL_SABER].grade = g->hero.skills[SKILL_FIREARM].grade = GRADE_BASIC;
    g->hero.skills[SKILL_SHORT_SWORD].grade = g->hero.skills[SKILL_LANCE].grade = GRADE_BASIC;
    return duel;
}

static bool fire_east(struct game *g)
{
    return bench_do(g, command_fire, (struct replies){.direction = EAST});
}

static bool reaches(struct duel *duel, int squares)
{
    creature_move(duel->g, duel->foe, east_by(duel->g, squares));
    int before = duel->foe->hp.now;
    fire_east(duel->g);
    return duel->foe->hp.now < before;
}

static struct blow shot_of(struct duel *duel, const char *round)
{
    struct blow shot = duel->ours;
    shot.launcher = duel->ours.weapon;
    shot.weapon = arena_give(duel->g, duel->g->you, round, SLOT_NONE);
    shot.thrown = true;
    return shot;
}

/* What the launcher adds, over one that adds nothing. */
static int aim_of(struct duel *duel, const char *round)
{
    struct blow shot = shot_of(duel, round);
    int with = accuracy(duel->g, &shot);
    shot.launcher = arena_give(duel->g, duel->g->you, "uncursed +0 soldier's saber", SLOT_NONE);
    return with - accuracy(duel->g, &shot);
}

static void assert_dice(struct duel *duel, struct blow *blow, const char *species, int count, int sides, int bonus)
{
    blow->target = duel_against(duel, species);
    assert_rolls(duel->g, blow, count + bonus, count * sides + bonus);
}

TEST(guns_differ_in_range_and_rate)
{
    static const struct {
        const char *gun, *ammo;
        int range, rate, to_hit;
    } guns[] = {
        {"uncursed +0 flintlock", "50 uncursed +0 bullets", 8, 1, -2},
        {"uncursed +0 pistol", "50 uncursed +0 bullets", 15, 1, 2},
        {"uncursed +0 submachine gun", "50 uncursed +0 bullets", 10, 3, 0},
        {"uncursed +0 assault rifle", "50 uncursed +0 bullets", 20, 5, 2},
        {"uncursed +0 sniper rifle", "50 uncursed +0 bullets", 25, 1, 4},
        {"uncursed +0 auto shotgun", "50 uncursed +0 shotgun shells", 3, 2, 10},
    };
    for (int i = 0; i < COUNT_OF(guns); i++) {
        struct duel duel = on_the_range();
        struct game *g = duel.g;
        struct item *gun = duel_wield(&duel, guns[i].gun);
        const struct item *ammo = arena_give(g, g->you, guns[i].ammo, SLOT_QUIVER);
        assert_true(reaches(&duel, guns[i].range));
        assert_false(reaches(&duel, guns[i].range + 1));
        assert_int_equal(ammo->count, AMMO - 2 * guns[i].rate);
        for (int turn = 0; turn < 2 && guns[i].rate > 1; turn++) {
            int before = ammo->count;
            APPLY(g, gun);
            fire_east(g);
            assert_int_equal(before - ammo->count, turn ? guns[i].rate : 1);
        }
        assert_int_equal(aim_of(&duel, guns[i].ammo), guns[i].to_hit);
        assert_int_equal(fits_launcher(OBJECT_SHOTGUN_SHELL, gun->kind), !fits_launcher(OBJECT_BULLET, gun->kind));
        arena_free(g);
    }
}

TEST(bullets_are_spent_when_fired)
{
    struct duel duel = on_the_range();
    struct game *g = duel.g;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 18;
    duel_wield(&duel, "uncursed +0 pistol");
    const struct item *ammo = arena_give(g, g->you, "50 uncursed +0 bullets", SLOT_QUIVER);
    for (int squares = 10; squares <= 11; squares++) {
        creature_move(g, duel.foe, east_by(g, squares));
        duel.foe->dozing = true;
        bench_do(g, command_fire, (struct replies){.direction = squares == 10 ? DIRECTION_UP : DIRECTION_DOWN});
        assert_int_equal(duel.foe->dozing, squares > 10);
    }
    assert_true(reaches(&duel, 5));
    assert_false(reaches(&duel, 20));
    assert_int_equal(ammo->count, AMMO - 4);
    for (int x = 0; x <= 20; x++) {
        assert_int_equal(cell_at(g, east_by(g, x))->pile.count, 0);
    }
    struct blow bullet = shot_of(&duel, "uncursed +0 bullet");
    assert_dice(&duel, &bullet, "jackal", 2, 8, 4);
    assert_dice(&duel, &bullet, "horse", 2, 6, 4);
    duel_wield(&duel, "uncursed +0 auto shotgun");
    struct blow shell = shot_of(&duel, "uncursed +0 shotgun shell");
    assert_dice(&duel, &shell, "jackal", 2, 12, 4);
    assert_dice(&duel, &shell, "horse", 2, 6, 4);
    arena_free(g);
}

TEST(blasters_spend_charges_not_ammunition)
{
    static const struct {
        const char *gun;
        int range, rate, small, large;
    } blasters[] = {{"uncursed +0 hand blaster (0:100)", 10, 1, 6, 8},
                    {"uncursed +0 arm blaster (0:100)", 15, 6, 10, 12}};
    for (int i = 0; i < COUNT_OF(blasters); i++) {
        struct duel duel = on_the_range();
        struct game *g = duel.g;
        struct item *gun = duel_wield(&duel, blasters[i].gun);
        const struct item *ammo = arena_give(g, g->you, "50 uncursed +0 bullets", SLOT_QUIVER);
        assert_true(reaches(&duel, blasters[i].range));
        assert_false(reaches(&duel, blasters[i].range + 1));
        assert_int_equal(gun->charges, 100 - 2 * blasters[i].rate);
        gun->charges = 1;
        assert_true(reaches(&duel, 2));
        assert_false(reaches(&duel, 3));
        assert_false(fire_east(g));
        assert_int_equal(gun->charges, 0);
        assert_int_equal(ammo->count, AMMO);
        const char *round = scratch_format(g, "uncursed +0 %s", object_defs[object_of(gun)->discharges].name);
        struct blow bolt = shot_of(&duel, round);
        assert_int_equal(aim_of(&duel, round), -5);
        assert_dice(&duel, &bolt, "jackal", 3, blasters[i].small, blasters[i].small);
        assert_dice(&duel, &bolt, "horse", 3, blasters[i].large, blasters[i].large);
        arena_free(g);
    }
}

TEST(powered_blades_weaken_when_empty)
{
    static const char *const blades[] = {"uncursed +0 vibroblade (0:2)", "uncursed +0 force pike (0:2)"};
    for (int i = 0; i < COUNT_OF(blades); i++) {
        struct duel duel = on_the_range();
        struct game *g = duel.g;
        struct item *blade = duel_wield(&duel, blades[i]);
        assert_dice(&duel, &duel.ours, "jackal", 2, 6, 3);
        assert_dice(&duel, &duel.ours, "horse", 2, 8, 4);
        duel.foe->hp = (struct health){TOUGH, TOUGH};
        for (int hits = 1; hits <= 3; hits++) {
            assert_true(strike_with(g, g->you, blade, duel.foe));
            assert_int_equal(blade->charges, max(0, 2 - hits));
        }
        assert_dice(&duel, &duel.ours, "jackal", 1, 6, 0);
        assert_dice(&duel, &duel.ours, "horse", 1, 8, 0);
        arena_free(g);
    }
}

TEST(lightsaber_cuts_only_while_lit)
{
    struct duel duel = on_the_range();
    struct game *g = duel.g;
    duel_wield(&duel, "uncursed +2 scimitar");
    g->hero.skills[SKILL_SCIMITAR].grade = GRADE_BASIC;
    int plain = accuracy(g, &duel.ours);
    struct item *saber = duel_wield(&duel, "uncursed +2 lightsaber");
    assert_range(g, roll_damage, &duel.ours, 1, 2);
    APPLY(g, saber);
    assert_true(saber->lit && item_radius(saber) > 0);
    assert_int_equal(accuracy(g, &duel.ours), plain - 3);
    assert_dice(&duel, &duel.ours, "jackal", 3, 8, 6);
    assert_dice(&duel, &duel.ours, "horse", 3, 8, 6);
    APPLY(g, saber);
    assert_range(g, roll_damage, &duel.ours, 1, 2);
    arena_free(g);
}

TEST(lightsaber_drains_its_power_cell)
{
    struct duel duel = on_the_range();
    struct game *g = duel.g;
    for (int i = 0; i < SEEDS; i++) {
        struct item *found = make_item(g, OBJECT_LIGHTSABER);
        assert_in_range(found->charges, 100000, 150000);
        charge(g, g->you, found, 1);
        assert_int_equal(found->charges, 150000);
        item_destroy(g, found);
    }
    struct item *saber = duel_wield(&duel, "uncursed +0 lightsaber (0:1000)");
    APPLY(g, saber);
    assert_true(strike_with(g, g->you, saber, duel.foe));
    assert_int_equal(saber->charges, 900);
    creature_remove(g, duel.foe);
    int turns = 0;
    while (turns < 10) {
        turns += bench_play(g, COMMAND_SEARCH, (struct replies){0});
    }
    assert_int_equal(saber->charges, 900 - turns);
    bench_do(g, command_wield, (struct replies){.item = arena_give(g, g->you, "uncursed dagger", SLOT_NONE)});
    assert_false(saber->lit);
    APPLY(g, saber);
    APPLY(g, saber);
    assert_true(saber->lit);
    saber->charges = 1;
    while (!bench_play(g, COMMAND_SEARCH, (struct replies){0})) {
    }
    assert_false(saber->lit);
    APPLY(g, saber);
    assert_false(saber->lit);
    arena_free(g);
}

static void recharge_by(struct game *g, const char *source, struct item *item)
{
    struct item *means = arena_give(g, g->you, source, SLOT_NONE);
    bool scroll = object_of(means)->class == CLASS_SCROLL;
    bench_do(g, scroll ? command_read : command_apply, (struct replies){.item = means, .next_item = item});
}

TEST(power_packs_recharge_future_gear)
{
    static const struct {
        const char *source;
        int least, most;
    } sources[] = {
        {"blessed power pack", 100, 100},        {"uncursed power pack", 80, 99},
        {"cursed power pack", 10, 10},           {"blessed scroll of charging", 100, 100},
        {"uncursed scroll of charging", 80, 99}, {"cursed scroll of charging", 10, 10},
    };
    struct game *g = bench_new();
    for (int i = 0; i < COUNT_OF(sources); i++) {
        struct item *blaster = bench_holding(g, "uncursed hand blaster (0:50)");
        struct item *blade = arena_give(g, g->you, "uncursed vibroblade (0:50)", SLOT_NONE);
        struct item *saber = arena_give(g, g->you, "uncursed lightsaber (0:0)", SLOT_NONE);
        recharge_by(g, sources[i].source, saber);
        assert_in_range(saber->charges, 1500 * sources[i].least, 1500 * sources[i].most);
        assert_int_equal(g->you->pack.count, 3);
        for (int time = 1; time <= 5; time++) {
            blaster->charges = blade->charges = 50;
            recharge_by(g, sources[i].source, blade);
            recharge_by(g, sources[i].source, blaster);
            assert_in_range(blade->charges, sources[i].least, sources[i].most);
            assert_in_range(blaster->charges, time <= 4 ? sources[i].least : 50, time <= 4 ? sources[i].most : 50);
        }
    }
    struct item *saber = bench_holding(g, "uncursed lightsaber (0:7)");
    recharge_by(g, "cursed power pack", saber);
    assert_int_equal(saber->charges, 15007);
    arena_free(g);
}

TEST(future_gear_is_never_found_by_chance)
{
    static const char *const names[] = {
        "pistol",       "submachine gun", "assault rifle", "sniper rifle",   "auto shotgun", "shotgun shell",
        "frag grenade", "hand blaster",   "arm blaster",   "vibroblade",     "force pike",   "lightsaber",
        "power pack",   "bullet fabber",  "protein pill",  "plasteel armor", "bodyglove"};
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        assert_false(object_is(kind, QUALITY_FUTURISTIC) && object_defs[kind].odds > 0);
    }
    static const enum role wishers[] = {ROLE_TOURIST, ROLE_ANACHRONONAUT, ROLE_WIZARD};
    for (int who = 0; who < COUNT_OF(wishers); who++) {
        struct game *g = duel_as(wishers[who], RACE_HUMAN, "newt").g;
        for (int i = 0; i < COUNT_OF(names); i++) {
            struct item *sample = arena_give(g, g->you, names[i], SLOT_NONE);
            assert_true(item_is(sample, QUALITY_FUTURISTIC));
            assert_int_equal(can_wish_for(g, sample->kind), wishers[who] == ROLE_TOURIST);
            item_destroy(g, sample);
        }
        arena_free(g);
    }
}
