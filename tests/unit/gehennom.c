/* The levels of Gehennom, and what is found on them. */
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "rules/faith/pray.h"
#include "rules/spawn/mkobj.h"
#include "tests/common/arena.h"
#include "tests/unit/survey.h"
#include "world/residence.h"

#include <string.h>

static struct place *rung_at(const struct game *g, int rung)
{
    return place_in(g, BRANCH_GEHENNOM, top_of(g, BRANCH_GEHENNOM)->depth + rung - 1);
}

static void build(struct game *g, const struct place *place)
{
    if (g->level) {
        level_close(g);
    }
    dungeon_build(g, place->number);
    world_sweep(g);
}

TEST(gehennom_is_fourteen_to_eighteen_levels)
{
    struct spread lengths = {0};
    for (int seed = 0; seed < test_effort(150, 3000); seed++) {
        struct game *g = planned(seed);
        int levels = count_levels(g, BRANCH_GEHENNOM);
        int fillers = 0;
        for (int rung = 1; rung <= levels; rung++) {
            fillers += !rung_at(g, rung)->special;
        }
        spread_add(&lengths, levels);
        assert_true(2 * fillers > levels);
        assert_string_equal(rung_at(g, levels - 1)->special, "vibrating");
        assert_string_equal(rung_at(g, levels)->special, "sanctum");
        world_free(g);
    }
    assert_spread(lengths, 14, 18);
}

static bool is_walked_openly(const void *context, struct pos from, struct pos to)
{
    bool passable = !square_is(context, from, FOOTING_SOLID) || terrain_at(context, from) == TERRAIN_CLOSED_DOOR;
    return (from.x == to.x || from.y == to.y) && passable && !square_is(context, from, FOOTING_LIQUID);
}

struct tunneling {
    int rooms, floor, tunnel, hugging, secret;
};

static void survey_filler(const struct game *g, struct tunneling *sum)
{
    struct distances openly;
    struct distances at_all;
    struct area stairs = area_rectangle(here(g)->links.at[0]->at, here(g)->links.at[0]->at);
    struct area floors = {0};
    distances_measure(&openly, &stairs, MAP_SQUARES, is_walked_openly, g);
    measure_from_stairs(g, &at_all);
    EACH_SQUARE (at) {
        area_add(&floors, room_at(g, at) ? at : NOWHERE);
    }
    EACH (link, link, &here(g)->links) {
        assert_true(link->by == BY_PORTAL || distances_at(&openly, link->at) != UNREACHED);
    }
    struct area walled = area_grown(&floors, DIRECTION_NONE);
    struct area ringed = area_grown(&walled, DIRECTION_NONE);
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_CORRIDOR) {
            assert_int_not_equal(distances_at(&at_all, at), UNREACHED);
            sum->tunnel++;
            sum->hugging += area_has(&ringed, at);
            sum->secret += distances_at(&openly, at) == UNREACHED;
        }
    }
    assert_true(g->level->rooms.count >= 2);
    sum->rooms += g->level->rooms.count;
    sum->floor += area_count(&floors);
}

TEST(gehennom_fillers_are_caverns_and_tunnels)
{
    struct tunneling zones[3] = {0};
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        int levels = count_levels(g, BRANCH_GEHENNOM);
        const int rungs[] = {1, levels / 2, levels - 2};
        for (int zone = 0; zone < COUNT_OF(zones); zone++) {
            struct place *place = rung_at(g, rungs[zone]);
            replace_string(&place->special, NULL);
            build(g, place);
            survey_filler(g, &zones[zone]);
        }
        world_free(g);
    }
    int sizes[COUNT_OF(zones)];
    for (int zone = 0; zone < COUNT_OF(zones); zone++) {
        sizes[zone] = zones[zone].floor / max(1, zones[zone].rooms);
        assert_in_range(100 * zones[zone].hugging / max(1, zones[zone].tunnel), 65, 100);
        assert_in_range(100 * zones[zone].secret / max(1, zones[zone].tunnel), 30, 85);
    }
    assert_in_range(sizes[0], 2 * sizes[1], 250);
    assert_in_range(sizes[2], 3 * sizes[1] / 2, sizes[0]);
}

