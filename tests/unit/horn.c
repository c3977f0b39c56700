/* The tooled horn, and what can be made of it. */
#include "dungeon/dungeon.h"
#include "rules/ai/act.h"
#include "rules/body/status.h"
#include "rules/item/dip.h"
#include "rules/spawn/artifacts.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/drawbridge.h"
#include "sense/discovery.h"
#include "sense/narrate.h"
#include "tests/unit/newborn.h"
#include "tests/unit/survey.h"
#include "world/position.h"

#include <stdio.h>

#define GRAVE_SOUND "You produce a frightful, grave sound."

struct stock {
    int horns, wares;
};

/* The horns in so many shops of a type, and the wares in all. */
static struct stock stock_of(const char *type, int shops)
{
    struct stock count = {0};
    char source[200];
    snprintf(source, sizeof source,
             "LEVEL: \"mall\"\nROOM: \"%s\", lit, (2,2), (center,center), (11,5)\nDOOR: false, open, east, 2\n"
             "ROOM: \"ordinary\", lit, (5,4), (center,center), (4,3)\n",
             type);
    for (int seed = 1; seed <= shops; seed++) {
        struct game *g = built_from(seed, source);
        EACH_SQUARE (at) {
            const struct item *ware = top_item_at(g, at);
            count.horns += ware && ware->owner.id && ware->kind == OBJECT_TOOLED_HORN;
            count.wares += ware && ware->owner.id;
        }
        world_free(g);
    }
    return count;
}

TEST(tooled_horn_has_its_listed_figures)
{
    const struct object_def *horn = &object_defs[OBJECT_TOOLED_HORN];
    assert_string_equal(horn->looks, "horn");
    assert_true(horn->material == MATERIAL_BONE && horn->weight == 18 && horn->cost == 15);
    assert_false(object_is(OBJECT_TOOLED_HORN, QUALITY_MAGICAL));
    int total = 0;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        total += object_defs[kind].class == CLASS_TOOL ? object_defs[kind].odds : 0;
    }
    assert_int_equal(total, 200 * horn->odds);
    assert_true(stock_of("tool shop", 80).horns > 0);

    struct game *g = bench_new();
    struct creature *soldier = arena_monster(g, "soldier", east_by(g, 2));
    arena_give(g, soldier, "tooled horn", SLOT_NONE);
    for (int i = 0; i < 100; i++) {
        soldier->hp.now = i % 2 ? 1 : soldier->hp.most;
        g->you->hp.now = BENCH_HP;
        monster_act(g, soldier);
    }
    assert_false(was_said(g, "grave sound") || was_said(g, "music"));
    arena_free(g);
}

TEST(instrument_shops_stock_tooled_horns)
{
    struct stock stock = stock_of("music shop", 60);
    assert_odds(stock.horns, stock.wares, 1.0 / 20);

    for (int seed = 1; seed <= 3; seed++) {
        struct game *g = newborn(seed, (struct character){.role = ROLE_TROUBADOUR});
        warp_to(g, special_place(g, SPECIAL_HOME));
        int for_sale = 0;
        EACH_SQUARE (at) {
            EACH (item, ware, &cell_at(g, at)->pile) {
                for_sale +=
                    ware->kind == OBJECT_TOOLED_HORN && ware->owner.id && room_at(g, at)->trade == TRADE_HARDWARE;
            }
        }
        assert_true(for_sale >= 2);
        world_free(g);
    }
}

static int born_with_horn(enum role role, enum race race, int births)
{
    int horns = 0;
    for (int seed = 1; seed <= births; seed++) {
        struct game *g = newborn(seed, (struct character){.role = role, .race = race});
        horns += find_item(&g->you->pack, OBJECT_TOOLED_HORN) != NULL;
        assert_true(role != ROLE_TROUBADOUR || object_known(g, OBJECT_TOOLED_HORN));
        world_free(g);
    }
    return horns;
}

