/* The figures of foods, and their fortunes. */
#include "rules/body/food.h"

#include "content/files.h"
#include "rules/body/hunger.h"
#include "rules/body/status.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"

#include <string.h>

TEST(prepared_foods_have_standard_nutrition)
{
    static const struct {
        const char *name;
        int nutrition, turns;
    } foods[] = {
        {"food ration", 800, 5},    {"lembas wafer", 800, 2},
        {"cram ration", 600, 3},    {"K-ration", 400, 1},
        {"C-ration", 300, 1},       {"pancake", 200, 2},
        {"tripe ration", 200, 2},   {"huge chunk of meat", 2000, 20},
        {"slime mold", 250, 1},     {"lump of royal jelly", 200, 1},
        {"melon", 100, 1},          {"candy bar", 100, 1},
        {"cream pie", 100, 1},      {"egg", 80, 1},
        {"orange", 80, 1},          {"banana", 80, 1},
        {"apple", 50, 1},           {"pear", 50, 1},
        {"carrot", 50, 1},          {"fortune cookie", 40, 1},
        {"clove of garlic", 40, 1}, {"sprig of wolfsbane", 40, 1},
        {"kelp frond", 30, 1},      {"eucalyptus leaf", 30, 1},
        {"meatball", 5, 1},
    };
    struct game *g = arena_new(1, NULL, NULL);
    replace_string(&g->birth.fruit, "quince");
    set_add(g->you->intrinsics, PROP_SLOW_DIGESTION);
    properties_refresh(g, g->you);
    for (int i = 0; i < COUNT_OF(foods); i++) {
        item_put_on_floor(g, item_new(g, (enum object)names_find(&object_names, foods[i].name)), g->you->at);
        status_set(g, g->you, STATUS_NAUSEOUS, 0);
        nourish(g, 200 - g->hero.nutrition);
        g->turn = 1;
        arena_puppet(g)->keys = "yy";
        arena_play(g, (struct command){.kind = COMMAND_EAT});
        assert_int_equal(g->hero.nutrition, 200 + foods[i].nutrition);
        assert_int_equal(g->turn, 1 + foods[i].turns);
    }
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "yummy quince"));
    arena_free(g);
}

static int true_fortunes_in_200(struct game *g, const char *cookie)
{
    const struct item *item = arena_give(g, g->you, cookie, SLOT_NONE);
    struct text *told = &arena_puppet(g)->told;
    int truths = 0;
    for (int i = 0; i < 200; i++) {
        text_truncate(told, 0);
        read_fortune(g, item);
        const char *fortune = strchr(text_string(told), '\n') + 1;
        bool is_true = strstr(content_file("rumors/true.txt"), fortune);
        assert_true(is_true != (strstr(content_file("rumors/false.txt"), fortune) != NULL));
        truths += is_true;
    }
    return truths;
}

TEST(fortune_cookie_holds_a_rumour)
{
    struct game *g = arena_new(1, NULL, NULL);
    assert_int_equal(true_fortunes_in_200(g, "blessed fortune cookie"), 200);
    assert_int_equal(true_fortunes_in_200(g, "cursed fortune cookie"), 0);
    assert_in_range(true_fortunes_in_200(g, "uncursed fortune cookie"), 74, 126);
    status_set(g, g->you, STATUS_BLIND, 10);
    aftertaste(g, g->you->pack.at[0]);
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "cannot read it"));
    arena_free(g);
}

TEST(whatever_a_corpse_conveys_is_a_boon)
{
    struct property_set boons = {0};
    for (enum boon boon = BOON_NONE + 1; boon < BOON_COUNT; boon++) {
        set_add(boons, boon_defs[boon].property);
    }
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        struct property_set both = boons;
        set_add_all(both, species_defs[species].conveys);
        assert_memory_equal(&both, &boons, sizeof boons);
    }
}
