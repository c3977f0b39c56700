/* Fountains, sinks, thrones, trees and graves. */
#include "dungeon/generators/furnish.h"
#include "rules/body/attributes.h"
#include "rules/body/status.h"
#include "rules/effect/effect.h"
#include "rules/faith/luck.h"
#include "rules/terrain/dig.h"
#include "rules/terrain/feature.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

#include <string.h>

enum { PLAIN = 12 };

/* The middle of the bench. */
static const struct pos spot = {ARENA_LEFT + 10, ARENA_TOP + 4};

/* A fresh feature under an ordinary hero, in a room with nothing else. */
static void stand_on(struct game *g, enum terrain terrain)
{
    bench_clear(g);
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_WATER) {
            set_terrain(g, at, TERRAIN_FLOOR);
        }
    }
    creature_move(g, g->you, spot);
    set_terrain(g, spot, terrain);
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        g->hero.attributes[attribute] = PLAIN;
        g->hero.lost[attribute] = 0;
    }
    bestow(g, PROP_SEE_INVISIBLE, false);
}

static int attribute_gain(const struct game *g)
{
    int gain = 0;
    for (enum attribute attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        gain += g->hero.attributes[attribute] - PLAIN;
    }
    return gain;
}

static int hp_lost(const struct game *g)
{
    return BENCH_HP - g->you->hp.now;
}

/* With none, of any species. */
static int count_monsters(const struct game *g, enum species species)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += creature_present(creature) && !is_hero(g, creature) && (!species || creature->species == species);
    }
    return count;
}

static bool has_pools(const struct game *g)
{
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_WATER) {
            return true;
        }
    }
    return false;
}

static bool lies_at(const struct game *g, struct pos at, enum object_class class)
{
    return top_item_at(g, at) && object_of(top_item_at(g, at))->class == class;
}

static void set_luck(struct game *g, int value)
{
    change_luck(g, value - luck(g));
}

static void drink(struct game *g)
{
    assert_true(bench_do(g, command_quaff, (struct replies){.keys = "y"}));
}

static void dip(struct game *g, const struct item *item)
{
    assert_true(bench_do(g, command_dip, (struct replies){.item = item, .keys = "y"}));
}

static void sample_if(struct spread *spread, bool happened, int sample)
{
    if (happened) {
        spread_add(spread, sample);
    }
}

enum { MOST_OUTCOMES = 16 };

#define TALLY(counts, ...) tally(counts, (bool[MOST_OUTCOMES]){__VA_ARGS__})
static void tally(int *counts, const bool *happened)
{
    for (int i = 0; i < MOST_OUTCOMES; i++) {
        counts[i] += happened[i];
    }
}

static void assert_each(const int *counts, int outcomes, int tries, double rate)
{
    for (int i = 0; i < outcomes; i++) {
        assert_odds(counts[i], tries, rate);
    }
}

TEST(fountain_drinks_have_thirty_outcomes)
{
    enum { TRIES = 1200, PACK = 10 };
    struct game *g = bench_new();
    int counts[MOST_OUTCOMES] = {0};
    struct spread nutrition = {0};
    int tepid = 0;
    int cursed = 0;
    for (int i = 0; i < TRIES; i++) {
        stand_on(g, TERRAIN_FOUNTAIN);
        const struct creature *newt = arena_monster(g, "lichen", pos_at(ARENA_LEFT, ARENA_TOP));
        for (int j = 0; j < PACK; j++) {
            item_put_in_pack(g, item_new(g, OBJECT_MACE), g->you);
        }
        int before = g->hero.nutrition;
        drink(g);
        sample_if(&nutrition, g->hero.nutrition > before, g->hero.nutrition - before);
        tepid += was_said(g, "tasteless");
        EACH (item, item, &g->you->pack) {
            cursed += item->blessing < 0;
        }
        TALLY(counts, was_said(g, "no good"), was_said(g, "self-knowledgeable"), g->hero.nutrition < before,
              attribute_gain(g) < 0 && hp_lost(g), count_monsters(g, SPECIES_WATER_MOCCASIN),
              was_said(g, "water demon"), creature_has(g, g->you, PROP_SEE_INVISIBLE),
              was_said(g, "presence of monsters"), lies_at(g, spot, CLASS_GEM), count_monsters(g, SPECIES_WATER_NYMPH),
              has_status(newt, STATUS_FLEEING), has_pools(g));
    }
    assert_each(counts, 12, TRIES, 1.0 / 30);
    assert_odds(cursed, counts[0] * PACK, 0.2);
    assert_odds(tepid, TRIES, 0.3);
    assert_odds(nutrition.count, TRIES, 0.3);
    assert_spread(nutrition, 1, 10);
    arena_free(g);
}

