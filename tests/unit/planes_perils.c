/* What each of the Planes does to the hero. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "game.h"
#include "rules/ai/behaviors.h"
#include "rules/body/changes.h"
#include "rules/body/harm.h"
#include "rules/combat/attack.h"
#include "rules/item/use.h"
#include "rules/magic/bolt.h"
#include "rules/terrain/cloud.h"
#include "store/checkpoint.h"
#include "tests/unit/planes.h"
#include "world/path.h"
#include "world/position.h"

#include <string.h>

static enum direction inward(const struct game *g)
{
    return landing_place(g).x < MAP_WIDTH / 2 ? EAST : WEST;
}

/* Rock all the way from the hero toward the far side. */
static void wall_in(struct game *g)
{
    struct pos at = g->you->at;
    for (int i = 0; i < 10; i++) {
        at = step_toward(at, inward(g));
        while (top_item_at(g, at)) {
            item_destroy(g, top_item_at(g, at));
        }
        cell_at(g, at)->trap = TRAP_NONE;
        set_terrain(g, at, TERRAIN_ROCK);
    }
}

TEST(earth_digging_favors_the_pick)
{
    struct game *g = alone_on(1, SPECIAL_EARTH);
    struct item *pick = arena_give(g, g->you, "-3 pick-axe", SLOT_WEAPON);
    bestow(g, PROP_GREAT_SPEED, true);
    let_time_pass(g);
    for (int i = 0; i < 10; i++) {
        wall_in(g);
        assert_int_equal(bench_play(g, COMMAND_APPLY, (struct replies){.item = pick, .direction = inward(g)}), 1);
        assert_int_equal(count_terrain(g, TERRAIN_CORRIDOR), 1);
    }
    struct spread lengths[2] = {0};
    const struct item *book = arena_give(g, g->you, "spellbook of dig", SLOT_NONE);
    struct item *wand = arena_give(g, g->you, "uncursed wand of digging", SLOT_NONE);
    for (int i = 0; i < 60; i++) {
        wall_in(g);
        struct bolt bolt = bolt_of(object_of(i % 2 ? book : wand));
        send_bolt(g, &bolt, (struct origin){.user = g->you, .direction = inward(g)});
        spread_add(&lengths[i % 2], count_terrain(g, TERRAIN_CORRIDOR));
    }
    assert_spread(lengths[0], 2, 3);
    assert_spread(lengths[1], 2, 3);

    struct pos dike = step_toward(g->you->at, inward(g));
    set_terrain(g, dike, TERRAIN_BASALT);
    zap(g, g->you, wand, inward(g));
    bench_play(g, COMMAND_APPLY, (struct replies){.item = pick, .direction = inward(g)});
    assert_true(terrain_at(g, dike) == TERRAIN_BASALT && was_said(g, "too hard"));
    arena_free(g);
}

/* What the hero loses to so many rounds of attacks. `hits` is of those that did any harm. */
static int toll_of(struct game *g, struct creature *foe, int rounds, int *hits)
{
    int total = 0;
    *hits = 0;
    for (int i = 0; i < rounds; i++) {
        g->you->hp.now = HARDY_HP;
        attack(g, foe, g->you);
        total += HARDY_HP - g->you->hp.now;
        *hits += g->you->hp.now < HARDY_HP;
    }
    return total;
}

TEST(earth_elementals_must_be_dodged)
{
    int golems = 0;
    int piercers = 0;
    int trolls = 0;
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "earth");
        EACH (creature, monster, &g->level->creatures) {
            if (monster->species == SPECIES_PRIMAL_EARTH_ELEMENTAL) {
                assert_true(monster->hp.now >= 200 && form_of(monster)->speed == 12);
                assert_true(distance(monster->at, landing_place(g)) >= 30);
            }
            assert_false(creature_is(monster, TRAIT_TUNNEL) && !creature_is(monster, TRAIT_ADVENTURER));
        }
        assert_true(count_species(g, SPECIES_PRIMAL_EARTH_ELEMENTAL) >= 5 && count_species(g, SPECIES_XORN) >= 4);
        golems += count_species(g, SPECIES_IRON_GOLEM);
        piercers += count_species(g, SPECIES_ROCK_PIERCER) + count_species(g, SPECIES_IRON_PIERCER);
        trolls += count_species(g, SPECIES_ROCK_TROLL);
        world_free(g);
    }
    assert_true(golems > 0 && piercers > 0 && trolls > 0);

    struct game *g = alone_on(1, SPECIAL_EARTH);
    struct creature *elemental = arena_monster(g, "primal earth elemental", step_toward(g->you->at, EAST));
    int hits = 0;
    assert_in_range(toll_of(g, elemental, 100, &hits) / 100, 112, 128);
    g->you->bonuses[BONUS_PROTECTION] = 35;
    toll_of(g, elemental, 100, &hits);
    assert_true(hits >= 80);
    arena_free(g);
}

