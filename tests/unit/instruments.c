/* Horns, flutes, harps, drums and bells. */
#include "rules/body/status.h"
#include "rules/item/charge.h"
#include "rules/item/punishment.h"
#include "sense/discovery.h"
#include "tests/unit/workbench.h"

static struct creature *listener(struct game *g, const char *species, int squares)
{
    struct creature *monster = arena_monster(g, species, east_by(g, squares));
    monster->hp = (struct health){BENCH_HP, BENCH_HP};
    monster->dozing = false;
    return monster;
}

static void assert_ray(struct game *g, const char *description, const char *immune)
{
    struct spread damage = {0};
    int total = 0;
    for (int i = 0; i < 200; i++) {
        struct item *horn = bench_holding(g, description);
        horn->charges = 2;
        g->hero.discoveries[horn->kind].known = false;
        const struct creature *target = listener(g, "jackal", 1);
        const struct creature *spared = listener(g, immune, 2);
        APPLY(g, horn, .direction = EAST, .keys = "y");
        assert_true(horn->charges == 1 && object_known(g, horn->kind) && spared->hp.now == BENCH_HP);
        if (target->hp.now < BENCH_HP) {
            spread_add(&damage, BENCH_HP - target->hp.now);
            total += BENCH_HP - target->hp.now;
        }
    }
    assert_spread_within(damage, 6, 66);
    assert_true(damage.least < 19 && damage.most > 42);
    assert_in_range(total / damage.count, 27, 32);
}

TEST(fire_and_frost_horns_shoot_rays)
{
    struct game *g = bench_new();
    for (int squares = 1; squares <= 20; squares++) {
        set_terrain(g, east_by(g, squares), TERRAIN_FLOOR);
    }
    assert_ray(g, "fire horn", "red mold");
    assert_ray(g, "frost horn", "brown mold");
    static const char *const magical[] = {"fire horn", "frost horn", "magic flute", "magic harp", "drum of earthquake"};
    for (int i = 0; i < COUNT_OF(magical); i++) {
        struct item *instrument = bench_holding(g, magical[i]);
        const struct creature *jackal = listener(g, "jackal", 1);
        int charges = instrument->charges;
        status_set(g, g->you, STATUS_CONFUSED, 5);
        APPLY(g, instrument, .direction = EAST, .keys = "y");
        assert_true(was_said(g, "far from music") && instrument->charges == charges);
        assert_true(jackal->hp.now == BENCH_HP && !jackal->peaceful && !has_status(jackal, STATUS_ASLEEP));
    }
    arena_free(g);
}

TEST(horn_of_plenty_produces_food)
{
    struct game *g = bench_new();
    int potions = 0;
    for (int i = 0; i < 600; i++) {
        struct item *horn = bench_holding(g, "horn of plenty (0:1)");
        horn->blessing = (int8_t)(i % 3 - 1);
        APPLY(g, horn, .keys = "y");
        APPLY(g, horn, .keys = "y");
        assert_true(horn->charges == 0 && g->you->pack.count == 2);
        const struct item *yield = g->you->pack.at[g->you->pack.at[0] == horn];
        bool potion = object_of(yield)->class == CLASS_POTION;
        assert_true(potion ? !item_is(yield, QUALITY_MAGICAL) : object_of(yield)->class == CLASS_FOOD);
        assert_int_equal(yield->blessing, horn->blessing);
        potions += potion;
    }
    assert_odds(potions, 600, 1.0 / 13);
    arena_free(g);
}

struct reception {
    int asleep, tame, calm, woken, scared;
};

/* What 40 performances do to one listener at a distance. */
static struct reception perform_for(struct game *g, const char *instrument, const char *species, int squares,
                                    bool dozing)
{
    struct reception audience = {0};
    for (int i = 0; i < 40; i++) {
        struct item *tool = bench_holding(g, instrument);
        struct creature *monster = listener(g, species, squares);
        monster->dozing = dozing;
        APPLY(g, tool, .keys = "y");
        audience.asleep += has_status(monster, STATUS_ASLEEP);
        audience.tame += monster->tameness > 0;
        audience.calm += monster->peaceful && !monster->tameness;
        audience.woken += dozing && !monster->dozing;
        audience.scared += has_status(monster, STATUS_FLEEING);
    }
    return audience;
}