TEST(water_demon_may_grant_a_wish)
{
    for (int depth = 1; depth <= 20; depth += 19) {
        struct game *g = bench_new();
        struct origin origin = {.user = g->you};
        struct spread snakes = {0};
        int wishes = 0;
        arena_enter(g, depth, NULL, NULL);
        for (int i = 0; i < 200; i++) {
            bench_clear(g);
            arena_puppet(g)->text = "mace";
            arena_puppet(g)->keys = "y";
            apply_effects(g, &lot_defs[LOT_WATER_DEMON], &origin, g->you);
            wishes += g->you->pack.count;
            assert_int_equal(count_monsters(g, SPECIES_WATER_DEMON), !g->you->pack.count);
            assert_true(!newcomer(g) || !newcomer(g)->peaceful);
            apply_effects(g, &lot_defs[LOT_SNAKES], &origin, g->you);
            spread_add(&snakes, count_monsters(g, SPECIES_WATER_MOCCASIN));
        }
        assert_odds(wishes, 200, (20 - depth) / 100.0);
        assert_spread(snakes, 2, 6);
        arena_free(g);
    }
}

static int count_magic_drinks(struct game *g, int fortune, int gain)
{
    int count = 0;
    set_luck(g, fortune);
    for (int i = 0; i < 100; i++) {
        stand_on(g, TERRAIN_FOUNTAIN);
        cell_at(g, spot)->enchanted = true;
        change_attribute(g, g->you, ATTRIBUTE_DEXTERITY, -3);
        drink(g);
        if (was_said(g, "feel great")) {
            count++;
            assert_int_equal(attribute_gain(g), gain);
            if (terrain_at(g, spot) == TERRAIN_FOUNTAIN) {
                drink(g);
                assert_false(was_said(g, "feel great"));
            }
        }
    }
    return count;
}

TEST(magic_fountains_raise_attributes)
{
    struct game *g = bench_new();
    int magic = 0;
    for (int i = 0; i < 500; i++) {
        set_terrain(g, spot, TERRAIN_FOUNTAIN);
        stock_features(g);
        magic += cell_at(g, spot)->enchanted;
    }
    assert_odds(magic, 500, 1.0 / 7);
    assert_odds(count_magic_drinks(g, 0, 1), 100, 0.7);
    assert_odds(count_magic_drinks(g, 3, 1), 100, 0.7);
    assert_odds(count_magic_drinks(g, 4, 6), 100, 0.7);
    assert_int_equal(count_magic_drinks(g, -1, 0), 0);
    arena_free(g);
}

