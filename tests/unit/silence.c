/* The Tower of Silence, as it is built and as it is played. */
#include "dungeon/dungeon.h"
#include "rules/ai/act.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/body/worm.h"
#include "rules/combat/armor.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/effect/effect.h"
#include "rules/item/use.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "sense/item_names.h"
#include "tests/unit/expedition.h"
#include "tests/unit/twin.h"
#include "view.h"
#include "world/position.h"

#include <string.h>

static struct place *ground_floor(const struct game *g)
{
    return rung_in(g, BRANCH_SILENCE, count_levels(g, BRANCH_SILENCE));
}

static void go_in(struct game *g)
{
    warp_to(g, ground_floor(g));
    depopulate(g);
}

static void go_out(struct game *g)
{
    warp_to(g, top_of(g, BRANCH_DUNGEONS));
}

static bool is_safe_way(const void *context, struct pos from, struct pos to)
{
    return !square_is(context, from, FOOTING_SOLID) && !cell_at(context, from)->trap &&
           (from.x == to.x || from.y == to.y);
}

static void check_floor(const struct game *g)
{
    struct distances map;
    struct area stairs = {0};
    area_add(&stairs, first_of(g, TERRAIN_DOWN_STAIRS));
    distances_measure(&map, &stairs, MAP_SQUARES, is_safe_way, g);
    EACH (link, link, &here(g)->links) {
        assert_int_not_equal(distances_at(&map, link->at), UNREACHED);
    }
    EACH_SQUARE (at) {
        const struct cell *cell = cell_at(g, at);
        assert_true(!cell->trap || (cell->trap == TRAP_TRAP_DOOR && cell->trap_known));
        assert_false(square_is(g, at, FOOTING_DOOR));
    }
    assert_in_range(count_terrain(g, TERRAIN_FLOOR), 130, 180);
    assert_in_range(count_traps(g, TRAP_TRAP_DOOR), 5, 7);
}

TEST(silence_rises_from_deep_gehennom)
{
    struct spread heights = {0};
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        const struct place *mouth = mouth_of(g, BRANCH_SILENCE);
        assert_true(3 * rung_of(g, mouth) > 2 * count_levels(g, BRANCH_GEHENNOM));
        assert_int_equal(ground_floor(g)->depth, mouth->depth - 1);
        spread_add(&heights, count_levels(g, BRANCH_SILENCE));
        dungeon_build(g, rung_in(g, BRANCH_SILENCE, 1 + seed % count_levels(g, BRANCH_SILENCE))->number);
        check_floor(g);
        world_free(g);
    }
    assert_spread(heights, 3, 4);
}

static int energy_shown(const struct game *g)
{
    struct status_view status;
    view_status(g, &status);
    return status.energy;
}

static void check_monsters_are_cancelled(void)
{
    static const char *const names[] = {"red dragon", "lich", "fire ant", "floating eye", "yellow light", "cobra"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct text told[2] = {0};
        for (int silent = 0; silent < 2; silent++) {
            struct game *g = veteran(i);
            struct creature *monster = arena_monster(g, names[i], east_by(g, 4));
            monster->cancelled = !silent;
            bring_about(g, silent ? LEVEL_SILENT : LEVEL_BARREN);
            idle(g, 12);
            text_add(&told[silent], text_string(&arena_puppet(g)->told));
            arena_free(g);
        }
        assert_string_equal(text_string(&told[0]), text_string(&told[1]));
        text_free(&told[0]);
        text_free(&told[1]);
    }
}

