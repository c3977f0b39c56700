/* Lamps, cameras, mirrors, crystal balls and figurines. */
#include "rules/body/status.h"
#include "rules/faith/luck.h"
#include "rules/item/decay.h"
#include "rules/item/throw.h"
#include "rules/terrain/trap.h"
#include "rules/tool/services.h"
#include "sense/sight.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

static void assert_djinn(struct game *g, const char *description, double wishful, double hostile)
{
    enum { WISH, HOSTILE, TAME, PEACEFUL, GONE, FATES, FREED = 300 };
    int counts[FATES] = {0};
    int rubs = 0;
    for (int i = 0; i < FREED; i++) {
        struct item *lamp = bench_holding(g, description);
        for (; lamp->kind == OBJECT_MAGIC_LAMP; rubs++) {
            assert_null(newcomer(g));
            bench_do(g, command_rub, (struct replies){lamp, .text = "apple", .keys = "y"});
            assert_int_equal(lamp->slot, SLOT_WEAPON);
        }
        assert_true(lamp->kind == OBJECT_OIL_LAMP && lamp->charges >= 1000);
        const struct creature *djinni = newcomer(g);
        if (djinni) {
            assert_int_equal(djinni->species, SPECIES_DJINNI);
            counts[djinni->tameness ? TAME : djinni->peaceful ? PEACEFUL : HOSTILE]++;
        } else {
            counts[find_item(&g->you->pack, OBJECT_APPLE) ? WISH : GONE]++;
        }
    }
    assert_odds(FREED, rubs, 1.0 / 3);
    assert_odds(counts[WISH], FREED, wishful);
    assert_odds(counts[HOSTILE], FREED, hostile);
    for (int fate = TAME; fate < FATES; fate++) {
        assert_odds(counts[fate], FREED, (1 - wishful - hostile) / 3);
    }
}

TEST(rubbing_magic_lamp_releases_a_djinni)
{
    struct game *g = bench_new();
    assert_djinn(g, "blessed magic lamp", 0.8, 0.05);
    assert_djinn(g, "uncursed magic lamp", 0.2, 0.2);
    assert_djinn(g, "cursed magic lamp", 0.05, 0.8);
    arena_free(g);
}

static struct spread flash_blindness(struct game *g, int squares, int *scared)
{
    struct spread turns = {0};
    *scared = 0;
    for (int i = 0; i < 40; i++) {
        struct item *camera = bench_holding(g, "uncursed camera (0:5)");
        const struct creature *subject = arena_monster(g, "jackal", east_by(g, squares));
        const struct creature *behind = arena_monster(g, "jackal", east_by(g, squares + 1));
        APPLY(g, camera, .direction = EAST);
        assert_true(camera->charges == 4 && !has_status(behind, STATUS_BLIND));
        spread_add(&turns, subject->statuses[STATUS_BLIND]);
        *scared += has_status(subject, STATUS_FLEEING);
    }
    return turns;
}

TEST(camera_flash_blinds_monsters)
{
    struct game *g = bench_new();
    int scared = 0;
    struct spread close = flash_blindness(g, 1, &scared);
    assert_in_range(scared, 1, 39);
    struct spread middling = flash_blindness(g, 3, &scared);
    struct spread far = flash_blindness(g, 6, &scared);
    assert_true(scared == 0 && far.least > 0 && far.most < middling.most && middling.most < close.least);

    struct item *camera = bench_holding(g, "uncursed camera (0:1)");
    arena_monster(g, "acid blob", east_by(g, 1));
    struct creature *gremlin = arena_monster(g, "gremlin", east_by(g, 2));
    gremlin->hp = (struct health){50, 50};
    APPLY(g, camera, .direction = EAST);
    assert_true(has_status(gremlin, STATUS_BLIND) && gremlin->hp.now < 50);
    APPLY(g, camera, .direction = DIRECTION_SELF);
    assert_false(has_status(g->you, STATUS_BLIND));

    struct spread own = {0};
    int backfires = 0;
    for (int i = 0; i < 250; i++) {
        APPLY(g, bench_holding(g, "uncursed camera"), .direction = DIRECTION_SELF);
        spread_add(&own, g->you->statuses[STATUS_BLIND]);
        APPLY(g, bench_holding(g, "cursed camera"), .direction = EAST);
        backfires += has_status(g->you, STATUS_BLIND);
    }
    assert_spread(own, 1, 25);
    assert_odds(backfires, 250, 0.5);
    arena_free(g);
}

static struct creature *shown_mirror(struct game *g, const char *mirror, const char *species)
{
    struct item *tool = bench_holding(g, mirror);
    struct creature *viewer = arena_monster(g, species, east_by(g, 1));
    viewer->dozing = viewer->mind.waiting = false;
    APPLY(g, tool, .direction = EAST);
    return viewer;
}

