/* The odds by which items are made, and their looks. */
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "tests/unit/workbench.h"

enum { SAMPLES = 3000 };

struct census {
    int blessed, cursed, plus, blessed_plus, minus, beyond_one, several, accursed, poisoned;
    struct spread count, contents, charges;
};

static struct census census_of(struct game *g, enum object kind)
{
    struct census census = {0};
    for (int i = 0; i < SAMPLES; i++) {
        struct item *item = make_item(g, kind);
        census.blessed += item->blessing > 0 && item->enchantment == 0;
        census.cursed += item->blessing < 0 && item->enchantment == 0;
        census.plus += item->enchantment > 0;
        census.blessed_plus += item->enchantment > 0 && item->blessing > 0;
        census.minus += item->enchantment < 0 && item->blessing < 0;
        census.beyond_one += item->enchantment > 1;
        census.several += item->count > 1;
        census.accursed += item->blessing < 0;
        census.poisoned += item->poisoned;
        spread_add(&census.count, item->count);
        spread_add(&census.contents, item->contents.count);
        spread_add(&census.charges, item->charges);
        item_destroy(g, item);
    }
    arena_check(g);
    return census;
}

TEST(random_object_classes_follow_fixed_odds)
{
    static const int percent[CLASS_COUNT] = {
        [CLASS_FOOD] = 20,  [CLASS_POTION] = 16, [CLASS_SCROLL] = 16, [CLASS_WEAPON] = 10,
        [CLASS_ARMOR] = 10, [CLASS_TOOL] = 8,    [CLASS_GEM] = 8,     [CLASS_SPELLBOOK] = 4,
        [CLASS_WAND] = 4,   [CLASS_RING] = 3,    [CLASS_AMULET] = 1,
    };
    struct game *g = arena_new(1, NULL, NULL);
    int counts[CLASS_COUNT] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        counts[object_defs[random_object(g, CLASS_NONE)].class]++;
    }
    for (enum object_class class = CLASS_NONE; class < CLASS_COUNT; class ++) {
        assert_odds(counts[class], SAMPLES, percent[class] / 100.0);
    }
    arena_free(g);
}

TEST(weapons_and_armour_get_random_enchantments)
{
    struct game *g = arena_new(1, NULL, NULL);
    const enum object kinds[] = {OBJECT_LONG_SWORD, OBJECT_RING_MAIL};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        struct census census = census_of(g, kinds[i]);
        assert_odds(census.plus, SAMPLES, 1.0 / 11);
        assert_odds(census.minus, SAMPLES, 1.0 / 11);
        assert_odds(census.blessed_plus, census.plus, 0.5);
        assert_odds(census.beyond_one, census.plus, 1.0 / 3);
        assert_odds(census.blessed, SAMPLES - census.plus - census.minus, 0.05);
        assert_odds(census.cursed, SAMPLES - census.plus - census.minus, 0.05);
    }
    arena_free(g);
}

static struct census census_named(struct game *g, const char *name)
{
    enum object kind = (enum object)names_find(&object_names, name);
    assert_int_not_equal(kind, OBJECT_NONE);
    return census_of(g, kind);
}

struct range_case {
    const char *name;
    int least, most;
};

TEST(containers_are_generated_with_contents)
{
    static const int percent[CLASS_COUNT] = {
        [CLASS_GEM] = 18, [CLASS_POTION] = 18, [CLASS_SCROLL] = 18, [CLASS_FOOD] = 15,  [CLASS_SPELLBOOK] = 12,
        [CLASS_COIN] = 7, [CLASS_WAND] = 6,    [CLASS_RING] = 5,    [CLASS_AMULET] = 1,
    };
    static const struct range_case cases[] = {
        {"chest", 0, 5}, {"large box", 0, 3}, {"sack", 0, 1}, {"oilskin sack", 0, 1}, {"bag of holding", 0, 1}};
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct spread contents = census_named(g, cases[i].name).contents;
        assert_spread(contents, cases[i].least, cases[i].most);
    }
    int counts[CLASS_COUNT] = {0};
    for (int found = 0; found < SAMPLES;) {
        struct item *sack = make_item(g, OBJECT_SACK);
        EACH (item, item, &sack->contents) {
            counts[object_of(item)->class]++;
            found++;
        }
        item_destroy(g, sack);
    }
    for (enum object_class class = CLASS_NONE; class < CLASS_COUNT; class ++) {
        assert_odds(counts[class], SAMPLES, percent[class] / 100.0);
    }
    struct spread corpses = {0};
    for (int i = 0; i < 150; i++) {
        struct item *box = make_item(g, OBJECT_ICE_BOX);
        EACH (item, item, &box->contents) {
            assert_int_equal(item->kind, OBJECT_CORPSE);
        }
        spread_add(&corpses, (int)count_items(&box->contents, OBJECT_CORPSE));
        item_destroy(g, box);
    }
    assert_spread(corpses, 0, 20);
    arena_free(g);
}

