/* The Amulet and the invocation items cannot be destroyed, or put out of reach. */
#include "rules/ai/diet.h"
#include "rules/body/harm.h"
#include "rules/body/status.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/dig.h"
#include "tests/unit/expedition.h"
#include "tests/unit/sojourn.h"
#include "world/position.h"

static const enum object kinds[] = {OBJECT_AMULET_OF_YENDOR, OBJECT_BELL_OF_OPENING, OBJECT_BOOK_OF_THE_DEAD,
                                    OBJECT_CANDELABRUM_OF_INVOCATION};

enum { RELICS = COUNT_OF(kinds), SURFACING = 16 };

struct relics {
    struct item_ref refs[RELICS];
};

/* To a creature or, with NULL, onto a square. */
static struct relics deal(struct game *g, struct creature *holder, struct pos at)
{
    struct relics relics;
    for (int i = 0; i < RELICS; i++) {
        struct item *item = make_plain_item(g, kinds[i]);
        relics.refs[i] = (holder ? item_put_in_pack(g, item, holder) : item_put_on_floor(g, item, at))->self;
    }
    return relics;
}

static void assert_within_reach(const struct game *g, struct relics relics, const char *means)
{
    for (int i = 0; i < RELICS; i++) {
        const struct item *item = item_of(g, relics.refs[i]);
        bool lying = item && item->place == ITEM_ON_FLOOR && !square_is(g, item->at, FOOTING_SOLID) &&
                     !square_is(g, item->at, FOOTING_LIQUID);
        if (!item || item->kind != kinds[i] || !(lying || item->place == ITEM_CARRIED)) {
            fail_msg("the %s is lost to %s", object_defs[kinds[i]].name, means);
        }
    }
}

static struct game *unharmed(void)
{
    struct game *g = bench_new();
    g->birth.exploring = true;
    return g;
}

TEST(relics_survive_every_wand_and_spell_of_the_floor)
{
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        if (object_defs[kind].class != CLASS_WAND) {
            continue;
        }
        struct game *g = unharmed();
        struct relics lying = deal(g, NULL, east_by(g, 1));
        struct relics held = deal(g, arena_monster(g, "gnome", east_by(g, 2)), NOWHERE);
        struct item *wand = item_put_in_pack(g, make_plain_item(g, kind), g->you);
        wand->charges = 5;
        for (int i = 0; i < 3; i++) {
            bench_do(g, command_zap, (struct replies){.item = wand, .direction = EAST});
        }
        APPLY(g, wand, .keys = "y");
        assert_within_reach(g, lying, object_defs[kind].name);
        /* A carrier who has fallen to the next level has them there. */
        if (!first_living(g, SPECIES_GNOME) && item_of(g, held.refs[0])) {
            assert_within_reach(g, held, object_defs[kind].name);
        }
        arena_free(g);
    }
}

TEST(relics_survive_every_scroll_and_potion)
{
    for (enum object kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        enum object_class class = object_defs[kind].class;
        if (class != CLASS_SCROLL && class != CLASS_POTION) {
            continue;
        }
        struct game *g = unharmed();
        struct relics relics = deal(g, g->you, NOWHERE);
        for (int i = 0; i < 2 * RELICS; i++) {
            struct item *relic = item_of(g, relics.refs[i % RELICS]);
            struct item *agent = make_plain_item(g, kind);
            agent->blessing = (int8_t)(i % 3 - 1);
            agent = item_put_in_pack(g, agent, g->you);
            status_set(g, g->you, STATUS_CONFUSED, i / RELICS);
            if (class == CLASS_POTION) {
                bench_do(g, command_dip, (struct replies){.item = relic, .next_item = agent});
            } else if (relic->place == ITEM_CARRIED) {
                item_set_slot(g, relic, SLOT_WEAPON);
                bench_do(g, command_read, (struct replies){.item = agent, .next_item = relic, .at = g->you->at});
                item_set_slot(g, relic, SLOT_NONE);
            }
            assert_within_reach(g, relics, object_defs[kind].name);
        }
        arena_free(g);
    }
}

TEST(relics_go_into_no_container)
{
    struct game *g = unharmed();
    struct relics relics = deal(g, g->you, NOWHERE);
    struct item *bag = arena_give(g, g->you, "cursed bag of holding", SLOT_NONE);
    for (int i = 0; i < RELICS; i++) {
        APPLY(g, bag, .next_item = item_of(g, relics.refs[i]), .keys = "s");
    }
    assert_within_reach(g, relics, "a bag");
    struct creature *thief = arena_monster(g, "wood nymph", east_by(g, 2));
    relics = deal(g, thief, NOWHERE);
    slay(g, thief, (struct cause){.what = "a test", .fate = FATE_PETRIFIED});
    assert_non_null(find_item(&cell_at(g, east_by(g, 2))->pile, OBJECT_STATUE));
    assert_within_reach(g, relics, "a statue");
    arena_free(g);
}