TEST(magic_flute_and_harp_subdue_monsters)
{
    struct game *g = bench_new();
    assert_int_equal(perform_for(g, "magic flute", "jackal", 1, false).asleep, 40);
    assert_int_equal(perform_for(g, "magic harp", "jackal", 1, false).tame, 40);
    assert_int_equal(perform_for(g, "magic flute", "jackal", 3, false).asleep, 0);
    assert_int_equal(perform_for(g, "magic harp", "jackal", 3, false).tame, 0);
    assert_in_range(perform_for(g, "magic flute", "tengu", 1, false).asleep, 1, 39);
    assert_in_range(perform_for(g, "magic harp", "tengu", 1, false).tame, 1, 39);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 18;
    assert_int_equal(perform_for(g, "wooden flute", "snake", 1, false).calm, 0);
    assert_int_equal(perform_for(g, "wooden harp", "wood nymph", 1, false).calm, 0);
    g->you->level = 30;
    assert_int_equal(perform_for(g, "magic flute", "jackal", 3, false).asleep, 40);
    assert_int_equal(perform_for(g, "magic harp", "jackal", 3, false).tame, 40);
    g->you->level = 20;
    assert_true(perform_for(g, "wooden flute", "snake", 1, false).calm > 0);
    assert_true(perform_for(g, "magic flute (0:0)", "snake", 1, false).calm > 0);
    assert_true(perform_for(g, "wooden harp", "wood nymph", 1, false).calm > 0);
    assert_true(perform_for(g, "magic harp (0:0)", "wood nymph", 1, false).calm > 0);
    assert_int_equal(perform_for(g, "wooden flute", "wood nymph", 1, false).calm, 0);
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 5;
    assert_int_equal(perform_for(g, "wooden flute", "snake", 1, false).calm, 0);
    arena_free(g);
}

static void assert_swallowed(struct game *g, enum terrain feature)
{
    set_terrain(g, east_by(g, 1), feature);
    for (int i = 0; i < 60 && terrain_at(g, east_by(g, 1)) == feature; i++) {
        APPLY(g, bench_holding(g, "drum of earthquake"), .keys = "y");
    }
    assert_true(terrain_at(g, east_by(g, 1)) == TERRAIN_FLOOR && cell_at(g, east_by(g, 1))->trap == TRAP_PIT);
}

TEST(drums_and_bugles_rouse_the_level)
{
    struct game *g = bench_new();
    assert_int_equal(perform_for(g, "leather drum", "jackal", 6, true).woken, 40);
    assert_in_range(perform_for(g, "leather drum", "tengu", 2, true).scared, 1, 39);
    struct item *bugle = bench_holding(g, "bugle");
    set_terrain(g, east_by(g, 40), TERRAIN_FLOOR);
    struct creature *soldier = listener(g, "soldier", 40);
    soldier->peaceful = soldier->dozing = true;
    APPLY(g, bugle, .keys = "y");
    assert_false(soldier->peaceful || soldier->dozing);

    g->you->level = 24;
    int monsters_fallen = 0;
    int own_falls = 0;
    for (int i = 0; i < 60; i++) {
        struct item *drum = bench_holding(g, "drum of earthquake");
        struct creature *jackal = listener(g, "jackal", -3);
        jackal->dozing = true;
        APPLY(g, drum, .keys = "y");
        assert_false(jackal->dozing);
        monsters_fallen += jackal->trapped > 0;
        own_falls += g->you->trapped > 0;
    }
    assert_true(monsters_fallen > 0 && own_falls > 0);
    static const enum terrain features[] = {TERRAIN_FOUNTAIN, TERRAIN_SINK, TERRAIN_ALTAR, TERRAIN_GRAVE,
                                            TERRAIN_THRONE};
    for (int i = 0; i < COUNT_OF(features); i++) {
        assert_swallowed(g, features[i]);
    }
    arena_free(g);
}
