/* Gems, glass and gray stones. */
#include "rules/body/status.h"
#include "rules/faith/luck.h"
#include "rules/item/throw.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/engraving.h"
#include "sense/discovery.h"
#include "tests/unit/workbench.h"

static int dearest_found(struct game *g, int depth, int counts[])
{
    int dearest = 0;
    here(g)->depth = depth;
    for (int i = 0; i < 4000; i++) {
        enum object kind = random_object(g, CLASS_GEM);
        counts[kind]++;
        dearest = max(dearest, object_defs[kind].cost);
    }
    return dearest;
}

TEST(gems_mix_with_worthless_glass)
{
    static const struct {
        enum object kind;
        int cost;
    } gems[] = {{OBJECT_AGATE, 200},       {OBJECT_OBSIDIAN, 200},          {OBJECT_EMERALD, 2500},
                {OBJECT_BLACK_OPAL, 2500}, {OBJECT_SAPPHIRE, 3000},         {OBJECT_RUBY, 3500},
                {OBJECT_DIAMOND, 4000},    {OBJECT_DILITHIUM_CRYSTAL, 4500}};
    for (int i = 0; i < COUNT_OF(gems); i++) {
        assert_int_equal(object_defs[gems[i].kind].cost, gems[i].cost);
    }
    struct game *g = bench_new();
    int shallow[OBJECT_COUNT] = {0};
    int counts[OBJECT_COUNT] = {0};
    assert_true(dearest_found(g, 1, shallow) < 2500);
    assert_true(dearest_found(g, 30, counts) >= 4000);
    int glass = 0;
    int colors = 0;
    int real = 0;
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        enum material material = object_defs[kind].material;
        if (counts[kind] && material != MATERIAL_MINERAL) {
            glass += material == MATERIAL_GLASS ? counts[kind] : 0;
            colors += material == MATERIAL_GLASS;
            real += material == MATERIAL_GEMSTONE ? counts[kind] : 0;
            assert_true(ends_with(object_look(g, kind), " gem") && !object_known(g, kind));
            assert_true(material == MATERIAL_GLASS || object_defs[kind].cost >= 200);
        }
    }
    assert_int_equal(colors, 9);
    assert_odds(glass, 4000, 0.69);
    assert_odds(real, 4000, 0.17);
    assert_odds(counts[OBJECT_ROCK], 4000, 0.1);
    assert_odds(4000 - glass - real - counts[OBJECT_ROCK], 4000, 0.04);
    arena_free(g);
}

TEST(hard_gems_engrave_and_soft_ones_smudge)
{
    static const enum object hard[] = {OBJECT_DIAMOND,    OBJECT_RUBY,    OBJECT_JACINTH,    OBJECT_SAPPHIRE,
                                       OBJECT_BLACK_OPAL, OBJECT_EMERALD, OBJECT_AQUAMARINE, OBJECT_TOPAZ};
    struct game *g = bench_new();
    for (enum object kind = OBJECT_NONE; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].class != CLASS_GEM || object_defs[kind].material == MATERIAL_MINERAL) {
            continue;
        }
        bool carves = false;
        for (int i = 0; i < COUNT_OF(hard); i++) {
            carves |= hard[i] == kind;
        }
        struct item *gem = bench_holding(g, object_defs[kind].name);
        engrave(g, g->you->at, WRITING_NONE, "");
        bench_play(g, COMMAND_ENGRAVE, (struct replies){gem, .text = "x"});
        assert_int_equal(engraving_at(g, g->you->at)->writing, carves ? WRITING_CARVED : WRITING_DUST);
    }
    arena_free(g);
}

static struct spread luck_from(struct game *g, const char *description, bool known, const char *species)
{
    struct spread luck = {0};
    int stayed = 0;
    for (int i = 0; i < 80; i++) {
        struct item *gem = bench_holding(g, description);
        struct creature *unicorn = arena_monster(g, species, east_by(g, 2));
        g->hero.discoveries[gem->kind].known = known;
        g->hero.luck = 0;
        throw_item(g, g->you, gem, EAST);
        assert_true(unicorn->peaceful && item_carrier(g, gem) == unicorn);
        stayed += same_pos(unicorn->at, east_by(g, 2));
        spread_add(&luck, g->hero.luck);
    }
    assert_true(stayed < 5);
    return luck;
}

TEST(unicorns_catch_gems_and_change_luck)
{
    static const struct {
        const char *gem;
        bool known;
        const char *unicorn;
        int least, most;
    } gifts[] = {
        {"ruby", true, "white unicorn", 5, 5},
        {"ruby named precious", false, "white unicorn", 2, 2},
        {"ruby", false, "white unicorn", 1, 1},
        {"ruby", true, "black unicorn", -3, 3},
        {"ruby named precious", false, "gray unicorn", -1, 1},
        {"ruby", false, "black unicorn", -1, 1},
        {"worthless piece of red glass", false, "white unicorn", 0, 0},
    };
    struct game *g = bench_new();
    for (int i = 0; i < COUNT_OF(gifts); i++) {
        struct spread luck = luck_from(g, gifts[i].gem, gifts[i].known, gifts[i].unicorn);
        assert_spread(luck, gifts[i].least, gifts[i].most);
    }
    arena_free(g);
}