TEST(magic_fails_in_silence)
{
    struct game *g = veteran(1);
    struct item *mail = arena_give(g, g->you, "blessed +4 ring mail", SLOT_SUIT);
    struct item *wand = arena_give(g, g->you, "uncursed wand of light (0:3)", SLOT_NONE);
    struct item *scroll = arena_give(g, g->you, "scroll of teleportation", SLOT_NONE);
    struct item *plain = arena_give(g, g->you, "uncursed +0 dagger", SLOT_NONE);
    arena_give(g, g->you, "amulet of life saving", SLOT_NECK);
    arena_give(g, g->you, "ring of free action", SLOT_LEFT_RING);
    g->you->energy = (struct health){40, 40};
    int armor = armor_class(g, g->you);
    go_in(g);
    assert_true(was_said(g, "There is no magic here"));
    assert_false(creature_has(g, g->you, PROP_LIFE_SAVING) || creature_has(g, g->you, PROP_FREE_ACTION));
    assert_true(armor_class(g, g->you) == armor + 4 && energy_shown(g) == 0);
    assert_string_equal(item_name(g, mail, NAME_FULL), "a ring mail (dormant)");
    assert_string_equal(item_name(g, wand, NAME_FULL), "a wand of light (dormant)");
    assert_string_equal(item_name(g, plain, NAME_FULL), "a dagger");
    zap(g, g->you, wand, DIRECTION_SELF);
    assert_true(was_said(g, "Nothing happens"));
    assert_false(bench_do(g, command_read, (struct replies){.item = scroll}));
    g->you->hp.now = 1;
    quaff(g, g->you, arena_give(g, g->you, "blessed potion of full healing", SLOT_NONE));
    assert_int_equal(g->you->hp.now, 1);
    assert_saving_changes_nothing(g, 5);
    go_out(g);
    assert_true(creature_has(g, g->you, PROP_LIFE_SAVING) && creature_has(g, g->you, PROP_FREE_ACTION));
    assert_true(armor_class(g, g->you) == armor && energy_shown(g) >= 40 && item_present(scroll));
    assert_string_equal(item_name(g, mail, NAME_FULL), "a blessed +4 ring mail");
    assert_int_equal(wand->charges, 3);
    arena_free(g);
    check_monsters_are_cancelled();
}

TEST(no_magical_potion_works_in_silence_however_it_is_used)
{
    struct game *g = veteran(1);
    bring_about(g, LEVEL_SILENT);
    struct creature *orc = arena_monster(g, "hill orc", east_by(g, 1));
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (def->class == CLASS_POTION && object_is(kind, QUALITY_MAGICAL)) {
            struct origin origin = {.user = g->you, .item = item_new(g, kind)};
            assert_int_equal(apply_recipe(g, def->splashes, def->splash_count, &origin, orc), OUTCOME_NOTHING);
            assert_int_equal(apply_recipe(g, def->vapors, def->vapor_count, &origin, g->you), OUTCOME_NOTHING);
            item_destroy(g, (struct item *)origin.item);
        }
    }
    arena_free(g);
}

TEST(cursed_gear_comes_off_in_silence)
{
    struct game *g = veteran(1);
    struct item *sword = arena_give(g, g->you, "cursed two-handed sword", SLOT_WEAPON);
    struct item *helm = arena_give(g, g->you, "cursed dented pot", SLOT_HELM);
    for (int inside = 0; inside < 2; inside++) {
        bench_play(g, COMMAND_DROP, (struct replies){.item = sword});
        bench_play(g, COMMAND_TAKE_OFF, (struct replies){.item = helm});
        assert_int_equal(!sword->slot + !helm->slot, 2 * inside);
        if (!inside) {
            go_in(g);
        }
    }
    item_put_in_pack(g, sword, g->you);
    go_out(g);
    assert_true(item_blessing(g, sword) < 0 && item_blessing(g, helm) < 0);
    arena_free(g);
}

static int damage_from(struct game *g, const char *weapon, const char *species)
{
    bench_clear(g);
    struct blow blow = {g->you, arena_monster(g, species, east_by(g, 1)), attacks_of(g->you).list,
                        .weapon = arena_give(g, g->you, weapon, SLOT_WEAPON)};
    int total = 0;
    for (int i = 0; i < 100; i++) {
        total += roll_damage(g, &blow);
    }
    return total;
}

