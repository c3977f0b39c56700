/* What Gehennom does to a hero: its blows, traps, weather and bosses. */
#include "dungeon/dungeon.h"
#include "rules/body/status.h"
#include "rules/combat/attack.h"
#include "rules/combat/blow.h"
#include "rules/combat/breath.h"
#include "rules/effect/effect.h"
#include "rules/item/light.h"

#include "rules/terrain/climate.h"
#include "rules/terrain/trap.h"
#include "tests/unit/bout.h"
#include "tests/unit/survey.h"
#include "world/position.h"
#include "world/residence.h"

#include <string.h>

enum { TRIES = 300 };

static void make_harsh(struct game *g, bool harsh)
{
    bits_assign(here(g)->traits.bits, LEVEL_HARSH, harsh);
}

static int harm_from(struct bout *bout, enum element element, struct creature *by)
{
    bout_reset(bout);
    hurt_with(bout->g, bout->g->you, element, 30, (struct cause){.by = by});
    return BOUT_HP - bout->g->you->hp.now;
}

static void assert_elements_seep(void)
{
    struct bout bout = bout_with("hell hound");
    struct game *g = bout.g;
    set_add(g->you->intrinsics, PROP_FIRE_RESISTANCE);
    arena_give(g, g->you, "cloak of magic resistance", SLOT_CLOAK);
    assert_int_equal(harm_from(&bout, ELEMENT_FIRE, bout.foe) + harm_from(&bout, ELEMENT_MAGIC, bout.foe), 0);
    make_harsh(g, true);
    assert_int_equal(harm_from(&bout, ELEMENT_COLD, bout.foe), 30);
    assert_int_equal(harm_from(&bout, ELEMENT_FIRE, bout.foe), 10);
    assert_int_equal(harm_from(&bout, ELEMENT_MAGIC, bout.foe), 10);
    assert_int_equal(harm_from(&bout, ELEMENT_FIRE, g->you), 0);
    arena_give(g, g->you, "ring of fire resistance", SLOT_LEFT_RING);
    assert_int_equal(harm_from(&bout, ELEMENT_FIRE, bout.foe), 0);
    assert_int_equal(hurt_with(g, bout.foe, ELEMENT_FIRE, 30, (struct cause){0}), OUTCOME_RESISTED);
    arena_free(g);
}

/* How many of the breaths that hit a reflecting hero were not reflected, and out of how many. */
static int unreflected(struct bout *bout, const char *dragon, int *hits)
{
    int through = 0;
    *hits = 0;
    bout_swap(bout, dragon);
    for (int i = 0; i < TRIES / 2; i++) {
        bout_reset(bout);
        breathe(bout->g, bout->foe, WEST);
        bool hit = was_said(bout->g, "hits you");
        *hits += hit;
        through += hit && !was_said(bout->g, "reflects from");
    }
    return through;
}

static int stuns_through_cloak(struct bout *bout)
{
    int stuns = 0;
    bout_swap(bout, "lich");
    bout->foe->level = 6;
    struct blow blow = {.attacker = bout->foe, .target = bout->g->you, .attack = attack_by(bout->foe, DELIVERY_CAST)};
    for (int i = 0; i < TRIES; i++) {
        bout_reset(bout);
        cast_at(bout->g, &blow);
        stuns += bout->g->you->statuses[STATUS_STUNNED] > 1;
    }
    return stuns;
}

TEST(gehennom_attacks_pierce_common_defenses)
{
    assert_elements_seep();
    struct bout bout = bout_with("jackal");
    struct game *g = bout.g;
    assert_true(set_has(top_of(g, BRANCH_GEHENNOM)->traits, LEVEL_HARSH));
    arena_give(g, g->you, "amulet of reflection", SLOT_NECK);
    arena_give(g, g->you, "cloak of magic resistance", SLOT_CLOAK);
    for (int harsh = 0; harsh < 2; harsh++) {
        int hits = 0;
        make_harsh(g, harsh);
        int through = unreflected(&bout, "white dragon", &hits);
        assert_odds(through, hits, harsh ? 0.25 : 0);
        assert_int_equal(unreflected(&bout, "black dragon", &hits), 0);
        assert_int_equal(stuns_through_cloak(&bout) > 0, harsh);
        int stings = 0;
        bout_swap(&bout, "ice devil");
        for (int i = 0; i < TRIES; i++) {
            stings += suffer(&bout, DAMAGE_COLD) > 0;
        }
        assert_odds(stings, TRIES, 0.02 + (harsh ? 0.98 / 4 : 0));
    }
    arena_free(g);
}

/* A sturdy hero, with no resistances, alone on a level of Gehennom that is made a filler. */
static void descend_to(struct game *g, int rung)
{
    struct place *place = place_in(g, BRANCH_GEHENNOM, top_of(g, BRANCH_GEHENNOM)->depth + rung - 1);
    replace_string(&place->special, NULL);
    g->you->role = ROLE_WIZARD;
    g->you->hp = (struct health){BOUT_HP, BOUT_HP};
    properties_refresh(g, g->you);
    text_truncate(&arena_puppet(g)->told, 0);
    warp_to(g, place);
    depopulate(g);
}