TEST(relics_are_left_behind_by_whoever_vanishes)
{
    struct game *g = unharmed();
    struct creature *prince = arena_monster(g, "Asmodeus", east_by(g, 1));
    struct relics relics = deal(g, prince, NOWHERE);
    prince->peaceful = true;
    prince->mind.waiting = false;
    arena_give(g, g->you, "1000 gold pieces", SLOT_NONE);
    for (int i = 0; i < 10 && first_living(g, SPECIES_ASMODEUS); i++) {
        bench_play(g, COMMAND_WAIT, (struct replies){.text = "1000"});
    }
    assert_true(was_said(g, "vanishes"));
    assert_within_reach(g, relics, "a bribe");
    for (enum fate fate = FATE_NONE + 1; fate < FATE_COUNT; fate++) {
        bench_clear(g);
        struct creature *carrier = arena_monster(g, "gnome", east_by(g, 2));
        relics = deal(g, carrier, NOWHERE);
        slay(g, carrier, (struct cause){.what = "a test", .fate = fate});
        assert_within_reach(g, relics, fate_defs[fate].name);
    }
    arena_free(g);
}

TEST(relics_leave_a_level_only_with_the_hero)
{
    struct game *g = unharmed();
    int elsewhere = g->place + 1;
    struct creature *thief = arena_monster(g, "gnome", east_by(g, 2));
    struct relics relics = deal(g, thief, NOWHERE);
    creature_depart(g, thief, elsewhere, ARRIVAL_BY_FALL);
    world_sweep(g);
    assert_within_reach(g, relics, "a trap door");

    struct creature *follower = arena_monster(g, "gnome", east_by(g, 1));
    deal(g, follower, NOWHERE);
    int carried = follower->pack.count;
    creature_depart(g, g->you, elsewhere, ARRIVAL_BY_LINK);
    creature_depart(g, follower, elsewhere, ARRIVAL_BY_LINK);
    assert_int_equal(follower->pack.count, carried);
    arena_free(g);
}

TEST(relics_are_eaten_by_nothing)
{
    struct game *g = unharmed();
    static const char *const eaters[] = {"rock mole", "xorn", "rust monster", "gelatinous cube"};
    for (int i = 0; i < 2 * COUNT_OF(eaters); i++) {
        bench_clear(g);
        struct creature *eater = arena_monster(g, eaters[i / 2], east_by(g, 2));
        eater->peaceful = true;
        eater->tameness = i % 2 * 10;
        struct relics relics = deal(g, NULL, eater->at);
        for (int relic = 0; relic < RELICS; relic++) {
            assert_int_equal(taste_of(g, eater, item_of(g, relics.refs[relic])), TASTE_INEDIBLE);
        }
        bide(g, 10);
        assert_within_reach(g, relics, eaters[i / 2]);
    }
    arena_free(g);
}

TEST(relics_work_their_way_out_of_any_terrain)
{
    struct game *g = unharmed();
    struct pos at = east_by(g, 3);
    for (enum terrain terrain = TERRAIN_NONE + 1; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain_is(terrain, FOOTING_DOOR) ||
            !(terrain_is(terrain, FOOTING_SOLID) || terrain_is(terrain, FOOTING_LIQUID))) {
            continue;
        }
        bench_clear(g);
        struct relics relics = deal(g, NULL, at);
        bury_pile(g, at);
        set_terrain(g, at, terrain);
        bide(g, SURFACING);
        assert_within_reach(g, relics, terrain_defs[terrain].name);
        for (int i = 0; i < RELICS && terrain_is(terrain, FOOTING_LIQUID); i++) {
            item_lands(g, item_of(g, relics.refs[i]), at);
        }
        assert_within_reach(g, relics, terrain_defs[terrain].name);
        set_terrain(g, at, TERRAIN_FLOOR);
    }
    arena_free(g);
}

TEST(relics_dropped_in_the_river_come_ashore)
{
    struct game *g = sojourn_at(1, SPECIAL_RIVER);
    struct relics relics = deal(g, g->you, NOWHERE);
    bestow(g, PROP_FLYING, true);
    creature_move(g, g->you, pos_at(MAP_WIDTH / 2, MAP_HEIGHT / 2));
    bide(g, 100);
    for (int i = 0; i < RELICS; i++) {
        bench_play(g, COMMAND_DROP, (struct replies){.item = item_of(g, relics.refs[i])});
        assert_int_equal(item_of(g, relics.refs[i])->place, ITEM_ON_FLOOR);
    }
    assert_within_reach(g, relics, "the River");
    arena_free(g);
}

TEST(relics_outlast_an_illusion)
{
    struct game *g = wayfarer_new(1);
    struct place *place = rung_in(g, BRANCH_MADNESS, 1);
    place->trinsic = TRINSIC_BLINDNESS;
    replace_string(&place->theme, "mindless");
    warp_to(g, place);
    bestow(g, PROP_BLINDNESS, true);
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    assert_true(newcomer(g)->illusory);
    struct relics held = deal(g, newcomer(g), NOWHERE);
    struct relics lying = deal(g, NULL, link_by(g, TERRAIN_DOWN_STAIRS)->at);
    bestow(g, PROP_BLINDNESS, false);
    bench_play(g, COMMAND_LOOK, (struct replies){0});
    assert_null(newcomer(g));
    assert_within_reach(g, held, "an illusion");
    assert_within_reach(g, lying, "an illusion");
    arena_free(g);
}