TEST(dipping_in_fountains_wets_and_surprises)
{
    enum { TRIES = 1600 };
    struct game *g = bench_new();
    int counts[MOST_OUTCOMES] = {0};
    int cursed = 0;
    int uncursed = 0;
    for (int i = 0; i < TRIES; i++) {
        stand_on(g, TERRAIN_FOUNTAIN);
        const struct item *gold = arena_give(g, g->you, "500 gold pieces", SLOT_NONE);
        const struct item *scroll =
            arena_give(g, g->you, i % 2 ? "cursed scroll of light" : "scroll of light", SLOT_NONE);
        dip(g, scroll);
        assert_int_equal(scroll->kind, OBJECT_SCROLL_OF_BLANK_PAPER);
        uncursed += i % 2 && scroll->blessing == 0;
        cursed += !(i % 2) && scroll->blessing < 0;
        assert_in_range(gold->count, 450, 500);
        TALLY(counts, was_said(g, "water demon"), count_monsters(g, SPECIES_WATER_NYMPH),
              count_monsters(g, SPECIES_WATER_MOCCASIN), lies_at(g, spot, CLASS_GEM), has_pools(g), gold->count < 500,
              find_item(&cell_at(g, spot)->pile, OBJECT_GOLD_PIECE));
    }
    assert_each(counts, 7, TRIES, 1.0 / 30);
    assert_odds(uncursed, TRIES / 2, 4.0 / 30);
    assert_odds(cursed, TRIES / 2, 1.0 / 30);
    arena_free(g);
}

TEST(fountains_dry_up_with_use)
{
    struct game *g = bench_new();
    int dried[2] = {0};
    for (int i = 0; i < 500; i++) {
        stand_on(g, TERRAIN_FOUNTAIN);
        if (i % 2) {
            dip(g, arena_give(g, g->you, "club", SLOT_NONE));
        } else {
            drink(g);
        }
        dried[i % 2] += terrain_at(g, spot) == TERRAIN_FLOOR;
    }
    assert_each(dried, 2, 250, 1.0 / 3);
    arena_free(g);
}

static int count_noticed(struct game *g, const char *swords, int tries, bool forget)
{
    int count = 0;
    for (int i = 0; i < tries; i++) {
        stand_on(g, TERRAIN_FOUNTAIN);
        if (forget) {
            g->artifacts = (struct artifact_set){0};
        }
        const struct item *sword = arena_give(g, g->you, swords, SLOT_NONE);
        dip(g, sword);
        if (was_said(g, " rises")) {
            bool lawful = g->you->alignment == ALIGNMENT_LAWFUL;
            count++;
            assert_int_equal(terrain_at(g, spot), TERRAIN_FLOOR);
            assert_int_equal(sword->artifact, lawful ? ARTIFACT_EXCALIBUR : ARTIFACT_NONE);
            assert_true(sword->blessing == (lawful ? 1 : -1) && sword->erodeproof == lawful);
        }
    }
    return count;
}

TEST(lawful_long_sword_dip_gives_excalibur)
{
    struct game *g = bench_new();
    g->you->level = 4;
    assert_int_equal(count_noticed(g, "long sword", 50, true), 0);
    g->you->level = 5;
    assert_int_equal(count_noticed(g, "katana", 50, true) + count_noticed(g, "Frost Brand", 50, true), 0);
    assert_int_equal(count_noticed(g, "long sword", 100, false), 1);
    assert_odds(count_noticed(g, "long sword", 200, true), 200, 1.0 / 6);
    g->you->alignment = ALIGNMENT_CHAOTIC;
    assert_odds(count_noticed(g, "long sword", 200, true), 200, 1.0 / 6);
    arena_free(g);
}

TEST(sink_drinks_have_twenty_outcomes)
{
    enum { TRIES = 700 };
    int counts[MOST_OUTCOMES] = {0};
    struct spread scald = {0};
    struct game *g = NULL;
    for (int i = 0; i < TRIES; i++) {
        g = g ? g : arena_new(i, NULL, NULL);
        stand_on(g, TERRAIN_SINK);
        g->hero.experience = 0;
        int nutrition = g->hero.nutrition;
        enum species form = g->you->form;
        drink(g);
        bool potion = was_said(g, "not water");
        bool toxic = was_said(g, "toxic");
        sample_if(&scald, was_said(g, "scalding"), hp_lost(g));
        TALLY(counts, was_said(g, "scalding"), count_monsters(g, SPECIES_SEWER_RAT), potion,
              lies_at(g, spot, CLASS_RING), terrain_at(g, spot) == TERRAIN_FOUNTAIN,
              count_monsters(g, SPECIES_WATER_ELEMENTAL), !potion && !toxic && g->hero.experience == 1,
              !potion && !toxic && g->hero.nutrition < nutrition,
              toxic && (g->you->form != form || was_said(g, "new woman") || was_said(g, "new man") || game_is_over(g) ||
                        hp_lost(g)));
        assert_true(!was_said(g, "very") || potion || toxic || (!hp_lost(g) && !newcomer(g)));
        if (potion || toxic) {
            arena_free(g);
            g = NULL;
        }
    }
    assert_each(counts, 9, TRIES, 1.0 / 20);
    assert_spread_within(scald, 1, 6);
    if (g) {
        arena_free(g);
    }
}

