/* Drawbridges, ice, and kicks at what can kick back. */
#include "rules/body/status.h"
#include "rules/item/decay.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/drawbridge.h"
#include "tests/unit/workbench.h"
#include "world/position.h"

/* The span is just east of the hero, and the gate beyond it. */
static void build_gatehouse(struct game *g, bool lowered)
{
    bench_clear(g);
    set_terrain(g, east_by(g, 1), TERRAIN_WATER);
    build_bridge(g, east_by(g, 1), east_by(g, 2), lowered);
}

static void assert_bridge(const struct game *g, enum terrain span, enum terrain gate)
{
    assert_int_equal(terrain_at(g, east_by(g, 1)), span);
    assert_int_equal(terrain_at(g, east_by(g, 2)), gate);
}

static void play(struct game *g, const char *notes)
{
    APPLY(g, bench_holding(g, "wooden flute"), .keys = "nn", .text = notes);
}

static void zap_east(struct game *g, const char *wand)
{
    bench_do(g, command_zap, (struct replies){.item = arena_give(g, g->you, wand, SLOT_NONE), .direction = EAST});
}

TEST(drawbridge_obeys_tune_and_magic)
{
    struct game *g = bench_new();
    assert_int_equal(strspn(passtune(g), "ABCDEFG"), 5);
    replace_string(&g->passtune, "ABCAG");
    build_gatehouse(g, false);
    play(g, "AAEBA");
    assert_true(was_said(g, "2 tumblers click and 1 gear turn"));
    play(g, "ABCAGG");
    assert_true(was_said(g, "5 gears turn"));
    play(g, "DD?");
    assert_false(was_said(g, "You hear"));
    assert_bridge(g, TERRAIN_WATER, TERRAIN_RAISED_DRAWBRIDGE);
    creature_move(g, g->you, east_by(g, -1));
    play(g, "ABCAG");
    creature_move(g, g->you, east_by(g, 1));
    assert_bridge(g, TERRAIN_WATER, TERRAIN_RAISED_DRAWBRIDGE);
    play(g, "abcag");
    assert_bridge(g, TERRAIN_DRAWBRIDGE, TERRAIN_PORTCULLIS);
    APPLY(g, bench_holding(g, "bugle"), .keys = "ny");
    assert_bridge(g, TERRAIN_WATER, TERRAIN_RAISED_DRAWBRIDGE);
    zap_east(g, "wand of opening");
    assert_bridge(g, TERRAIN_DRAWBRIDGE, TERRAIN_PORTCULLIS);
    zap_east(g, "wand of locking");
    assert_bridge(g, TERRAIN_WATER, TERRAIN_RAISED_DRAWBRIDGE);
    APPLY(g, bench_holding(g, "blessed Bell of Opening"));
    assert_bridge(g, TERRAIN_DRAWBRIDGE, TERRAIN_PORTCULLIS);
    for (int lowered = 0; lowered <= 1; lowered++) {
        build_gatehouse(g, lowered);
        zap_east(g, "wand of striking");
        assert_bridge(g, TERRAIN_WATER, TERRAIN_DOORWAY);
    }
    arena_free(g);
}

typedef bool bridge_move(struct game *g, struct creature *doer, struct pos at);

static int count_crushed(struct game *g, bridge_move *move, const char *species, int square, bool frozen)
{
    int crushed = 0;
    for (int i = 0; i < 60; i++) {
        build_gatehouse(g, move != lower_bridge);
        struct creature *victim = arena_monster(g, species, east_by(g, square));
        status_set(g, victim, STATUS_PARALYZED, frozen ? 10 : 0);
        assert_true(move(g, g->you, east_by(g, 2)));
        crushed += victim->dead;
        arena_check(g);
    }
    return crushed;
}