TEST(whoever_cannot_fly_or_float_makes_little_headway_in_the_air)
{
    enum { TRIES = 200 };
    struct game *g = alone_on(1, SPECIAL_AIR);
    for (int floats = 0; floats < 2; floats++) {
        int steps = 0;
        bestow(g, PROP_LEVITATION, floats);
        for (int i = 0; i < TRIES; i++) {
            creature_move(g, g->you, landing_place(g));
            take_step(g, EAST);
            steps += !same_pos(g->you->at, landing_place(g));
        }
        assert_odds(steps, TRIES, floats ? 1 : 0.25);
    }
    arena_free(g);
}

static int count_riots(struct game *g, struct creature *rioter, struct creature *victim)
{
    int riots = 0;
    for (int i = 0; i < 300; i++) {
        victim->hp = (struct health){HARDY_HP, HARDY_HP};
        riots += run_riot(g, rioter);
    }
    return riots;
}

TEST(fire_is_lit_by_lava_and_trapless)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "fire");
        EACH_SQUARE (at) {
            bool glows = terrain_at(g, at) == TERRAIN_LAVA;
            EACH_COMPASS_POINT (way) {
                glows |= terrain_at(g, step_toward(at, way)) == TERRAIN_LAVA;
            }
            assert_int_equal(cell_at(g, at)->lit, glows);
            assert_true(!cell_at(g, at)->trap || same_pos(at, portal_square(g)));
        }
        int quarters[4] = {0};
        EACH (creature, monster, &g->level->creatures) {
            quarters[clamp((monster->at.x - 3) / 16, 0, 3)]++;
            assert_true(monster->hp.most <= 42 && !creature_has(g, monster, PROP_COLD_RESISTANCE));
        }
        for (int i = 0; i < COUNT_OF(quarters); i++) {
            assert_in_range(quarters[i], 8, 12);
        }
        world_free(g);
    }

    struct game *g = alone_on(1, SPECIAL_FIRE);
    struct creature *rioter = arena_monster(g, "fire ant", step_toward(g->you->at, WEST));
    struct creature *victim = arena_monster(g, "fire ant", step_toward(g->you->at, NORTHWEST));
    bestow(g, PROP_CONFLICT, true);
    bestow(g, PROP_INVULNERABILITY, true);
    assert_true(count_riots(g, rioter, victim) < 20);
    set_remove(here(g)->traits, LEVEL_UNITED);
    assert_true(count_riots(g, rioter, victim) > 200);
    arena_free(g);
}

TEST(fire_elementals_burn_through_resistance)
{
    struct game *g = alone_on(1, SPECIAL_FIRE);
    struct creature *elemental = arena_monster(g, "primal fire elemental", step_toward(g->you->at, WEST));
    assert_int_equal(form_of(elemental)->speed, 24);
    bestow(g, PROP_FIRE_RESISTANCE, true);
    struct item *tinder[] = {arena_give(g, g->you, "sack", SLOT_NONE), arena_give(g, g->you, "club", SLOT_NONE),
                             arena_give(g, g->you, "leather cloak", SLOT_CLOAK)};
    const struct item *proofed = arena_give(g, g->you, "fireproof low boots", SLOT_BOOTS);
    const struct item *iron = arena_give(g, g->you, "dagger", SLOT_NONE);
    int scorched[COUNT_OF(tinder)] = {0};
    for (int i = 0; i < 60; i++) {
        int hits = 0;
        int burns = 0;
        assert_in_range(toll_of(g, elemental, 1, &hits), 2, 8);
        for (int j = 0; j < COUNT_OF(tinder); j++) {
            burns += tinder[j]->erosion;
            scorched[j] += tinder[j]->erosion;
            tinder[j]->erosion = 0;
        }
        assert_int_equal(burns, 2);
    }
    assert_true(scorched[0] > 0 && scorched[1] > 0 && scorched[2] > 0 && !proofed->erosion && !iron->erosion);
    arena_free(g);
}