static struct pos face(struct game *g, enum terrain terrain)
{
    stand_on(g, TERRAIN_FLOOR);
    set_terrain(g, east_by(g, 1), terrain);
    return east_by(g, 1);
}

static void kick(struct game *g)
{
    bench_clear(g);
    bench_do(g, command_kick, (struct replies){.direction = EAST});
}

TEST(kicking_sinks_dislodges_surprises)
{
    enum { TRIES = 800 };
    struct game *g = bench_new();
    struct pos sink = face(g, TERRAIN_SINK);
    int counts[MOST_OUTCOMES] = {0};
    for (int i = 0; i < TRIES; i++) {
        kick(g);
        TALLY(counts, count_monsters(g, SPECIES_BLACK_PUDDING),
              count_monsters(g, SPECIES_SUCCUBUS) + count_monsters(g, SPECIES_INCUBUS), lies_at(g, sink, CLASS_RING),
              was_said(g, "Klunk"), hp_lost(g));
    }
    assert_true(counts[0] == 1 && counts[1] == 1 && counts[2] == 1 && counts[4] > 0);
    assert_odds(counts[3], TRIES, 0.8);
    set_terrain(g, sink, TERRAIN_FLOOR);
    creature_move(g, g->you, sink);
    set_terrain(g, sink, TERRAIN_SINK);
    cell_at(g, sink)->spent |= flag_of(KEEPSAKE_TREASURE);
    bestow(g, PROP_UNCHANGING, true);
    for (int i = 0; i < 60 && terrain_at(g, sink) == TERRAIN_SINK && !was_said(g, "not water"); i++) {
        bench_clear(g);
        drink(g);
        assert_false(lies_at(g, sink, CLASS_RING));
    }
    arena_free(g);
}

TEST(trees_yield_fruit_or_bees)
{
    struct game *g = bench_new();
    struct spread bees = {0};
    int kicks = 0;
    for (int i = 0; i < 60; i++) {
        face(g, TERRAIN_TREE);
        for (kick(g), kicks++; !lies_at(g, spot, CLASS_FOOD); kicks++) {
            assert_true(hp_lost(g) && !newcomer(g));
            kick(g);
        }
        assert_true(top_item_at(g, spot)->count > 1);
        do {
            kick(g);
            assert_null(top_item_at(g, spot));
        } while (!newcomer(g));
        spread_add(&bees, count_monsters(g, SPECIES_KILLER_BEE));
        kick(g);
        assert_true(hp_lost(g) && !newcomer(g));
    }
    assert_odds(60, kicks, 1.0 / 3);
    assert_spread(bees, 2, 5);
    bench_do(g, command_step, (struct replies){.direction = EAST});
    assert_true(same_pos(g->you->at, spot));
    bench_play(g, COMMAND_APPLY, (struct replies){.item = bench_holding(g, "axe"), .direction = EAST});
    assert_int_equal(terrain_at(g, east_by(g, 1)), TERRAIN_FLOOR);
    arena_free(g);
}

/* With some gold, an unknown wand and a wound, so that every effect can show. */
static void hold_court(struct game *g)
{
    stand_on(g, TERRAIN_THRONE);
    g->you->hp.now = BENCH_HP - 100;
    g->genocided = (struct species_set){0};
    item_put_in_pack(g, item_new(g, OBJECT_GOLD_PIECE), g->you);
    item_put_in_pack(g, item_new(g, OBJECT_CLUB), g->you);
    bench_do(g, command_sit, (struct replies){0});
}