TEST(blessing_odds_depend_on_object_class)
{
    static const struct {
        const char *name;
        int one_in;
    } cases[] = {
        {"potion of healing", 8},
        {"scroll of identify", 8},
        {"figurine", 8},
        {"magic lamp", 4},
        {"crystal ball", 4},
        {"oil lamp", 10},
        {"brass lantern", 10},
        {"long candle", 10},
        {"torch", 10},
        {"amulet of ESP", 20},
        {"tin", 20},
        {"wand of striking", 34},
        {"spellbook of light", 34},
        {"apple", 0},
        {"ruby", 0},
        {"skeleton key", 0},
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct census census = census_named(g, cases[i].name);
        double rate = cases[i].one_in ? 1.0 / cases[i].one_in : 0;
        assert_odds(census.blessed, SAMPLES, rate);
        assert_odds(census.cursed, SAMPLES, rate);
    }
    arena_free(g);
}

TEST(harmful_wearables_are_usually_generated_cursed)
{
    static const char *const names[] = {
        "fumble boots",
        "levitation boots",
        "gauntlets of fumbling",
        "helm of opposite alignment",
        "ring of teleportation",
        "ring of polymorph",
        "ring of hunger",
        "ring of aggravate monster",
        "amulet of strangulation",
        "amulet of change",
        "amulet of restful sleep",
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_odds(census_named(g, names[i]).accursed, SAMPLES, 0.9);
    }
    arena_free(g);
}

TEST(missiles_and_food_come_in_stacks)
{
    static const struct range_case cases[] = {
        {"arrow", 6, 11},      {"crossbow bolt", 6, 11}, {"dart", 6, 11},       {"shuriken", 6, 11}, {"rock", 6, 11},
        {"long candle", 1, 7}, {"short candle", 1, 7},   {"food ration", 1, 2}, {"ruby", 1, 2},
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct census census = census_named(g, cases[i].name);
        assert_spread(census.count, cases[i].least, cases[i].most);
        assert_odds(census.poisoned, SAMPLES, i < 4 ? 0.01 : 0);
        if (cases[i].most == 2) {
            assert_odds(census.several, SAMPLES, 1.0 / 6);
        }
    }
    arena_free(g);
}

TEST(charged_items_start_with_set_ranges)
{
    static const struct range_case cases[] = {
        {"wand of wishing", 1, 3}, {"magic marker", 30, 99}, {"expensive camera", 30, 99}, {"tinning kit", 30, 99},
        {"can of grease", 1, 25},  {"bag of tricks", 1, 20}, {"horn of plenty", 1, 20},    {"magic flute", 4, 8},
        {"magic harp", 4, 8},      {"fire horn", 4, 8},      {"frost horn", 4, 8},         {"drum of earthquake", 4, 8},
        {"crystal ball", 1, 5},
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct spread charges = census_named(g, cases[i].name).charges;
        assert_spread(charges, cases[i].least, cases[i].most);
    }
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].class == CLASS_WAND && kind != OBJECT_WAND_OF_WISHING) {
            struct spread charges = census_of(g, kind).charges;
            assert_spread(charges, object_defs[kind].aim ? 4 : 11, object_defs[kind].aim ? 8 : 15);
        }
    }
    arena_free(g);
}

static void assert_books(struct game *g, int depth, double rate)
{
    int roomy = 0;
    int books = 0;
    here(g)->depth = depth;
    for (int i = 0; i < 800; i++) {
        struct item *statue = make_item(g, OBJECT_STATUE);
        bool tiny = species_defs[statue->species].size == SIZE_TINY;
        EACH (item, item, &statue->contents) {
            assert_true(!tiny && object_of(item)->class == CLASS_SPELLBOOK);
        }
        roomy += !tiny;
        books += statue->contents.count;
        item_destroy(g, statue);
    }
    assert_odds(books, roomy, rate);
}

TEST(statues_sometimes_hide_a_spellbook)
{
    struct game *g = bench_new();
    struct item *statue = bench_put(g, "statue of a troll", east_by(g, 1));
    const struct item *book = item_put_inside(g, item_new(g, OBJECT_SPELLBOOK_OF_LIGHT), statue);
    bench_do(g, command_zap, (struct replies){arena_give(g, g->you, "wand of striking", SLOT_NONE), .direction = EAST});
    assert_true(!item_present(statue) && book->place == ITEM_ON_FLOOR);
    assert_non_null(find_item(&cell_at(g, east_by(g, 1))->pile, OBJECT_ROCK));
    assert_books(g, 3, 0);
    assert_books(g, 4, 1.0 / 12);
    assert_books(g, 5, 1.0 / 12);
    assert_books(g, 20, 0.45);
    arena_free(g);
}

TEST(shuffled_objects_get_distinct_looks_of_their_group)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct game *other = arena_new(2, NULL, NULL);
    struct look_set dealt = {0};
    bool differs = false;
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        enum look look = g->guises[kind].look;
        assert_int_equal(look_defs[look].group, object_defs[kind].shuffled);
        assert_false(look && set_has(dealt, look));
        set_add(dealt, look);
        differs |= look != other->guises[kind].look;
    }
    assert_true(differs);
    assert_string_equal(object_look(g, OBJECT_POTION_OF_WATER), "clear potion");
    arena_free(other);
    arena_free(g);
}