TEST(silence_tests_weapon_choice)
{
    enum { SAMPLES = 200 };
    static const char *const weapons[] = {"+5 mace", "+5 scimitar", "+5 spear"};
    static const char *const foes[] = {"rattlebones", "tallow fiend", "plated hound"};
    struct game *g = veteran(1);
    for (int i = 0; i < 3; i++) {
        int right = damage_from(g, weapons[i], foes[i]);
        assert_true(right > 2 * damage_from(g, weapons[(i + 1) % 3], foes[i]));
        assert_true(right > 2 * damage_from(g, weapons[(i + 2) % 3], foes[i]));
    }
    go_in(g);
    int armed = 0;
    int heavy = 0;
    int proof = 0;
    int gear = 0;
    int blighted = 0;
    for (int i = 0; i < SAMPLES; i++) {
        memset(g->born, 0, sizeof g->born);
        struct creature *monster = makemon(g, (struct spawn){0});
        const struct species_def *def = form_of(monster);
        armed += creature_is(monster, TRAIT_HUMANOID) && def->attacks->kind == ATTACK_WEAPON && monster->pack.count > 0;
        heavy += def->speed < 10 && dice_most(def->attacks->dice) >= 40;
        proof += def->shrugs.bits[0] != 0;
        creature_remove(g, monster);
        struct item *item = make_random_item(g);
        gear += object_of(item)->class == CLASS_WEAPON || object_of(item)->class == CLASS_ARMOR;
        blighted += item->blessing < 0 || item->enchantment < 0;
        item_destroy(g, item);
    }
    assert_true(armed > SAMPLES / 5 && heavy > SAMPLES / 15 && proof > SAMPLES / 4);
    assert_true(gear > SAMPLES * 3 / 4 && blighted > SAMPLES / 3);
    arena_free(g);
}

TEST(silence_refills_while_the_hero_is_away)
{
    struct game *g = veteran(1);
    warp_to(g, ground_floor(g));
    int come = 0;
    bench_clear(g);
    for (int turn = 0; turn < 300; turn++) {
        idle(g, 1);
        come += g->level->creatures.count - 1;
        if (g->level->creatures.count > 1) {
            bench_clear(g);
        }
    }
    assert_in_range(come, 0, 4);
    static const int absences[][2] = {{0, 0}, {18, 3}, {60, 8}, {500, 8}};
    for (int i = 0; i < COUNT_OF(absences); i++) {
        bench_clear(g);
        go_out(g);
        g->turn += absences[i][0];
        warp_to(g, ground_floor(g));
        assert_int_equal(g->level->creatures.count - 1, absences[i][1]);
    }
    arena_free(g);
}

static void check_worm_fights_by_its_head(void)
{
    struct game *g = veteran(1);
    struct creature *worm = arena_monster(g, "Golden Worm", east_by(g, 1));
    const struct attack *bite = attack_by(worm, DELIVERY_MELEE);
    creature_cut_tail(g, worm, 0);
    assert_int_equal(attack_dice(worm, bite).count, 1);
    creature_move(g, worm, east_by(g, 9));
    for (int x = 8; x > 0; x--) {
        creature_extend_tail(g, worm, east_by(g, x));
    }
    assert_int_equal(attack_dice(worm, bite).count, 5);
    attack(g, worm, g->you);
    assert_false(was_said(g, "Worm"));
    const struct item *sword = arena_give(g, g->you, "long sword", SLOT_WEAPON);
    for (int tries = 0; tries < 100 && worm->tail.count == 8; tries++) {
        cut_tail(g, worm, east_by(g, 4), g->you, sword);
    }
    assert_true(worm->tail.count == 4 && worm->hp.now == 110 - 4 * 3 && attack_dice(worm, bite).count == 3);
    assert_int_equal(count_species(g, SPECIES_GOLDEN_WORM), 1);
    arena_free(g);
}

TEST(golden_worm_holds_the_candelabrum)
{
    for (int seed = 0; seed < test_effort(4, 200); seed++) {
        struct game *g = veteran(seed);
        g->you->hp = (struct health){9000, 9000};
        warp_to(g, top_of(g, BRANCH_SILENCE));
        struct creature *worm = first_living(g, SPECIES_GOLDEN_WORM);
        assert_int_equal(g->level->creatures.count, 2);
        assert_true(creature_is(worm, TRAIT_UNIQUE) && worm->tail.count == 20 && form_of(worm)->speed == 15);
        worm->mind.waiting = false;
        assert_saving_changes_nothing(g, 60);
        assert_true(was_said(g, "The Golden Worm bites!"));
        slay(g, worm, (struct cause){.by = g->you});
        int golden = 0;
        EACH (item, item, &cell_at(g, worm->at)->pile) {
            golden += object_of(item)->material == MATERIAL_GOLD;
        }
        assert_true(golden >= 5 && find_item(&cell_at(g, worm->at)->pile, OBJECT_CANDELABRUM_OF_INVOCATION));
        arena_free(g);
    }
    check_worm_fights_by_its_head();
}
