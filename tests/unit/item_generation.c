/* The odds by which items are made, and their looks. */
#include "rules/spawn/mkobj.h"
#include "sense/discovery.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

enum { SAMPLES = 6000 };

/* Within four standard deviations. */
static void assert_rate(int hits, int tries, double rate)
{
    double miss = hits - tries * rate;
    if (miss * miss > 16 * tries * rate * (1 - rate) + 0.01) {
        fail_msg("%d of %d is not a rate of %g", hits, tries, rate);
    }
}

struct census {
    int blessed, cursed, plus, blessed_plus, minus, beyond_one, several, least, most, fullest, locked;
};

static struct census census_of(struct game *g, enum object kind)
{
    struct census census = {.least = INT32_MAX};
    for (int i = 0; i < SAMPLES; i++) {
        struct item *item = make_item(g, kind);
        census.blessed += item->blessing > 0 && item->enchantment == 0;
        census.cursed += item->blessing < 0 && item->enchantment == 0;
        census.plus += item->enchantment > 0;
        census.blessed_plus += item->enchantment > 0 && item->blessing > 0;
        census.minus += item->enchantment < 0 && item->blessing < 0;
        census.beyond_one += item->enchantment > 1;
        census.several += item->count > 1;
        census.least = min(census.least, item->count);
        census.most = max(census.most, item->count);
        census.fullest = max(census.fullest, item->contents.count);
        census.locked += item->locked;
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
        assert_rate(counts[class], SAMPLES, percent[class] / 100.0);
    }
    arena_free(g);
}

TEST(weapons_and_armour_get_random_enchantments)
{
    struct game *g = arena_new(1, NULL, NULL);
    const enum object kinds[] = {OBJECT_LONG_SWORD, OBJECT_RING_MAIL};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        struct census census = census_of(g, kinds[i]);
        assert_rate(census.plus, SAMPLES, 1.0 / 11);
        assert_rate(census.minus, SAMPLES, 1.0 / 11);
        assert_rate(census.blessed_plus, census.plus, 0.5);
        assert_rate(census.beyond_one, census.plus, 1.0 / 3);
        assert_rate(census.blessed, SAMPLES - census.plus - census.minus, 0.05);
        assert_rate(census.cursed, SAMPLES - census.plus - census.minus, 0.05);
    }
    arena_free(g);
}

TEST(each_class_has_its_odds_of_a_blessing)
{
    static const struct {
        enum object kind;
        double blessed, cursed;
    } cases[] = {
        {OBJECT_POTION_OF_HEALING, 1.0 / 8, 1.0 / 8},
        {OBJECT_SCROLL_OF_IDENTIFY, 1.0 / 8, 1.0 / 8},
        {OBJECT_OIL_LAMP, 0.1, 0.1},
        {OBJECT_AMULET_OF_ESP, 0.05, 0.05},
        {OBJECT_WAND_OF_STRIKING, 1.0 / 34, 1.0 / 34},
        {OBJECT_APPLE, 0, 0},
        {OBJECT_RING_OF_HUNGER, 0, 0.9},
    };
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct census census = census_of(g, cases[i].kind);
        assert_rate(census.blessed, SAMPLES, cases[i].blessed);
        assert_rate(census.cursed, SAMPLES, cases[i].cursed);
    }
    arena_free(g);
}

TEST(new_stacks_and_containers_have_their_sizes)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct census darts = census_of(g, OBJECT_DART);
    assert_int_equal(darts.least, 6);
    assert_int_equal(darts.most, 11);
    assert_int_equal(census_of(g, OBJECT_LONG_CANDLE).most, 7);
    assert_rate(census_of(g, OBJECT_APPLE).several, SAMPLES, 1.0 / 6);
    assert_int_equal(census_of(g, OBJECT_SACK).fullest, 1);
    struct census chests = census_of(g, OBJECT_CHEST);
    assert_int_equal(chests.fullest, 5);
    assert_rate(chests.locked, SAMPLES, 0.8);
    arena_free(g);
}

TEST(the_dearest_gems_lie_deep)
{
    struct game *g = arena_new(1, NULL, NULL);
    for (int i = 0; i < SAMPLES; i++) {
        assert_true(object_defs[random_object(g, CLASS_GEM)].cost < 2500);
    }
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
