/* Scrolls, where it takes many samples or a close look; and the prices of scrolls and potions. */
#include "rules/body/status.h"
#include "rules/faith/luck.h"
#include "rules/item/use.h"
#include "rules/magic/spells.h"
#include "sense/discovery.h"
#include "sense/memory.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

struct listing {
    const char *name;
    int cost, odds;
};

static void assert_listed(enum object_class class, const struct listing *listings, int count)
{
    int total = 0;
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        for (int i = 0; i < count && def->class == class; i++) {
            if (strcmp(strstr(def->name, " of ") + strlen(" of "), listings[i].name) == 0) {
                assert_int_equal(def->cost, listings[i].cost);
                assert_int_equal(def->odds, listings[i].odds);
                total += def->odds;
            }
        }
    }
    assert_int_equal(total, 1000);
}

TEST(potions_fall_into_known_price_groups)
{
    static const struct listing potions[] = {
        {"see invisible", 50, 42}, {"booze", 50, 36},          {"fruit juice", 50, 36},
        {"sickness", 50, 36},      {"blood", 50, 18},          {"water", 100, 80},
        {"healing", 100, 57},      {"extra healing", 100, 47}, {"confusion", 100, 42},
        {"sleeping", 100, 42},     {"hallucination", 100, 40}, {"restore ability", 100, 40},
        {"amnesia", 100, 8},       {"gain energy", 150, 42},   {"object detection", 150, 42},
        {"blindness", 150, 40},    {"invisibility", 150, 40},  {"monster detection", 150, 40},
        {"levitation", 200, 42},   {"speed", 200, 42},         {"enlightenment", 200, 20},
        {"full healing", 200, 10}, {"polymorph", 200, 10},     {"oil", 250, 30},
        {"acid", 250, 10},         {"starlight", 250, 4},      {"gain ability", 300, 42},
        {"paralysis", 300, 42},    {"gain level", 300, 20},
    };
    assert_listed(CLASS_POTION, potions, COUNT_OF(potions));
}

TEST(scrolls_fall_into_known_price_groups)
{
    static const struct listing scrolls[] = {
        {"identify", 20, 180},       {"light", 50, 90},
        {"enchant weapon", 60, 80},  {"blank paper", 60, 28},
        {"remove curse", 80, 65},    {"enchant armor", 80, 63},
        {"teleportation", 100, 55},  {"confuse monster", 100, 53},
        {"destroy armor", 100, 45},  {"magic mapping", 100, 45},
        {"scare monster", 100, 35},  {"gold detection", 100, 33},
        {"fire", 100, 30},           {"food detection", 100, 25},
        {"create monster", 200, 45}, {"amnesia", 200, 35},
        {"earth", 200, 18},          {"taming", 200, 15},
        {"charging", 300, 15},       {"genocide", 300, 15},
        {"punishment", 300, 15},     {"stinking cloud", 300, 15},
    };
    assert_listed(CLASS_SCROLL, scrolls, COUNT_OF(scrolls));
}

static void read_one(struct game *g, const char *scroll)
{
    read_scroll(g, g->you, arena_give(g, g->you, scroll, SLOT_NONE));
    text_truncate(&arena_puppet(g)->told, 0);
    world_sweep(g);
}

/* How many come, all of `species` if that is given. They are then sent away. */
static int summoned(struct game *g, const char *scroll, enum species species)
{
    read_one(g, scroll);
    int count = 0;
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster)) {
            assert_true(!species || monster->species == species);
            assert_true(count++ > 0 || distance(monster->at, g->you->at) == 1);
            creature_remove(g, monster);
        }
    }
    memset(g->born, 0, sizeof g->born);
    return count;
}

TEST(create_monster_scroll_summons_company)
{
    struct game *g = arena_new(1, NULL, NULL);
    int crowds = 0;
    for (int i = 0; i < 1460; i++) {
        int count = summoned(g, "uncursed scroll of create monster", SPECIES_NONE);
        assert_in_range(count, 1, 5);
        crowds += count > 1;
        assert_true(i % 4 || summoned(g, "blessed scroll of create monster", SPECIES_NONE) == 1);
    }
    assert_in_range(crowds, 5, 37);
    assert_true(summoned(g, "cursed scroll of create monster", SPECIES_NONE) >= 13);
    status_set(g, g->you, STATUS_CONFUSED, 10);
    for (int i = 0; i < 300; i++) {
        assert_true(summoned(g, "uncursed scroll of create monster", SPECIES_ACID_BLOB) >= 13);
    }
    arena_free(g);
}

/* In percent, of what the hero knew. */
struct losses {
    int map, spells, levels, discoveries;
};

static void learn_everything(struct game *g)
{
    EACH_SQUARE (at) {
        map_square(g, at);
    }
    EACH (place, place, &g->places) {
        place->visited = true;
        place->forgotten = false;
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        g->hero.discoveries[kind].known = true;
        if (object_defs[kind].class == CLASS_SPELLBOOK && object_defs[kind].level) {
            learn_spell(g, kind);
        }
    }
}