static int mean_harm_of(struct game *g, enum trap trap)
{
    int total = 0;
    for (int i = 0; i < 20; i++) {
        g->you->hp = (struct health){BOUT_HP, BOUT_HP};
        set_trap(g, g->you->at, trap);
        force_trap(g, g->you);
        total += BOUT_HP - g->you->hp.now;
    }
    return total / 20;
}

static bool is_laid(struct game *g, enum trap trap)
{
    for (int i = 0; i < TRIES; i++) {
        if (random_trap(g) == trap) {
            return true;
        }
    }
    return false;
}

TEST(gehennom_traps_scale_with_depth)
{
    static const enum trap wounding[] = {TRAP_FROST_TRAP, TRAP_LIGHTNING_TRAP, TRAP_VITRIOL_TRAP, TRAP_FIRE_TRAP};
    int shallow[COUNT_OF(wounding)];
    struct game *g = arena_new(1, NULL, NULL);
    assert_false(is_laid(g, TRAP_FROST_TRAP));
    descend_to(g, 1);
    assert_true(is_laid(g, TRAP_FROST_TRAP) && !is_laid(g, TRAP_SUMMONING_TRAP) && !is_laid(g, TRAP_ARROW_TRAP));
    for (int i = 0; i < COUNT_OF(wounding); i++) {
        shallow[i] = mean_harm_of(g, wounding[i]);
    }
    descend_to(g, 12);
    assert_true(is_laid(g, TRAP_SUMMONING_TRAP) && is_laid(g, TRAP_HEX_TRAP));
    for (int i = 0; i < COUNT_OF(wounding); i++) {
        assert_true(mean_harm_of(g, wounding[i]) > 2 * shallow[i]);
    }

    struct item *ring = arena_give(g, g->you, "ring of cold resistance", SLOT_LEFT_RING);
    arena_give(g, g->you, "20 potions of water", SLOT_NONE);
    assert_int_equal(mean_harm_of(g, TRAP_FROST_TRAP), 0);
    assert_int_equal(count_items(&g->you->pack, OBJECT_POTION_OF_WATER), 20);
    item_set_slot(g, ring, SLOT_NONE);
    mean_harm_of(g, TRAP_FROST_TRAP);
    assert_true(count_items(&g->you->pack, OBJECT_POTION_OF_WATER) < 20);
    mean_harm_of(g, TRAP_HEX_TRAP);
    assert_true(ring->blessing < 0);
    set_trap(g, g->you->at, TRAP_SUMMONING_TRAP);
    force_trap(g, g->you);
    assert_in_range(g->level->creatures.count - 1, 3, 5);
    arena_free(g);
}

static int weathering(struct game *g)
{
    int total = 0;
    for (int turn = 0; turn < 5000; turn++) {
        g->you->hp = (struct health){BOUT_HP, BOUT_HP};
        climate_turn(g);
        total += BOUT_HP - g->you->hp.now;
    }
    return total;
}

TEST(gehennom_has_depth_resistance_bands)
{
    static const struct {
        int percent;
        const char *name, *potion;
        enum property resistance;
    } bands[] = {{25, "You enter the Cinders.", "potion of quenching", PROP_FIRE_RESISTANCE},
                 {52, "You enter the Rime.", "potion of embers", PROP_COLD_RESISTANCE},
                 {76, "You enter the Tempest.", "potion of grounding", PROP_SHOCK_RESISTANCE}};
    struct game *g = arena_new(1, NULL, NULL);
    descend_to(g, 1);
    assert_int_equal(weathering(g), 0);
    for (int i = 0; i < COUNT_OF(bands); i++) {
        int rung = count_levels(g, BRANCH_GEHENNOM) * bands[i].percent / 100;
        descend_to(g, rung);
        assert_true(was_said(g, bands[i].name) && was_said(g, "keep it all out"));
        descend_to(g, rung + 1);
        assert_false(was_said(g, bands[i].name));
        int bare = weathering(g);
        assert_true(bare > 3000);
        set_add(g->you->intrinsics, bands[i].resistance);
        properties_refresh(g, g->you);
        assert_in_range(weathering(g), bare / 5, bare / 2);
        arena_puppet(g)->items[0] = arena_give(g, g->you, bands[i].potion, SLOT_NONE)->self;
        memset(g->you->statuses, 0, sizeof g->you->statuses);
        properties_refresh(g, g->you);
        arena_play(g, (struct command){.kind = COMMAND_QUAFF});
        assert_int_equal(weathering(g), 0);
    }
    arena_free(g);
}