TEST(moving_drawbridge_crushes_what_it_catches)
{
    struct game *g = bench_new();
    assert_int_equal(count_crushed(g, lower_bridge, "raven", 1, true), 60);
    assert_int_equal(count_crushed(g, raise_bridge, "jackal", 1, true), 60);
    assert_int_equal(count_crushed(g, raise_bridge, "jackal", 2, true), 60);
    assert_int_equal(count_crushed(g, wreck_bridge, "jackal", 2, true), 60);
    assert_in_range(count_crushed(g, raise_bridge, "jackal", 2, false), 20, 52);
    assert_in_range(count_crushed(g, lower_bridge, "raven", 1, false), 4, 33);
    assert_int_equal(count_crushed(g, raise_bridge, "xorn", 2, true), 0);
    build_gatehouse(g, true);
    const struct item *on_span = bench_put(g, "scroll of light", east_by(g, 1));
    const struct item *in_gate = bench_put(g, "mace", east_by(g, 2));
    const struct item *relic = bench_put(g, "Amulet of Yendor", east_by(g, 2));
    raise_bridge(g, g->you, east_by(g, 2));
    assert_true(on_span->kind == OBJECT_SCROLL_OF_BLANK_PAPER && !item_present(in_gate));
    /* It falls in the moat, which casts it up on the bank. */
    assert_true(item_present(relic) && square_is(g, relic->at, FOOTING_GROUND));
    assert_int_equal(distance_squared(relic->at, east_by(g, 1)), 1);
    build_gatehouse(g, true);
    creature_move(g, g->you, east_by(g, 2));
    status_set(g, g->you, STATUS_PARALYZED, 10);
    raise_bridge(g, g->you, g->you->at);
    assert_string_equal(g->ending.cause, "killed by a closing drawbridge");
    arena_free(g);
}

static int count_slips(struct game *g, enum object boots)
{
    int slips = 0;
    for (int i = 0; i < 400; i++) {
        bench_clear(g);
        if (boots) {
            item_set_slot(g, item_put_in_pack(g, item_new(g, boots), g->you), SLOT_BOOTS);
        }
        set_terrain(g, east_by(g, i % 2 ? -1 : 1), TERRAIN_ICE);
        bench_do(g, command_step, (struct replies){.direction = i % 2 ? WEST : EAST});
        slips += has_status(g->you, STATUS_SPRAWLED);
    }
    return slips;
}

TEST(ice_makes_walkers_slip)
{
    struct game *g = bench_new();
    assert_true(creature_has(g, g->you, PROP_COLD_RESISTANCE));
    assert_odds(count_slips(g, OBJECT_NONE), 400, 1.0 / 3);
    g->you->role = ROLE_WIZARD;
    properties_refresh(g, g->you);
    g->guises[OBJECT_SPEED_BOOTS].look = LOOK_SNOW_BOOTS;
    assert_odds(count_slips(g, OBJECT_LOW_BOOTS), 400, 0.5);
    assert_int_equal(count_slips(g, OBJECT_SPEED_BOOTS), 0);
    const struct item *chilled = item_put_on_floor(g, make_corpse(g, SPECIES_JACKAL), g->you->at);
    const struct item *warm = item_put_on_floor(g, make_corpse(g, SPECIES_JACKAL), east_by(g, 5));
    items_age(g, 300, false);
    assert_true(item_present(chilled) && !item_present(warm));
    arena_free(g);
}

struct kicks {
    struct spread damage;
    int blocked, dodged, driven;
};

static struct kicks kick_at(struct game *g, const char *species, const char *boots)
{
    struct kicks kicks = {0};
    g->you->level = 20;
    g->hero.attributes[ATTRIBUTE_STRENGTH] = g->hero.attributes[ATTRIBUTE_CONSTITUTION] = 17;
    g->hero.attributes[ATTRIBUTE_DEXTERITY] = 12;
    for (int i = 0; i < 400; i++) {
        bench_clear(g);
        arena_give(g, g->you, boots, SLOT_BOOTS);
        struct creature *target = arena_monster(g, species, east_by(g, 1));
        target->hp = (struct health){100, 100};
        bench_do(g, command_kick, (struct replies){.direction = EAST});
        if (was_said(g, "You kick")) {
            spread_add(&kicks.damage, 100 - target->hp.now);
        }
        kicks.blocked += was_said(g, "blocks your kick") && target->hp.now == 100;
        kicks.dodged += was_said(g, "dodges your kick") && !same_pos(target->at, east_by(g, 1));
        kicks.driven += same_pos(target->at, east_by(g, 2));
    }
    return kicks;
}

TEST(kicking_monsters_does_modest_damage)
{
    struct game *g = bench_new();
    struct kicks slow = kick_at(g, "human zombie", "+2 low boots");
    assert_spread(slow.damage, 1 + 2, 3 + 2);
    assert_int_equal(slow.blocked + slow.dodged + slow.driven, 0);
    struct kicks thick = kick_at(g, "stone golem", "+2 low boots");
    assert_spread_within(thick.damage, 0, 0);
    struct kicks nimble = kick_at(g, "Woodland-elf", "low boots");
    assert_true(nimble.blocked > 0 && nimble.dodged > 0);
    assert_odds(nimble.blocked + nimble.dodged, 400, 0.25);
    struct kicks martial = kick_at(g, "human zombie", "+0 kicking boots");
    assert_spread(martial.damage, 1, 3 + 6);
    assert_odds(martial.driven, martial.damage.count, 1.0 / 3);
    arena_free(g);
}