static struct area inferno_of(const struct game *g)
{
    assert_true(g->level->clouds.count == 1 && g->level->clouds.at[0]->region == REGION_INFERNO);
    return g->level->clouds.at[0]->area;
}

TEST(inferno_chases_the_hero_to_the_portal)
{
    struct area edge = area_rectangle(pos_at(78, 0), pos_at(79, 20));
    EACH_SEED (seed) {
        struct game *g = alone_on(seed, SPECIAL_FIRE);
        struct area inferno = inferno_of(g);
        assert_memory_equal(&inferno, &edge, sizeof edge);
        assert_in_range(79 - g->you->at.x, 6, 7);
        assert_in_range(portal_square(g).x - 1, 6, 7);
        arena_free(g);
    }

    enum { TRIES = 40 };
    struct game *g = alone_on(1, SPECIAL_FIRE);
    bestow(g, PROP_INVULNERABILITY, true);
    int taken = 0;
    for (int i = 0; i < TRIES; i++) {
        g->level->clouds.at[0]->area = edge;
        clouds_turn(g);
        taken += area_count(&g->level->clouds.at[0]->area) - area_count(&edge);
    }
    assert_odds(taken, TRIES * MAP_HEIGHT, 2.0 / 3);
    for (int start = g->turn; g->turn < start + 120;) {
        struct area before = inferno_of(g);
        let_time_pass(g);
        struct area after = inferno_of(g);
        struct area gained = area_without(after, &before);
        assert_int_equal(area_count(&after), area_count(&before) + area_count(&gained));
        EACH_SQUARE_IN (at, &gained) {
            assert_true(area_has(&before, step_toward(at, NORTH)) || area_has(&before, step_toward(at, SOUTH)) ||
                        area_has(&before, step_toward(at, EAST)) || area_has(&before, step_toward(at, WEST)));
        }
    }
    assert_non_null(cloud_at(g, portal_square(g)));
    arena_free(g);
}

TEST(inferno_kills_or_deals_sixty)
{
    struct game *g = alone_on(1, SPECIAL_FIRE);
    for (int turns = 0; turns < 40 && !cloud_at(g, g->you->at); turns++) {
        assert_int_equal(g->you->hp.now, HARDY_HP);
        let_time_pass(g);
    }
    assert_string_equal(g->ending.cause, "burned by a raging inferno (with the Amulet)");
    arena_free(g);

    g = alone_on(1, SPECIAL_FIRE);
    const struct creature *native = arena_monster(g, "fire ant", pos_at(79, 0));
    bestow(g, PROP_FIRE_RESISTANCE, true);
    bestow(g, PROP_HALF_PHYSICAL_DAMAGE, true);
    bestow(g, PROP_HALF_SPELL_DAMAGE, true);
    bestow(g, PROP_GREAT_SPEED, true);
    while (!cloud_at(g, g->you->at)) {
        clouds_turn(g);
    }
    assert_in_range(HARDY_HP - g->you->hp.now, 50, 70);
    linger(g, creature_of(g, native->self));
    assert_int_equal(native->hp.now, native->hp.most);
    depopulate(g);
    g->you->level = 1; /* or natural healing would blur the figures */
    properties_refresh(g, g->you);
    let_time_pass(g);
    for (int actions = 0; actions < 20; actions++) {
        int before = g->you->hp.now;
        let_time_pass(g);
        assert_in_range(before - g->you->hp.now, 49, 70);
    }
    arena_free(g);
}