static void assert_cerberus_sleeps(struct bout *bout)
{
    const struct object_def *wand = &object_defs[OBJECT_WAND_OF_SLEEP];
    bout_swap(bout, "Cerberus");
    for (int i = 0; i < 20; i++) {
        bout_reset(bout);
        apply_effects(bout->g, wand, (&(struct origin){.user = bout->g->you, .power = 12}), bout->foe);
        assert_true(has_status(bout->foe, STATUS_ASLEEP));
    }
}

static void assert_mammon_taxes(struct bout *bout)
{
    bout_swap(bout, "Mammon");
    struct item *gold = arena_give(bout->g, bout->g->you, "1200 gold pieces", SLOT_NONE);
    assert_in_range(suffer(bout, DAMAGE_USURY), 32, 42);
    item_put_inside(bout->g, gold, arena_give(bout->g, bout->g->you, "sack", SLOT_NONE));
    assert_in_range(suffer(bout, DAMAGE_USURY), 2, 12);
}

static void assert_minos_sentences(struct bout *bout)
{
    struct game *g = bout->g;
    int in_melee = 0;
    bout_swap(bout, "Minos");
    for (int i = 0; i < 20; i++) {
        assail(bout);
        in_melee += BOUT_HP - g->you->hp.now;
    }
    assert_true(in_melee > 200);
    bout_reset(bout);
    creature_move(g, bout->foe, pos_at(g->you->at.x + 3, g->you->at.y));
    for (int i = 0; i < 20; i++) {
        struct item *dagger = arena_give(g, g->you, "dagger", SLOT_NONE);
        missile_attack(g, g->you, dagger, NULL, bout->foe);
    }
    assert_true(g->you->hp.now == BOUT_HP && bout->foe->hp.now < BOUT_HP);
}

static void assert_erebus_needs_light(struct bout *bout)
{
    struct game *g = bout->g;
    bout_swap(bout, "Erebus");
    struct item *lamp = arena_give(g, g->you, "oil lamp", SLOT_NONE);
    kindle(g, lamp);
    for (int i = 0; i < 40; i++) {
        suffer(bout, DAMAGE_GLOOM);
    }
    assert_false(lamp->lit);
    harm(g, bout->foe, 10, (struct cause){.by = g->you});
    assert_int_equal(bout->foe->hp.now, BOUT_HP);
    kindle(g, lamp);
    harm(g, bout->foe, 10, (struct cause){.by = g->you});
    assert_int_equal(bout->foe->hp.now, BOUT_HP - 10);
}

static void assert_dispater_rusts_and_geryon_coils(struct bout *bout)
{
    struct game *g = bout->g;
    const struct item *sword = arena_give(g, g->you, "+5 long sword", SLOT_WEAPON);
    bout_swap(bout, "Dispater");
    for (int i = 0; i < 20; i++) {
        assail(bout);
    }
    assert_true(sword->erosion > 0);
    bout_swap(bout, "Geryon");
    for (int greased = 0; greased < 2; greased++) {
        int holds = 0;
        for (int i = 0; i < 100; i++) {
            bout_reset(bout);
            attack(g, bout->foe, g->you);
            holds += holder_of(g, g->you) != NULL;
        }
        assert_int_equal(holds > 0, !greased);
        arena_give(g, g->you, "oilskin cloak", SLOT_CLOAK);
    }
}

/* The attacks of the other lords have a test of their own, as has the rule that each is met once. */
TEST(gehennom_bosses_roam_the_fillers)
{
    static const enum species bosses[] = {SPECIES_JUIBLEX,  SPECIES_YEENOGHU,  SPECIES_ORCUS,    SPECIES_GERYON,
                                          SPECIES_DISPATER, SPECIES_BAALZEBUB, SPECIES_ASMODEUS, SPECIES_DEMOGORGON,
                                          SPECIES_CERBERUS, SPECIES_MAMMON,    SPECIES_MINOS,    SPECIES_EREBUS};
    bool met[COUNT_OF(bosses)] = {0};
    int unmet = COUNT_OF(bosses);
    for (int seed = 0; unmet > 0; seed++) {
        assert_true(seed < 80);
        struct game *g = planned(seed);
        EACH (place, place, &g->places) {
            if (place->branch == BRANCH_GEHENNOM && !place->special) {
                dungeon_build(g, place->number);
                level_close(g);
            }
        }
        for (int i = 0; i < COUNT_OF(bosses); i++) {
            assert_in_range(g->born[bosses[i]], 0, 1);
            unmet -= g->born[bosses[i]] && !met[i];
            met[i] |= g->born[bosses[i]];
        }
        world_free(g);
    }
    struct bout bout = bout_with("jackal");
    assert_cerberus_sleeps(&bout);
    assert_mammon_taxes(&bout);
    assert_minos_sentences(&bout);
    assert_dispater_rusts_and_geryon_coils(&bout);
    assert_erebus_needs_light(&bout);
    arena_free(bout.g);
}
