/* Which special rooms are made, and what sleeps in them. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/special.h"
#include "rules/society/threshold.h"
#include "rules/spawn/remains.h"
#include "tests/unit/endings.h"
#include "tests/unit/survey.h"
#include "world/position.h"

enum { WIDTH = 10, HEIGHT = 6, SQUARES = WIDTH * HEIGHT };

/* The hero is in the corridor, two steps from the room's floor. */
static const char drawing[] =
    "   a.........\n   ..........\n@#:..........\n   ..........\n   ..........\n   .........b\n";

static struct game *with_room(int seed, int depth, enum room_kind kind)
{
    struct labels labels;
    struct game *g = arena_new(seed, NULL, NULL);
    arena_enter(g, depth, drawing, &labels);
    list_room(g, (struct room){.low = labels.at['a'], .high = labels.at['b']})->kind = kind;
    return g;
}

static struct game *with_lair(int seed, int depth, enum room_kind kind)
{
    struct game *g = with_room(seed, depth, kind);
    lay_special_rooms(g);
    stock_special_rooms(g);
    arena_check(g);
    return g;
}

struct census {
    int monsters, species[SPECIES_COUNT], symbols[INT8_MAX + 1], demons, giants;
    int objects[OBJECT_COUNT], classes[CLASS_COUNT], filled[OBJECT_COUNT];
    int terrain[TERRAIN_COUNT], swimmers, enthroned, adventurers;
};

static void count_square(const struct game *g, struct pos at, struct census *census)
{
    const struct creature *tenant = creature_at(g, at);
    census->terrain[terrain_at(g, at)]++;
    if (tenant) {
        assert_true(tenant->dozing);
        census->monsters++;
        census->species[tenant->species]++;
        census->symbols[(int)form_of(tenant)->symbol.symbol]++;
        census->demons += creature_is(tenant, TRAIT_DEMON);
        census->giants += creature_is(tenant, TRAIT_GIANT);
        census->swimmers += terrain_at(g, at) == TERRAIN_WATER;
        census->enthroned += terrain_at(g, at) == TERRAIN_THRONE && form_of(tenant)->captives;
    }
    EACH (item, item, &cell_at(g, at)->pile) {
        census->objects[item->kind]++;
        census->classes[object_of(item)->class]++;
        census->filled[item->kind] += item->contents.count > 0;
        census->adventurers += item->kind == OBJECT_STATUE && species_is(item->species, TRAIT_ADVENTURER);
    }
}

static struct census census_of(enum room_kind kind, int depth, int first_seed, int rooms)
{
    struct census census = {0};
    for (int seed = first_seed; seed < first_seed + rooms; seed++) {
        struct game *g = with_lair(seed, depth, kind);
        EACH_SQUARE_OF (at, *g->level->rooms.at[0]) {
            count_square(g, at, &census);
        }
        arena_free(g);
    }
    return census;
}

TEST(one_special_room_per_level_by_depth)
{
    static const struct {
        enum room_kind kind;
        int depth, odds;
    } order[] = {{ROOM_COURT, 5, 6},    {ROOM_LEPRECHAUN_HALL, 6, 8}, {ROOM_ZOO, 7, 7},
                 {ROOM_TEMPLE, 9, 5},   {ROOM_BEEHIVE, 10, 5},        {ROOM_GRAVEYARD, 12, 6},
                 {ROOM_ANTHOLE, 13, 8}, {ROOM_BARRACKS, 15, 4},       {ROOM_SWAMP, 16, 6},
                 {ROOM_NEST, 17, 8}};
    enum { TRIES = 4000 };
    for (int depth = 4; depth <= 18; depth++) {
        struct game *g = with_room(depth, depth, ROOM_NONE);
        struct room *room = g->level->rooms.at[0];
        int made[ROOM_COUNT] = {0};
        for (int i = 0; i < TRIES; i++) {
            choose_special_room(g);
            made[room->kind]++;
            room->kind = ROOM_NONE;
        }
        double left = 1 - 3.0 / depth;
        for (int i = 0; i < COUNT_OF(order); i++) {
            double odds = depth >= order[i].depth ? left / order[i].odds : 0;
            assert_odds(made[order[i].kind], TRIES, odds);
            left -= odds;
        }
        arena_free(g);
    }
    for (int seed = 1; seed <= test_effort(40, 1000); seed++) {
        struct game *g = built(seed, 18);
        int special = 0;
        EACH (room, room, &g->level->rooms) {
            special += room->kind && room->kind != ROOM_VAULT;
        }
        assert_true(special <= 1);
        world_free(g);
    }
}