TEST(mirror_turns_gazes_on_their_owners)
{
    struct game *g = bench_new();
    assert_false(creature_present(shown_mirror(g, "mirror", "Medusa")));
    assert_non_null(find_item(&cell_at(g, east_by(g, 1))->pile, OBJECT_STATUE));
    assert_true(has_status(shown_mirror(g, "mirror", "floating eye"), STATUS_PARALYZED));
    assert_true(has_status(shown_mirror(g, "mirror", "umber hulk"), STATUS_CONFUSED));
    assert_non_null(find_item(&shown_mirror(g, "mirror", "wood nymph")->pack, OBJECT_MIRROR));
    assert_non_null(find_item(&shown_mirror(g, "mirror", "succubus")->pack, OBJECT_MIRROR));
    shown_mirror(g, "mirror", "vampire");
    assert_true(was_said(g, "no reflection"));
    int scared = 0;
    int fogged = 0;
    for (int i = 0; i < 150; i++) {
        scared += has_status(shown_mirror(g, "mirror", "jackal"), STATUS_FLEEING);
        fogged += !has_status(shown_mirror(g, "cursed mirror", "umber hulk"), STATUS_CONFUSED);
        assert_false(has_status(shown_mirror(g, "mirror", i % 2 ? "gnome" : "acid blob"), STATUS_FLEEING));
    }
    assert_odds(scared, 150, 0.8);
    assert_odds(fogged, 150, 0.5);
    struct item *mirror = bench_holding(g, "mirror");
    while (item_present(mirror)) {
        item_detach(g, mirror);
        launch(g, g->you, mirror, g->you->at, EAST, 3);
    }
    assert_int_equal(luck(g), -2);
    arena_free(g);
}

static void assert_backlashes(struct game *g, const char *description, double rate, bool explodes)
{
    enum { TRIES = 400 };
    static const enum status ailments[] = {STATUS_CONFUSED, STATUS_BLIND, STATUS_HALLUCINATING};
    struct spread turns[COUNT_OF(ailments)] = {0};
    struct spread damage = {0};
    struct spread trances = {0};
    int baffled = 0;
    for (int i = 0; i < TRIES; i++) {
        struct item *ball = bench_holding(g, description);
        ball->artifact = explodes ? ARTIFACT_NONE : ARTIFACT_THE_ORB_OF_FATE;
        ball->charges = 2;
        arena_puppet(g)->text = "d";
        text_truncate(&arena_puppet(g)->told, 0);
        use_crystal_ball(g, ball);
        assert_int_equal(ball->charges, 1);
        for (int j = 0; j < COUNT_OF(ailments); j++) {
            if (has_status(g->you, ailments[j])) {
                spread_add(&turns[j], g->you->statuses[ailments[j]]);
            }
        }
        if (!item_present(ball)) {
            spread_add(&damage, BENCH_HP - g->you->hp.now);
        } else if (has_status(g->you, STATUS_ENTRANCED)) {
            spread_add(&trances, g->you->statuses[STATUS_ENTRANCED]);
        }
        baffled += was_said(g, "too much to comprehend");
    }
    assert_odds(TRIES - trances.count, TRIES, rate);
    assert_true(baffled > 0 && (damage.count > 0) == explodes && damage.most <= 30);
    assert_true(!trances.count || (trances.least == 1 && trances.most == 10));
    for (int j = 0; j < COUNT_OF(ailments); j++) {
        assert_in_range(turns[j].most, 60, 100);
    }
}

TEST(crystal_ball_searches_for_a_symbol)
{
    struct game *g = bench_new();
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 20;
    struct item *ball = bench_holding(g, "uncursed crystal ball (0:5)");
    const struct cell *cell = cell_at(g, east_by(g, 30));
    set_terrain(g, east_by(g, 30), TERRAIN_FLOOR);
    bench_put(g, "apple", east_by(g, 30));
    set_trap(g, east_by(g, 30), TRAP_PIT);
    APPLY(g, ball, .text = "!");
    assert_true(!cell->memory.item && !cell->trap_known);
    APPLY(g, ball, .text = "%");
    assert_true(cell->memory.item == OBJECT_APPLE && !cell->trap_known);
    APPLY(g, ball, .text = "^");
    assert_true(cell->trap_known);
    const struct creature *jackal = arena_monster(g, "jackal", east_by(g, 30));
    APPLY(g, ball, .text = "d");
    assert_true(was_said(g, "show you 1 thing") && !hero_perceives(g, jackal));
    g->hero.sought = 'd';
    assert_true(hero_perceives(g, jackal));
    g->hero.sought = 0;

    assert_backlashes(g, "cursed crystal ball", 1, true);
    assert_backlashes(g, "cursed crystal ball", 1, false);
    g->hero.attributes[ATTRIBUTE_INTELLIGENCE] = 12;
    assert_backlashes(g, "uncursed crystal ball", 0.4, true);
    arena_free(g);
}

TEST(figurine_comes_to_life_when_applied)
{
    struct game *g = bench_new();
    for (int blessing = -1; blessing <= 1; blessing++) {
        int tempers[3] = {0};
        for (int i = 0; i < 250; i++) {
            struct item *figurine = bench_holding(g, "figurine of a wolf");
            figurine->blessing = (int8_t)blessing;
            APPLY(g, figurine, .direction = EAST);
            const struct creature *wolf = creature_at(g, east_by(g, 1));
            assert_true(wolf && wolf->species == SPECIES_WOLF && !item_present(figurine));
            tempers[wolf->peaceful + (wolf->tameness > 0)]++;
        }
        for (int temper = -1; temper <= 1; temper++) {
            assert_odds(tempers[temper + 1], 250, temper == blessing ? 0.8 : 0.1);
        }
    }
    struct spread waits = {0};
    for (int i = 0; i < 100; i++) {
        const struct item *figurine = bench_holding(g, "cursed figurine of a wolf");
        const struct item *harmless = arena_give(g, g->you, "uncursed figurine of a newt", SLOT_NONE);
        items_age(g, 1, false);
        int wait = figurine->timers[TIMER_QUICKEN];
        spread_add(&waits, wait);
        items_age(g, wait, false);
        assert_true(newcomer(g)->species == SPECIES_WOLF && !item_present(figurine) && item_present(harmless));
    }
    assert_spread_within(waits, 201, 9200);
    assert_true(waits.least < 1500 && waits.most > 8000);
    arena_free(g);
}