TEST(gehennoms_side_branches_allow_prayer)
{
    struct game *g = arena_new(1, NULL, NULL);
    EACH (place, place, &g->places) {
        assert_int_equal(set_has(place->traits, LEVEL_GODLESS),
                         place->branch == BRANCH_GEHENNOM || place->branch == BRANCH_GATEWAY);
    }
    static const enum branch branches[] = {BRANCH_GEHENNOM, BRANCH_ETERNITY, BRANCH_SILENCE, BRANCH_WIZARD,
                                           BRANCH_MADNESS};
    for (int i = 0; i < COUNT_OF(branches); i++) {
        warp_to(g, top_of(g, branches[i]));
        g->hero.devotion.timeout = 0;
        assert_int_equal(plea_now(g), branches[i] == BRANCH_GEHENNOM ? PLEA_UNWORTHY : PLEA_ACCEPTED);
    }
    arena_free(g);
}

enum { FINDS = 1500 };

struct haul {
    int kinds[OBJECT_COUNT];
    int spendable, rare, cursed, improved;
};

static bool is_consumable(const struct object_def *def)
{
    return def->class == CLASS_POTION || def->class == CLASS_SCROLL || def->class == CLASS_FOOD;
}

static void gather(struct game *g, struct haul *haul)
{
    for (int i = 0; i < FINDS; i++) {
        struct item *item = make_random_item(g);
        struct item *sword = make_item(g, OBJECT_LONG_SWORD);
        const struct object_def *def = object_of(item);
        haul->kinds[item->kind]++;
        haul->spendable += is_consumable(def) || def->class == CLASS_COIN || def->class == CLASS_GEM;
        haul->rare += (def->class == CLASS_POTION || def->class == CLASS_SCROLL) && def->odds <= 20;
        haul->cursed += item->blessing < 0;
        haul->improved += sword->enchantment > 0;
        item_destroy(g, item);
        item_destroy(g, sword);
    }
    world_sweep(g);
}

static bool gives_outright(const struct object_def *def, enum property property)
{
    return set_has(def->grants, property) ||
           (def->effect_count > 0 && set_has(status_defs[def->effects[0].status].grants, property));
}

TEST(gehennom_loot_is_richer)
{
    struct haul above = {0};
    struct haul below = {0};
    struct game *g = planned(1);
    build(g, place_in(g, BRANCH_DUNGEONS, 20));
    gather(g, &above);
    build(g, rung_at(g, 1));
    gather(g, &below);
    assert_in_range(below.spendable, FINDS * 7 / 10, FINDS * 9 / 10);
    assert_true(below.kinds[OBJECT_GOLD_PIECE] > FINDS / 10);
    assert_true(below.rare > 2 * above.rare && 2 * below.cursed < above.cursed &&
                below.improved > above.improved * 4 / 3);

    static const enum property resistances[] = {PROP_FIRE_RESISTANCE, PROP_COLD_RESISTANCE, PROP_SHOCK_RESISTANCE};
    int sources[COUNT_OF(resistances)] = {0};
    int own = 0;
    for (enum object kind = OBJECT_NONE + 1; kind != OBJECT_COUNT; kind++) {
        if (below.kinds[kind] && !object_defs[kind].odds && kind != OBJECT_GOLD_PIECE) {
            own++;
            assert_int_equal(above.kinds[kind], 0);
            for (int i = 0; i < COUNT_OF(resistances); i++) {
                sources[i] += gives_outright(&object_defs[kind], resistances[i]);
            }
        }
    }
    assert_true(own >= 8 && sources[0] >= 2 && sources[1] >= 2 && sources[2] >= 2);
    world_free(g);
}