static int count_sleepers(const struct game *g)
{
    int sleepers = 0;
    EACH (creature, creature, &g->level->creatures) {
        sleepers += creature->dozing;
    }
    return sleepers;
}

/* Returns how many sleepers it woke. */
static int enter_twice(struct game *g)
{
    struct pos outside = g->you->at;
    int before = count_sleepers(g);
    for (int i = 0; i < 4; i++) {
        creature_move(g, g->you, i % 2 ? outside : g->level->rooms.at[0]->door);
        cross_thresholds(g);
    }
    return before - count_sleepers(g);
}

TEST(special_rooms_are_announced_and_asleep)
{
    static const struct {
        const char *words;
        enum room_kind kind;
        bool rouses;
    } rooms[] = {{"throne room", ROOM_COURT, true},
                 {"leprechaun hall", ROOM_LEPRECHAUN_HALL, false},
                 {"zoo", ROOM_ZOO, true},
                 {"beehive", ROOM_BEEHIVE, false},
                 {"uncanny", ROOM_GRAVEYARD, true},
                 {"anthole", ROOM_ANTHOLE, false},
                 {"barracks", ROOM_BARRACKS, false},
                 {"muddy", ROOM_SWAMP, true},
                 {"nest", ROOM_NEST, false}};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        int sleepers = 0;
        int woken = 0;
        for (int seed = 0; seed <= 6; seed++) {
            struct game *g = with_lair(seed, 18, rooms[i].kind);
            bool stealthy = seed == 0;
            g->you->role = ROLE_TOURIST;
            g->you->intrinsics = (struct property_set){0};
            if (stealthy) {
                set_add(g->you->intrinsics, PROP_STEALTH);
            }
            properties_refresh(g, g->you);
            assert_int_equal(count_sleepers(g), g->level->creatures.count - 1);
            assert_true(rooms[i].kind == ROOM_SWAMP || count_sleepers(g) >= SQUARES - 3);
            sleepers += stealthy ? 0 : count_sleepers(g);
            woken += enter_twice(g);
            assert_true(!stealthy || woken == 0);
            assert_int_equal(count_of(&arena_puppet(g)->told, rooms[i].words), 1);
            arena_free(g);
        }
        assert_odds(woken, sleepers, rooms[i].rouses ? 1.0 / 3 : 0);
    }
}

TEST(throne_room_holds_court_and_coffer)
{
    struct census shallow = census_of(ROOM_COURT, 5, 1, 3);
    struct census deep = census_of(ROOM_COURT, 18, 1, 3);
    assert_int_equal(shallow.terrain[TERRAIN_THRONE], 3);
    assert_int_equal(shallow.enthroned, 3);
    assert_int_equal(shallow.objects[OBJECT_CHEST], 3);
    assert_int_equal(shallow.filled[OBJECT_CHEST], 3);
    assert_int_equal(shallow.objects[OBJECT_GOLD_PIECE], 3);
    assert_true(shallow.symbols['k'] > 0 && shallow.symbols['G'] > 0);
    assert_int_equal(shallow.symbols['T'] + shallow.giants + shallow.symbols['D'], 0);
    assert_true(deep.symbols['T'] > 0 && deep.giants > 0 && deep.symbols['D'] > 0);
}

TEST(zoos_and_leprechaun_halls_hold_gold)
{
    struct census zoo = census_of(ROOM_ZOO, 10, 1, 1);
    struct census hall = census_of(ROOM_LEPRECHAUN_HALL, 10, 1, 1);
    int kinds = 0;
    for (int species = 0; species < SPECIES_COUNT; species++) {
        kinds += zoo.species[species] > 0;
    }
    assert_true(kinds > 15);
    assert_int_equal(zoo.monsters, SQUARES);
    assert_int_equal(zoo.objects[OBJECT_GOLD_PIECE], SQUARES);
    assert_int_equal(hall.species[SPECIES_LEPRECHAUN], SQUARES);
    assert_int_equal(hall.objects[OBJECT_GOLD_PIECE], SQUARES);
}