TEST(sitting_on_thrones_tempts_fate)
{
    enum { TRIES = 1600 };
    struct game *g = bench_new();
    int counts[MOST_OUTCOMES] = {0};
    int uneventful = 0;
    int vanished = 0;
    for (int i = 0; i < TRIES; i++) {
        hold_court(g);
        uneventful += was_said(g, "out of place");
        vanished += terrain_at(g, spot) == TERRAIN_FLOOR;
        TALLY(counts, attribute_gain(g) < 0, attribute_gain(g) > 0, was_said(g, "shock"), !hp_lost(g),
              was_said(g, "no gold"), was_said(g, "may wish"), newcomer(g), was_said(g, "genocide"),
              was_said(g, "malignant"), creature_has(g, g->you, PROP_SEE_INVISIBLE), !same_pos(g->you->at, spot),
              was_said(g, "insight"), has_status(g->you, STATUS_CONFUSED));
    }
    assert_odds(uneventful, TRIES, 2.0 / 3);
    assert_each(counts, 13, TRIES, 1.0 / 39);
    assert_odds(vanished, TRIES, 1.0 / 3);
    arena_free(g);
}

static void grant(struct game *g, enum lot lot, const char *answer)
{
    assert_int_equal(lot_defs[lot].of, LOTTERY_THRONE_SEAT);
    arena_puppet(g)->text = answer;
    arena_puppet(g)->keys = "y";
    apply_effects(g, &lot_defs[lot], (&(struct origin){.user = g->you, .what = "a throne"}), g->you);
}

TEST(throne_boons_include_wish_and_genocide)
{
    struct game *g = bench_new();
    stand_on(g, TERRAIN_THRONE);
    grant(g, LOT_ENNOBLEMENT, NULL);
    assert_int_equal(attribute_gain(g), 1);
    g->you->hp.now = 1;
    status_set(g, g->you, STATUS_BLIND, 50);
    grant(g, LOT_ROYAL_TOUCH, NULL);
    assert_true(g->you->hp.now == g->you->hp.most && !has_status(g->you, STATUS_BLIND));
    grant(g, LOT_ROYAL_WHIM, "mace");
    assert_non_null(find_item(&g->you->pack, OBJECT_MACE));
    grant(g, LOT_ROYAL_INSIGHT, NULL);
    assert_true(find_item(&g->you->pack, OBJECT_MACE)->blessing_known);
    status_set(g, g->you, STATUS_CONFUSED, 50);
    grant(g, LOT_DECREE, "newt");
    assert_true(set_has(g->genocided, SPECIES_NEWT) && !game_is_over(g));
    grant(g, LOT_ROYAL_VISION, NULL);
    assert_true(creature_has(g, g->you, PROP_SEE_INVISIBLE) && !was_said(g, "A map"));
    grant(g, LOT_ROYAL_VISION, NULL);
    assert_true(was_said(g, "A map"));
    set_luck(g, -5);
    grant(g, LOT_ROYAL_WHIM, "club");
    assert_true(luck(g) == -4 && !find_item(&g->you->pack, OBJECT_CLUB));
    arena_free(g);
}