/* What is left of so much Luck after the time in which a point fades. */
static int luck_left(struct game *g, int start)
{
    g->hero.luck = start;
    for (g->turn = 1; g->turn <= 600; g->turn++) {
        luck_turn(g);
    }
    return g->hero.luck;
}

TEST(luckstone_holds_and_boosts_luck)
{
    static const struct {
        const char *stone;
        int boost, good_left, bad_left;
    } stones[] = {{"blessed luckstone", 3, 2, -1},
                  {"uncursed luckstone", 3, 2, -2},
                  {"cursed luckstone", -3, 1, -2},
                  {"blessed flint", 0, 1, -1}};
    struct game *g = bench_new();
    assert_int_equal(object_defs[OBJECT_LUCKSTONE].cost, 60);
    for (int i = 0; i < COUNT_OF(stones); i++) {
        struct item *stone = bench_holding(g, stones[i].stone);
        assert_int_equal(luck(g), g->hero.luck + stones[i].boost);
        assert_int_equal(luck_left(g, 2), stones[i].good_left);
        assert_int_equal(luck_left(g, -2), stones[i].bad_left);
        item_put_inside(g, stone, arena_give(g, g->you, "sack", SLOT_NONE));
        assert_int_equal(luck(g), g->hero.luck);
        assert_int_equal(luck_left(g, 2), 1);
    }
    arena_free(g);
}

TEST(loadstone_cannot_be_dropped_while_cursed)
{
    struct game *g = bench_new();
    assert_true(object_defs[OBJECT_LOADSTONE].cost == 1 && object_defs[OBJECT_FLINT].cost == 1);
    struct item *stone = make_item(g, OBJECT_LOADSTONE);
    stone->count = 1;
    assert_true(stone->blessing < 0 && item_weight(g, stone) == 500);
    item_put_on_floor(g, stone, g->you->at);
    struct item *ballast = arena_give(g, g->you, "rock", SLOT_NONE);
    ballast->count = 300;
    bench_do(g, command_pickup, (struct replies){.item = stone});
    assert_int_equal(stone->place, ITEM_CARRIED);
    item_destroy(g, ballast);
    bench_do(g, command_drop, (struct replies){.item = stone});
    bench_do(g, command_throw, (struct replies){stone, .direction = EAST});
    assert_int_equal(stone->place, ITEM_CARRIED);
    stone->blessing = 0;
    bench_do(g, command_drop, (struct replies){.item = stone});
    assert_true(stone->place == ITEM_ON_FLOOR && stone->blessing < 0);

    static const char *const grays[] = {"loadstone", "flint", "luckstone", "touchstone"};
    g->hero.attributes[ATTRIBUTE_STRENGTH] = 18;
    for (int i = 0; i < COUNT_OF(grays); i++) {
        bench_clear(g);
        stone = bench_put(g, grays[i], east_by(g, 1));
        assert_int_equal(item_weight(g, stone), i == 0 ? 500 : 10);
        bench_do(g, command_kick, (struct replies){.direction = EAST});
        assert_int_equal(cell_at(g, east_by(g, 1))->pile.count, i == 0);
    }
    arena_free(g);
}

/* Returns what was rubbed, which was unknown. */
static struct item *rub_on(struct game *g, const char *stone, const char *description)
{
    struct item *tool = bench_holding(g, stone);
    struct item *item = arena_give(g, g->you, description, SLOT_NONE);
    g->hero.discoveries[item->kind].known = false;
    bench_do(g, command_rub, (struct replies){.item = tool, .next_item = item});
    return item;
}

TEST(touchstone_tells_gems_from_glass)
{
    struct game *g = bench_new();
    assert_int_equal(object_defs[OBJECT_TOUCHSTONE].cost, 45);
    assert_true(item_kind_known(g, rub_on(g, "blessed touchstone", "ruby")));
    assert_true(item_kind_known(g, rub_on(g, "blessed touchstone", "worthless piece of red glass")));
    assert_false(item_kind_known(g, rub_on(g, "blessed flint", "ruby")));
    assert_false(item_kind_known(g, rub_on(g, "uncursed touchstone", "ruby")));
    assert_true(was_said(g, "red streaks"));
    rub_on(g, "uncursed touchstone", "worthless piece of red glass");
    assert_true(was_said(g, "You make scratch marks"));
    static const char *const grays[] = {"touchstone", "flint", "luckstone", "loadstone"};
    for (int i = 0; i < COUNT_OF(grays); i++) {
        rub_on(g, grays[i], "dagger");
        assert_int_equal(was_said(g, "scritch"), i == 0);
    }
    int shattered = 0;
    for (int i = 0; i < 300; i++) {
        shattered += !item_present(rub_on(g, "cursed touchstone", "ruby"));
    }
    assert_odds(shattered, 300, 0.2);
    g->you->role = ROLE_ARCHEOLOGIST;
    properties_refresh(g, g->you);
    assert_true(item_kind_known(g, rub_on(g, "uncursed touchstone", "ruby")));
    g->you->role = ROLE_VALKYRIE;
    g->you->race = RACE_GNOME;
    properties_refresh(g, g->you);
    assert_true(item_kind_known(g, rub_on(g, "uncursed touchstone", "ruby")));
    arena_free(g);
}