TEST(elven_priests_and_wizards_may_start_with_a_horn)
{
    int priests = born_with_horn(ROLE_PRIEST, RACE_ELF, 80);
    int wizards = born_with_horn(ROLE_WIZARD, RACE_ELF, 80);
    assert_true(priests > 0 && wizards > 0);
    assert_odds(priests + wizards, 160, 1.0 / 6);
    assert_int_equal(born_with_horn(ROLE_PRIEST, RACE_HUMAN, 20), 0);
}

TEST(troubadours_know_the_tooled_horn)
{
    assert_int_equal(born_with_horn(ROLE_TROUBADOUR, RACE_HUMAN, 10), 0);
    assert_odds(born_with_horn(ROLE_TROUBADOUR, RACE_ORC, 80), 80, 0.5);
}

static struct game *in_long_hall(void)
{
    struct game *g = bench_new();
    for (int squares = 1; squares <= 40; squares++) {
        set_terrain(g, east_by(g, squares), TERRAIN_FLOOR);
    }
    return g;
}

/* How far along a line of sleepers an instrument wakes them or, with `scaring`, puts them to flight. */
static int carry(struct game *g, const char *instrument, int level, bool scaring)
{
    struct item *horn = bench_holding(g, instrument);
    struct creature *line[40];
    g->artifacts = (struct artifact_set){0};
    set_level(g, level);
    for (int i = 0; i < COUNT_OF(line); i++) {
        line[i] = dummy(g, "jackal", i + 1, 0);
        status_set(g, line[i], i % 2 ? STATUS_ASLEEP : STATUS_PARALYZED, 50);
    }
    APPLY(g, horn, .keys = "y");
    int reached = 0;
    for (int i = 0; i < COUNT_OF(line); i++) {
        reached += scaring ? has_status(line[i], STATUS_FLEEING) : !creature_has(g, line[i], PROP_HELPLESSNESS);
    }
    return reached;
}

TEST(improvising_wakes_by_level)
{
    struct game *g = in_long_hall();
    assert_int_equal(carry(g, "tooled horn", 1, false), 5);
    assert_int_equal(carry(g, "tooled horn", 9, false), 16);
    assert_int_equal(carry(g, "tooled horn", 30, false), 30);
    assert_true(was_said(g, GRAVE_SOUND));
    struct item *horn = bench_holding(g, "tooled horn");
    struct creature *dozer = dummy(g, "jackal", 3, 0);
    dozer->dozing = true;
    for (int i = 0; i < 20; i++) {
        APPLY(g, horn, .keys = "y");
    }
    assert_true(!dozer->dozing && g->hero.exercise[ATTRIBUTE_WISDOM] < 0);
    arena_free(g);
}

static int times_scared(struct game *g, const char *species, bool waiting, int tries)
{
    int scared = 0;
    for (int i = 0; i < tries; i++) {
        struct item *horn = bench_holding(g, "tooled horn");
        struct creature *monster = dummy(g, species, 1, 0);
        monster->mind.waiting = waiting;
        monster->level = 10;
        APPLY(g, horn, .keys = "y");
        scared += has_status(monster, STATUS_FLEEING);
    }
    return scared;
}

TEST(improvising_scares_the_near)
{
    struct game *g = in_long_hall();
    assert_int_equal(carry(g, "tooled horn", 1, true), 3);
    assert_int_equal(carry(g, "tooled horn", 9, true), 9);
    assert_int_equal(carry(g, "tooled horn", 30, true), 17);
    assert_int_equal(times_scared(g, "soldier", false, 5) + times_scared(g, "minotaur", false, 5), 10);
    assert_odds(times_scared(g, "tengu", false, 300), 300, 1 - species_defs[SPECIES_TENGU].mr / 100.0);
    struct item *horn = bench_holding(g, "tooled horn");
    creature_join(g, g->you, dummy(g, "fog cloud", 1, 0), BOND_SWALLOWED);
    APPLY(g, horn, .keys = "y");
    assert_int_equal(g->you->host.id, 0);
    arena_free(g);
}