TEST(throne_banes_include_shock_and_theft)
{
    struct game *g = bench_new();
    struct spread loss = {0}, shock = {0}, court = {0}, blindness = {0}, confusion = {0};
    set_luck(g, 1);
    for (int i = 0; i < 250; i++) {
        stand_on(g, TERRAIN_THRONE);
        grant(g, LOT_ELECTRIC_CHAIR, NULL);
        spread_add(&shock, hp_lost(g));
        grant(g, LOT_ENFEEBLEMENT, NULL);
        spread_add(&loss, -attribute_gain(g));
        grant(g, LOT_AUDIENCE, NULL);
        spread_add(&court, count_monsters(g, SPECIES_NONE));
        grant(g, LOT_USURPER, NULL);
        spread_add(&blindness, g->you->statuses[STATUS_BLIND]);
        grant(g, LOT_AFFAIRS_OF_STATE, NULL);
        spread_add(&confusion, g->you->statuses[STATUS_CONFUSED]);
    }
    assert_spread(loss, 3, 6);
    assert_spread(shock, 1, 30);
    assert_spread(court, 1, 10);
    assert_spread_within(blindness, 250, 349);
    assert_spread(confusion, 16, 22);
    bench_holding(g, "500 gold pieces");
    grant(g, LOT_TAXATION, NULL);
    assert_int_equal(g->you->pack.count, 0);
    grant(g, LOT_EXILE, NULL);
    assert_false(same_pos(g->you->at, spot));
    set_luck(g, -1);
    stand_on(g, TERRAIN_THRONE);
    const struct item *club = arena_give(g, g->you, "club", SLOT_NONE);
    struct creature *sleeper = arena_monster(g, "newt", east_by(g, 8));
    sleeper->dozing = true;
    grant(g, LOT_USURPER, NULL);
    grant(g, LOT_EXILE, NULL);
    assert_true(club->blessing < 0 && !has_status(g->you, STATUS_BLIND));
    assert_true(!sleeper->dozing && same_pos(g->you->at, spot));
    arena_free(g);
}

static void exhume(struct game *g)
{
    stand_on(g, TERRAIN_GRAVE);
    dig_down(g, g->you, spot, TRAP_PIT);
}

TEST(graves_bear_epitaphs_and_bury_goods)
{
    struct game *g = bench_new();
    const struct room *room = bench_room(g, spot, spot);
    struct spread goods = {0};
    int counts[MOST_OUTCOMES] = {0};
    for (int i = 0; i < 300; i++) {
        exhume(g);
        const struct item *corpse = find_item(&cell_at(g, spot)->pile, OBJECT_CORPSE);
        const char *owner = newcomer(g) ? form_of(newcomer(g))->name : "";
        assert_true(!corpse || g->turn - corpse->age >= 100);
        TALLY(counts, strstr(owner, "zombie"), strstr(owner, "mummy"), !corpse && !*owner, corpse);
    }
    assert_each(counts, 3, 300, 0.2);
    assert_odds(counts[3], 300, 0.4);
    for (int i = 0; i < 80; i++) {
        stand_on(g, TERRAIN_GRAVE);
        stock_features(g);
        spread_add(&goods, buried_at(g, spot)->count);
        EACH (item, item, buried_at(g, spot)) {
            assert_true(item->blessing < 0 || item->kind == OBJECT_GOLD_PIECE);
            item_destroy(g, item);
        }
    }
    assert_spread(goods, 0, 4);
    creature_move(g, g->you, east_by(g, -1));
    do {
        set_terrain(g, spot, TERRAIN_FLOOR);
        furnish_room(g, room);
    } while (terrain_at(g, spot) != TERRAIN_GRAVE);
    bench_do(g, command_step, (struct replies){.direction = EAST});
    assert_true(was_said(g, "headstone") && was_said(g, engraving_at(g, spot)->words));
    arena_free(g);
}

TEST(grave_digging_by_role_and_alignment)
{
    struct game *g = bench_new();
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        for (enum alignment alignment = ALIGNMENT_NONE + 1; alignment < ALIGNMENT_COUNT; alignment++) {
            bool scholar = role == ROLE_ARCHEOLOGIST;
            bool ronin = role == ROLE_SAMURAI && alignment == ALIGNMENT_CHAOTIC;
            struct standing before = g->hero.standing;
            g->you->role = role;
            g->you->alignment = alignment;
            exhume(g);
            bool lawful = alignment == ALIGNMENT_LAWFUL;
            assert_int_equal(before.record - g->hero.standing.record, lawful);
            assert_int_equal(g->hero.standing.balance < before.balance, !lawful && (scholar || ronin));
        }
    }
    arena_free(g);
}