static struct losses losses_from(struct game *g, const char *description)
{
    struct item *item = arena_give(g, g->you, description, SLOT_NONE);
    learn_everything(g);
    (object_of(item)->class == CLASS_POTION ? quaff : read_scroll)(g, g->you, item);
    struct losses lost = {0};
    int shuffled = 0;
    int squares = 0;
    EACH_SQUARE (at) {
        squares++;
        lost.map += !cell_at(g, at)->memory.terrain;
    }
    EACH (spell, spell, &g->hero.spells) {
        lost.spells += spell_memory(g, spell) <= 0;
    }
    EACH (place, place, &g->places) {
        lost.levels += place->forgotten;
    }
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        shuffled += object_look(g, kind) != NULL;
        lost.discoveries += !object_known(g, kind);
    }
    world_sweep(g);
    return (struct losses){100 * lost.map / squares, 100 * lost.spells / g->hero.spells.count,
                           100 * lost.levels / g->places.count, 100 * lost.discoveries / shuffled};
}

/* Checks the share of levels and discoveries that go, and that each goes about 1 time in 3. */
static void assert_forgets(struct game *g, const char *description, int least_percent, int most_percent)
{
    int levels = 0;
    int discoveries = 0;
    for (int i = 0; i < 150; i++) {
        struct losses lost = losses_from(g, description);
        assert_true(lost.spells > 0 && lost.levels <= most_percent + 2 && lost.discoveries <= most_percent + 1);
        assert_true(!lost.discoveries || lost.discoveries >= least_percent - 1);
        levels += lost.levels > 0;
        discoveries += lost.discoveries > 0;
    }
    assert_in_range(levels, 26, 71);
    assert_in_range(discoveries, 26, 71);
}

TEST(amnesia_scroll_wipes_maps_and_spells)
{
    struct game *g = arena_new(1, "@\n", NULL);
    struct losses lost = losses_from(g, "blessed scroll of amnesia");
    assert_int_equal(lost.map, 100);
    assert_int_equal(lost.spells, 0);
    assert_forgets(g, "uncursed scroll of amnesia", 1, 25);
    status_set(g, g->you, STATUS_CONFUSED, 10);
    assert_in_range(losses_from(g, "uncursed scroll of amnesia").map, 82, 89);
    assert_int_equal(losses_from(g, "cursed scroll of amnesia").map, 100);
    arena_free(g);
}

TEST(amnesia_potion_wipes_some_memory)
{
    struct game *g = arena_new(1, "@\n", NULL);
    struct losses lost = losses_from(g, "uncursed potion of amnesia");
    assert_in_range(lost.map, 7, 13);
    assert_in_range(lost.spells, 7, 13);
    lost = losses_from(g, "cursed potion of amnesia");
    assert_in_range(lost.map, 21, 29);
    assert_in_range(lost.spells, 22, 28);
    assert_forgets(g, "uncursed potion of amnesia", 10, 10);
    assert_forgets(g, "cursed potion of amnesia", 25, 25);
    assert_int_equal(object_defs[OBJECT_POTION_OF_AMNESIA].cost, 100);
    arena_free(g);
}

static void pick_all(void *context, const struct game *g, const struct question *question, struct answer *answer)
{
    (void)context, (void)question;
    EACH (item, item, &g->you->pack) {
        answer->picks[answer->pick_count++].item = item->self;
    }
}

enum { MYSTERIES = 6, READINGS = 500 };

/* Counts the readings by how many of the mysteries each one solves. */
static void tally_readings(struct game *g, const char *scroll, int tally[MYSTERIES + 1])
{
    memset(tally, 0, (MYSTERIES + 1) * sizeof *tally);
    for (int i = 0; i < READINGS; i++) {
        for (int wands = 0; wands < MYSTERIES; wands++) {
            item_put_in_pack(g, item_new(g, OBJECT_WAND_OF_FIRE), g->you);
        }
        read_one(g, scroll);
        int known = 0;
        EACH (item, item, &g->you->pack) {
            known += item_fully_known(g, item);
        }
        tally[known]++;
        empty_pack(g, g->you);
    }
}

TEST(identify_scroll_reveals_chosen_items)
{
    struct game *g = arena_new(1, NULL, NULL);
    arena_puppet(g)->client.answer = pick_all;
    int tally[MYSTERIES + 1];
    tally_readings(g, "blessed scroll of identify", tally);
    for (int count = 1; count <= MYSTERIES; count++) {
        assert_in_range(tally[count], count == 5 ? 0 : 68, count == 5 ? 0 : 132);
    }
    tally_readings(g, "uncursed scroll of identify", tally);
    assert_in_range(tally[1], 390, 450);
    assert_in_range(tally[MYSTERIES], 5, 36);
    tally_readings(g, "cursed scroll of identify", tally);
    assert_int_equal(tally[1], READINGS);
    change_luck(g, 1);
    tally_readings(g, "blessed scroll of identify", tally);
    assert_int_equal(tally[1], 0);
    assert_in_range(tally[2], 160, 240);
    status_set(g, g->you, STATUS_CONFUSED, 10);
    tally_readings(g, "blessed scroll of identify", tally);
    assert_int_equal(tally[0], READINGS);
    arena_free(g);
}