TEST(improvising_leaves_waiting_monsters_alone)
{
    struct game *g = bench_new();
    assert_int_equal(times_scared(g, "jackal", true, 5), 0);
    struct creature *waiter = dummy(g, "jackal", 2, 0);
    waiter->mind.waiting = waiter->dozing = true;
    APPLY(g, g->you->pack.at[0], .keys = "y");
    assert_true(waiter->mind.waiting && waiter->dozing);
    arena_free(g);
}

TEST(impaired_heroes_always_improvise)
{
    static const enum status impairments[] = {STATUS_STUNNED, STATUS_CONFUSED, STATUS_HALLUCINATING};
    for (int i = 0; i < 2 * COUNT_OF(impairments); i++) {
        struct game *g = alone_as(i < 3 ? ROLE_VALKYRIE : ROLE_TROUBADOUR, RACE_HUMAN);
        struct item *horn = bench_holding(g, "tooled horn");
        const struct creature *jackal = dummy(g, "jackal", 1, 0);
        bool confused = impairments[i % 3] == STATUS_CONFUSED;
        status_set(g, g->you, impairments[i % 3], 10);
        assert_true(APPLY(g, horn) && has_status(jackal, STATUS_FLEEING));
        assert_true(was_said(g, confused ? "What you produce is quite far from music..." : GRAVE_SOUND));
        assert_false(was_said(g, "Improvise?") || was_said(g, "Play what"));
        assert_int_equal(g->hero.standing.balance, -(confused && i >= 3));
        arena_free(g);
    }
}

/* A raised drawbridge, whose span is next to the hero. Returns its gate. */
static struct pos raise_castle(struct game *g)
{
    set_terrain(g, east_by(g, 1), TERRAIN_WATER);
    set_terrain(g, east_by(g, 2), TERRAIN_WALL);
    build_bridge(g, east_by(g, 1), east_by(g, 2), false);
    replace_string(&g->passtune, "ABCDE");
    return east_by(g, 2);
}

TEST(playing_offers_the_known_passtune)
{
    struct game *g = bench_new();
    struct item *horn = bench_holding(g, "tooled horn");
    struct pos gate = raise_castle(g);
    APPLY(g, horn, .keys = "n", .text = "GGGGG");
    assert_true(was_said(g, "5 notes") && !was_said(g, "passtune"));
    assert_true(was_said(g, "You extract a strange sound from the tooled horn!"));
    g->hero.knows_passtune = true;
    APPLY(g, horn, .keys = "nn", .text = "GGGGG");
    assert_true(was_said(g, "Play the passtune?") && was_said(g, "5 notes"));
    APPLY(g, horn, .keys = "ny");
    assert_true(!was_said(g, "5 notes") && was_said(g, "strange sound") && terrain_at(g, gate) == TERRAIN_PORTCULLIS);
    arena_free(g);
}

TEST(passtune_guesses_give_tumblers_and_gears)
{
    static const char *const guesses[][2] = {{"AFFFF", "You hear 1 gear turn."},
                                             {"BAFFF", "You hear 2 tumblers click."},
                                             {"abdfg", "You hear 1 tumbler click and 2 gears turn."}};
    struct game *g = bench_new();
    struct item *horn = bench_holding(g, "tooled horn");
    APPLY(g, horn, .keys = "n", .text = "ABCDE");
    assert_true(!was_said(g, "You hear") && g->hero.exercise[ATTRIBUTE_WISDOM] == 0);
    struct pos gate = raise_castle(g);
    g->hero.attributes[ATTRIBUTE_WISDOM] = 3;
    for (int i = 0; i < 3 * COUNT_OF(guesses); i++) {
        APPLY(g, horn, .keys = "n", .text = guesses[i % 3][0]);
        assert_true(was_said(g, guesses[i % 3][1]) && terrain_at(g, gate) == TERRAIN_RAISED_DRAWBRIDGE);
    }
    int wisdom = g->hero.exercise[ATTRIBUTE_WISDOM];
    for (int i = 0; i < 8; i++) {
        APPLY(g, horn, .keys = "nn", .text = "ABCDE");
        assert_int_equal(terrain_at(g, gate), i % 2 ? TERRAIN_RAISED_DRAWBRIDGE : TERRAIN_PORTCULLIS);
    }
    assert_in_range(wisdom, 1, g->hero.exercise[ATTRIBUTE_WISDOM] - 1);
    arena_free(g);
}