TEST(saving_does_not_disturb_the_inferno)
{
    struct game *g = bearer_on(2, SPECIAL_FIRE);
    bestow(g, PROP_FIRE_RESISTANCE, true);
    let_time_pass(g);
    struct text file = {0};
    struct text error = {0};
    struct checkpoint_notes notes = {0};
    checkpoint_write(g, notes, &file);
    struct game *twin = checkpoint_read(&file, &notes, &error);
    assert_non_null(twin);
    twin->client = g->client;
    struct text states[2] = {0};
    for (int i = 0; i < 2; i++) {
        for (int turns = 0; turns < 10; turns++) {
            clouds_turn(i ? twin : g);
        }
        game_state_bytes(i ? twin : g, &states[i]);
    }
    assert_true(g->you->hp.now < HARDY_HP && states[0].length == states[1].length);
    assert_memory_equal(states[0].bytes, states[1].bytes, states[0].length);
    text_free(&states[0]);
    text_free(&states[1]);
    text_free(&file);
    game_free(twin);
    arena_free(g);
}

static void swim_out(struct game *g)
{
    for (int steps = 0; steps < 10; steps++) {
        take_step(g, inward(g));
    }
    assert_true(is_submerged(g, g->you) && distance(g->you->at, landing_place(g)) == 10);
}

TEST(water_nymph_drops_the_way_through)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "water");
        const struct creature *nymph = first_with(g, TRAIT_NYMPH);
        assert_true(nymph->species == SPECIES_WATER_NYMPH && distance(nymph->at, landing_place(g)) <= 4);
        assert_true(terrain_at(g, nymph->at) == TERRAIN_AIR && !can_stand(g, nymph, first_of(g, TERRAIN_WATER)));
        world_free(g);
    }
    struct game *g = bearer_on(1, SPECIAL_WATER);
    struct creature *nymph = first_with(g, TRAIT_NYMPH);
    struct pos at = nymph->at;
    slay(g, nymph, (struct cause){.by = g->you});
    depopulate(g);
    struct item *sack = find_item(&cell_at(g, at)->pile, OBJECT_OILSKIN_SACK);
    struct item *amulet = find_item(&sack->contents, OBJECT_AMULET_OF_MAGICAL_BREATHING);
    item_set_slot(g, item_put_in_pack(g, amulet, g->you), SLOT_NECK);
    bestow(g, PROP_LEVITATION, true);
    swim_out(g);
    item_set_slot(g, amulet, SLOT_NONE);
    settle_properties(g, g->you);
    assert_int_equal(g->ending.fate, FATE_DROWNED);
    arena_free(g);
}

TEST(water_elementals_are_a_real_fight)
{
    struct game *g = bearer_on(1, SPECIAL_WATER);
    assert_true(count_species(g, SPECIES_PRIMAL_WATER_ELEMENTAL) >= 4);
    depopulate(g);
    struct creature *primal = arena_monster(g, "primal water elemental", step_toward(g->you->at, NORTH));
    struct creature *plain = arena_monster(g, "water elemental", step_toward(g->you->at, SOUTH));
    int hits = 0;
    int usual = toll_of(g, plain, 100, &hits);
    assert_true(toll_of(g, primal, 100, &hits) > usual * 3 / 2);
    assert_true(primal->hp.most > plain->hp.most * 3 / 2 && form_of(primal)->speed > form_of(plain)->speed);
    depopulate(g);

    bestow(g, PROP_MAGICAL_BREATHING, true);
    g->you->hp.now = 1;
    quaff(g, g->you, arena_give(g, g->you, "potion of extra healing", SLOT_NONE));
    assert_true(g->you->hp.now > 1);
    swim_out(g);
    g->you->hp.now = 1;
    quaff(g, g->you, arena_give(g, g->you, "potion of full healing", SLOT_NONE));
    struct bolt spell = bolt_of(&object_defs[OBJECT_SPELLBOOK_OF_EXTRA_HEALING]);
    send_bolt(g, &spell, (struct origin){.user = g->you, .direction = DIRECTION_SELF});
    assert_true(g->you->hp.now == 1 && was_said(g, "carries off"));
    arena_free(g);
}