TEST(hives_and_antholes_hold_food)
{
    enum { ROOMS = 8 };
    struct census hives = census_of(ROOM_BEEHIVE, 12, 1, ROOMS);
    assert_int_equal(hives.species[SPECIES_QUEEN_BEE], ROOMS);
    assert_int_equal(hives.species[SPECIES_KILLER_BEE], ROOMS * (SQUARES - 1));
    assert_odds(hives.objects[OBJECT_LUMP_OF_ROYAL_JELLY], ROOMS * SQUARES, 1.0 / 3);
    int food = 0;
    for (int seed = 1; seed <= ROOMS; seed++) {
        struct census hole = census_of(ROOM_ANTHOLE, 14, seed, 1);
        const int *ants = hole.species;
        assert_int_equal(max(ants[SPECIES_GIANT_ANT], max(ants[SPECIES_SOLDIER_ANT], ants[SPECIES_FIRE_ANT])), SQUARES);
        food += hole.classes[CLASS_FOOD];
    }
    assert_odds(food, ROOMS * SQUARES, 1.0 / 3);
}

static int corpses_of_600(enum room_kind kind, const char *species)
{
    struct game *g = with_room(1, 12, kind);
    struct creature *victim = arena_monster(g, species, g->level->rooms.at[0]->low);
    int corpses = 0;
    for (int i = 0; i < 600; i++) {
        leave_remains(g, victim, NULL);
        struct item *corpse = top_item_at(g, victim->at);
        if (corpse) {
            corpses++;
            item_destroy(g, corpse);
        }
    }
    arena_free(g);
    return corpses;
}

TEST(graveyards_hold_undead_and_boxes)
{
    struct census shallow = census_of(ROOM_GRAVEYARD, 12, 1, 4);
    struct census deep = census_of(ROOM_GRAVEYARD, 20, 1, 4);
    assert_true(shallow.symbols['Z'] > 0 && shallow.species[SPECIES_GHOST] > 0 && shallow.species[SPECIES_WRAITH] > 0);
    assert_int_equal(shallow.symbols['V'] + shallow.demons, 0);
    assert_true(deep.symbols['V'] > 0 && deep.demons > 0);
    assert_true(shallow.terrain[TERRAIN_GRAVE] > 0 && shallow.objects[OBJECT_CORPSE] > 0);
    assert_true(shallow.objects[OBJECT_LARGE_BOX] + shallow.objects[OBJECT_CHEST] > 0);
    assert_odds(corpses_of_600(ROOM_ZOO, "wraith"), 600, 1.0 / 2);
    assert_odds(corpses_of_600(ROOM_GRAVEYARD, "wraith"), 600, 1.0 / 6);
    assert_int_equal(corpses_of_600(ROOM_GRAVEYARD, "horse"), 600);
}

TEST(barracks_swamps_and_nests_have_own_tenants)
{
    struct census barracks = census_of(ROOM_BARRACKS, 18, 1, 5);
    int officers =
        barracks.species[SPECIES_SERGEANT] + barracks.species[SPECIES_LIEUTENANT] + barracks.species[SPECIES_CAPTAIN];
    assert_odds(officers, 5 * SQUARES, 0.2);
    assert_int_equal(barracks.species[SPECIES_SOLDIER] + officers, 5 * SQUARES);
    assert_in_range(barracks.objects[OBJECT_LARGE_BOX] + barracks.objects[OBJECT_CHEST], 2, 35);

    struct census swamp = census_of(ROOM_SWAMP, 18, 1, 3);
    assert_true(swamp.species[SPECIES_GIANT_EEL] > 0 && swamp.symbols['F'] > 0);
    assert_int_equal(swamp.symbols[';'], swamp.swimmers);
    assert_int_equal(swamp.symbols['F'] + swamp.swimmers, swamp.monsters);
    assert_in_range(swamp.terrain[TERRAIN_WATER], 3 * (SQUARES / 2 - 2), 3 * SQUARES / 2);
    struct game *g = with_lair(1, 18, ROOM_SWAMP);
    EACH_SQUARE (at) {
        EACH_SIDE (side) {
            struct pos beside = step_toward(at, side);
            assert_false(terrain_at(g, at) == TERRAIN_WATER &&
                         (terrain_at(g, beside) == TERRAIN_WATER || is_entrance(g, beside)));
        }
    }
    arena_free(g);

    struct census nest = census_of(ROOM_NEST, 18, 1, 2);
    assert_int_equal(nest.symbols['c'], 2 * SQUARES);
    assert_true(nest.species[SPECIES_COCKATRICE] > SQUARES && nest.objects[OBJECT_STATUE] > 0);
    assert_int_equal(nest.filled[OBJECT_STATUE], nest.objects[OBJECT_STATUE]);
    assert_int_equal(nest.adventurers, nest.objects[OBJECT_STATUE]);
}