TEST(horn_needs_breath_and_a_mouth)
{
    static const enum species unfit[] = {SPECIES_SEWER_RAT, SPECIES_VAMPIRE, SPECIES_GIANT_SPIDER,
                                         SPECIES_ACID_BLOB, SPECIES_XAN,     SPECIES_KRAKEN};
    struct game *g = bench_new();
    struct item *horn = bench_holding(g, "tooled horn");
    for (int i = 0; i < COUNT_OF(unfit); i++) {
        creature_set_form(g, g->you, unfit[i], 10);
        assert_true(!APPLY(g, horn, .keys = "y") && was_said(g, "incapable"));
    }
    creature_set_form(g, g->you, SPECIES_OGRE, 10);
    assert_true(APPLY(g, horn, .keys = "y"));
    creature_set_form(g, g->you, g->you->species, 0);
    status_set(g, g->you, STATUS_STRANGLED, 5);
    assert_true(!APPLY(g, horn, .keys = "y") && was_said(g, "incapable"));
    status_set(g, g->you, STATUS_STRANGLED, 0);
    set_terrain(g, g->you->at, TERRAIN_WATER);
    assert_true(!APPLY(g, horn, .keys = "y") && was_said(g, "You can't play music underwater!"));
    set_terrain(g, g->you->at, TERRAIN_FLOOR);
    arena_free(g);
}

TEST(deaf_heroes_only_blow_into_the_horn)
{
    struct game *g = bench_new();
    APPLY(g, bench_holding(g, "leather drum"), .keys = "y");
    struct item *horn = arena_give(g, g->you, "tooled horn", SLOT_NONE);
    struct creature *jackal = dummy(g, "jackal", 3, 0);
    jackal->dozing = true;
    APPLY(g, horn, .keys = "y");
    assert_true(was_said(g, "You blow into the horn.") && !was_said(g, "sound"));
    assert_true(!jackal->dozing && has_status(jackal, STATUS_FLEEING));
    assert_false(narrate(g, "You hear a pin drop."));
    arena_free(g);
}

TEST(empty_magic_horns_act_as_tooled_horns)
{
    struct game *g = in_long_hall();
    for (int i = 0; i < 2; i++) {
        assert_int_equal(carry(g, i ? "frost horn (0:0)" : "fire horn (0:0)", 4, false), 10);
        assert_int_equal(carry(g, i ? "frost horn (0:0)" : "fire horn (0:0)", 4, true), 6);
        assert_true(was_said(g, GRAVE_SOUND));
        struct item *horn = bench_holding(g, i ? "frost horn (0:3)" : "fire horn (0:3)");
        const struct creature *jackal = dummy(g, "jackal", 1, 0);
        APPLY(g, horn, .keys = "n", .text = "ABCDE", .direction = EAST);
        assert_true(was_said(g, "strange sound") && horn->charges == 3 && jackal->hp.now == BENCH_HP);
    }
    arena_free(g);
}

TEST(beatitude_does_not_affect_the_horn)
{
    static const char *const horns[] = {"blessed tooled horn", "uncursed tooled horn", "cursed tooled horn"};
    struct game *g = in_long_hall();
    for (int i = 0; i < COUNT_OF(horns); i++) {
        assert_int_equal(carry(g, horns[i], 4, false), 10);
        assert_int_equal(carry(g, horns[i], 4, true), 6);
        assert_true(was_said(g, GRAVE_SOUND));
    }
    arena_free(g);
}

static const char *const magic_horns[] = {"frost horn", "fire horn", "horn of plenty"};

/* What it has become. The potion must be used up. */
static const struct item *dipped(struct game *g, const char *horn, const char *potion)
{
    struct item *item = bench_holding(g, horn);
    dip_in_potion(g, item, arena_give(g, g->you, potion, SLOT_NONE));
    assert_int_equal(g->you->pack.count, 1);
    return item;
}