TEST(gehennom_bosses_are_met_at_most_once_and_only_on_fillers)
{
    int games = test_effort(3, 300);
    int met = 0;
    for (int seed = 0; seed < games; seed++) {
        struct game *g = planned(seed);
        int seen[SPECIES_COUNT] = {0};
        for (int rung = 1; rung < count_levels(g, BRANCH_GEHENNOM); rung++) {
            build(g, rung_at(g, rung));
            EACH (creature, monster, &g->level->creatures) {
                if (creature_is(monster, TRAIT_UNIQUE) && creature_is(monster, TRAIT_HELL_ONLY)) {
                    assert_null(here(g)->special);
                    assert_int_equal(++seen[monster->species], 1);
                    assert_int_equal(g->level->engravings.count, 1);
                    met++;
                }
            }
        }
        world_free(g);
    }
    assert_in_range(met, 2 * games, 8 * games);
}

/* One door, a chest, nobody at home, and walls that cannot be passed. */
static bool is_securable(const struct game *g, struct pos at)
{
    struct area floor = joined_to(g, at);
    struct area walls = area_without(area_grown(&floor, DIRECTION_NONE), &floor);
    int doors = 0;
    EACH_SQUARE_IN (wall, &walls) {
        doors += terrain_at(g, wall) == TERRAIN_CLOSED_DOOR;
        if (!square_is(g, wall, FOOTING_SOLID) || !cell_at(g, wall)->undiggable || !cell_at(g, wall)->unphasable) {
            return false;
        }
    }
    EACH_SQUARE_IN (square, &floor) {
        assert_null(cell_at(g, square)->occupant);
    }
    return doors == 1;
}

static void assert_is_restful(const struct game *g)
{
    struct distances map;
    int stores = 0;
    bool securable = false;
    measure_from_stairs(g, &map);
    EACH_SQUARE (at) {
        EACH (item, item, &cell_at(g, at)->pile) {
            stores += is_consumable(object_of(item)) && distances_at(&map, at) != UNREACHED;
            securable |= item->kind == OBJECT_CHEST && distances_at(&map, at) != UNREACHED && is_securable(g, at);
        }
    }
    int useful = count_terrain(g, TERRAIN_FOUNTAIN) + count_terrain(g, TERRAIN_SINK) + count_terrain(g, TERRAIN_ALTAR);
    if (stores < 6 || !securable || useful < 2 || band_of(g, here(g))) {
        fail_msg("\"%s\": %d stores, %d features, %s", here(g)->greeting, stores, useful,
                 securable ? "securable" : "not securable");
    }
}

TEST(two_restock_levels_rotate)
{
    static const struct {
        enum special special;
        int percent;
    } stops[] = {{SPECIAL_HAVEN, 50}, {SPECIAL_REFUGE, 75}};
    struct text greetings = {0};
    int kinds = 0;
    int furnaces = 0;
    int games = test_effort(25, 1000);
    for (int seed = 0; seed < games; seed++) {
        struct game *g = planned(seed);
        for (int i = 0; i < COUNT_OF(stops); i++) {
            const struct place *place = special_place(g, stops[i].special);
            int percent = 100 * rung_of(g, place) / count_levels(g, BRANCH_GEHENNOM);
            assert_in_range(percent, stops[i].percent - 11, stops[i].percent + 11);
            assert_true(place->depth > special_place(g, SPECIAL_MARKET)->depth);
            build(g, place);
            assert_is_restful(g);
            furnaces += count_terrain(g, TERRAIN_FURNACE);
            if (!strstr(text_string(&greetings), place->greeting)) {
                text_add(&greetings, place->greeting);
                kinds++;
            }
        }
        assert_string_not_equal(special_place(g, SPECIAL_HAVEN)->greeting, special_place(g, SPECIAL_REFUGE)->greeting);
        world_free(g);
    }
    assert_true(kinds >= 5 && strstr(greetings.bytes, "a town") && strstr(greetings.bytes, "draining"));
    assert_odds(furnaces, 2 * games, 1.0 / 3);
    text_free(&greetings);
}
