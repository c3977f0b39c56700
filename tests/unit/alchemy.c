/* Mixing potions. */
#include "rules/item/dip.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "world/state.h"

#include <string.h>

enum { MIXINGS = 600 };

/* How often each kind came of it; an explosion or an evaporation leaves none. */
struct yield {
    int of[OBJECT_COUNT];
    int explosions, calm;
};

static void mix_once(struct game *g, const char *dipped, const char *into, struct yield *yield)
{
    empty_pack(g, g->you);
    g->you->hp = (struct health){100, 100};
    text_truncate(&arena_puppet(g)->told, 0);
    struct item *stack = arena_give(g, g->you, dipped, SLOT_NONE);
    struct item *potions = arena_give(g, g->you, scratch_format(g, "3 greased potions of %s", into), SLOT_NONE);
    int count = stack->count;
    dip_in_potion(g, stack, potions);
    assert_int_equal(potions->count, 2);
    if (strstr(text_string(&arena_puppet(g)->told), "BOOM!")) {
        yield->explosions++;
        assert_false(item_present(stack));
        assert_in_range(g->you->hp.now, 85, 99);
    } else {
        yield->calm++;
        yield->of[item_present(stack) ? stack->kind : OBJECT_NONE]++;
    }
    if (item_present(stack)) {
        assert_int_equal(stack->count, count);
        assert_int_equal(stack->blessing, 0);
        assert_int_equal(stack->diluted, stack->kind != OBJECT_POTION_OF_WATER);
    }
    world_sweep(g);
}

static struct yield mix_often(const char *dipped, const char *into, int times)
{
    struct game *g = arena_new(1, NULL, NULL);
    struct yield yield = {0};
    for (int i = 0; i < times; i++) {
        mix_once(g, dipped, into, &yield);
    }
    arena_free(g);
    return yield;
}

static void assert_recipe(const char *a, const char *b, enum object result)
{
    for (int order = 0; order < 2; order++) {
        struct text dipped = {0};
        text_format(&dipped, "potion of %s", order ? a : b);
        struct yield yield = mix_often(text_string(&dipped), order ? b : a, 8);
        assert_true(yield.calm > 0);
        assert_int_equal(yield.of[result], yield.calm);
        text_free(&dipped);
    }
}

static void assert_share(const struct yield *yield, enum object kind, int least_percent, int most_percent)
{
    assert_in_range(100 * yield->of[kind] / yield->calm, least_percent, most_percent);
}

TEST(alchemy_upgrades_the_healing_potions)
{
    assert_recipe("healing", "speed", OBJECT_POTION_OF_EXTRA_HEALING);
    for (int i = 0; i < 2; i++) {
        const char *gain = i ? "gain energy" : "gain level";
        assert_recipe("healing", gain, OBJECT_POTION_OF_EXTRA_HEALING);
        assert_recipe("extra healing", gain, OBJECT_POTION_OF_FULL_HEALING);
        assert_recipe("full healing", gain, OBJECT_POTION_OF_GAIN_ABILITY);
    }
}

TEST(alchemy_has_a_few_other_recipes)
{
    for (int i = 0; i < 2; i++) {
        const char *gain = i ? "gain energy" : "gain level";
        assert_recipe(gain, "fruit juice", OBJECT_POTION_OF_SEE_INVISIBLE);
        assert_recipe(gain, "booze", OBJECT_POTION_OF_HALLUCINATION);
        struct yield yield = mix_often("potion of confusion", gain, MIXINGS);
        assert_share(&yield, OBJECT_POTION_OF_BOOZE, 59, 74);
        assert_int_equal(yield.of[OBJECT_POTION_OF_BOOZE] + yield.of[OBJECT_POTION_OF_ENLIGHTENMENT], yield.calm);
    }
    struct yield yield = mix_often("potion of enlightenment", "levitation", MIXINGS);
    assert_share(&yield, OBJECT_POTION_OF_GAIN_LEVEL, 59, 74);
    assert_recipe("enlightenment", "booze", OBJECT_POTION_OF_CONFUSION);
    assert_recipe("fruit juice", "speed", OBJECT_POTION_OF_BOOZE);
    assert_recipe("fruit juice", "enlightenment", OBJECT_POTION_OF_BOOZE);
    assert_recipe("fruit juice", "sickness", OBJECT_POTION_OF_SICKNESS);
}

TEST(mixing_converts_the_stack_or_explodes)
{
    assert_in_range(mix_often("7 blessed potions of booze", "gain level", MIXINGS).explosions, 34, 86);
    assert_int_equal(mix_often("2 cursed potions of booze", "gain level", 20).explosions, 20);
    assert_int_equal(mix_often("potion of acid", "gain level", 20).explosions, 20);
    struct game *g = arena_new(1, NULL, NULL);
    mix_once(g, "cursed potion of confusion", "speed", &(struct yield){0});
    assert_true(creature_has(g, g->you, PROP_CONFUSION));
    arena_free(g);
}

TEST(unknown_mixtures_give_random_results)
{
    struct yield yield = mix_often("diluted potion of speed", "levitation", 20);
    assert_int_equal(yield.of[OBJECT_POTION_OF_WATER], yield.calm);
    yield = mix_often("potion of speed", "levitation", 2 * MIXINGS);
    assert_share(&yield, OBJECT_NONE, 44, 55);
    assert_share(&yield, OBJECT_POTION_OF_SICKNESS, 20, 30);
    assert_share(&yield, OBJECT_POTION_OF_WATER, 9, 17);
    int others =
        yield.calm - yield.of[OBJECT_NONE] - yield.of[OBJECT_POTION_OF_SICKNESS] - yield.of[OBJECT_POTION_OF_WATER];
    assert_in_range(100 * others / yield.calm, 7, 15);
}