TEST(amnesia_downgrades_magic_horns)
{
    struct game *g = bench_new();
    for (int i = 0; i < COUNT_OF(magic_horns); i++) {
        assert_int_equal(dipped(g, magic_horns[i], "potion of amnesia")->kind, OBJECT_TOOLED_HORN);
    }
    arena_free(g);
}

TEST(gain_level_upgrades_a_tooled_horn)
{
    struct game *g = bench_new();
    int counts[OBJECT_COUNT] = {0};
    for (int i = 0; i < 400; i++) {
        const struct item *horn = dipped(g, "tooled horn", "uncursed potion of gain level");
        assert_int_equal(horn->charges > 0, horn->kind != OBJECT_TOOLED_HORN);
        counts[horn->kind]++;
    }
    int successes = 400 - counts[OBJECT_TOOLED_HORN];
    assert_odds(successes, 400, 0.8);
    for (int i = 0; i < COUNT_OF(magic_horns); i++) {
        assert_odds(counts[names_find(&object_names, magic_horns[i])], successes, 1.0 / 3);
        assert_int_equal(dipped(g, magic_horns[i], "blessed potion of gain level")->kind, OBJECT_TOOLED_HORN);
    }
    arena_free(g);
}

TEST(furnace_combines_a_horn_and_an_item)
{
    static const char *const additions[] = {"wand of cold", "wand of fire", "2 food rations", "wand of sleep"};
    struct game *g = bench_new();
    for (int i = 0; i < 2 * COUNT_OF(additions); i++) {
        struct item *horn = bench_holding(g, "tooled horn");
        struct item *other = arena_give(g, g->you, additions[i % 4], SLOT_NONE);
        struct replies replies = {i < 4 ? horn : other, .next_item = i < 4 ? other : horn};
        enum object added = other->kind;
        set_terrain(g, g->you->at, TERRAIN_FLOOR);
        assert_true(!bench_do(g, command_combine, replies) && was_said(g, "furnace"));
        set_terrain(g, g->you->at, TERRAIN_FURNACE);
        assert_true(bench_do(g, command_combine, replies));
        assert_string_equal(object_of(horn)->name, i % 4 < 3 ? magic_horns[i % 4] : "tooled horn");
        assert_int_equal(horn->charges > 0, i % 4 < 3);
        assert_int_equal(count_items(&g->you->pack, added), i % 4 >= 2);
    }
    arena_free(g);
    int furnaces = 0;
    for (int seed = 0; seed < 50; seed++) {
        g = built_special(seed, "minetown");
        furnaces += count_terrain(g, TERRAIN_FURNACE);
        world_free(g);
    }
    assert_in_range(furnaces, 1, 25);
}

TEST(gjallar_is_a_neutral_artifact_horn)
{
    struct game *g = in_long_hall();
    assert_int_equal(artifact_alignment(g, ARTIFACT_GJALLAR), ALIGNMENT_NEUTRAL);
    assert_int_equal(quest_artifact(g), ARTIFACT_THE_ORB_OF_FATE);
    int gifted = 0;
    for (int i = 0; i < 300; i++) {
        gifted += choose_gift(g, ALIGNMENT_NEUTRAL, false) == ARTIFACT_GJALLAR;
    }
    assert_true(gifted > 0);
    struct item *horn = bench_holding(g, "tooled horn");
    for (int i = 0; i < 1000 && !horn->artifact; i++) {
        chance_artifact(g, horn);
    }
    assert_true(horn->artifact == ARTIFACT_GJALLAR && creature_has(g, g->you, PROP_WARNING));
    g->you->alignment = ALIGNMENT_NEUTRAL;
    g->artifacts = (struct artifact_set){0};
    assert_int_equal(carry(g, "Gjallar", 1, false), 10);
    assert_int_equal(carry(g, "Gjallar", 1, true), 6);
    arena_free(g);
}
