/* The way to the Planes, their order and their layouts. */
#include "tests/unit/planes.h"

#include "base/area.h"
#include "dungeon/dungeon.h"
#include "rules/body/changes.h"
#include "rules/body/harm.h"
#include "rules/item/use.h"
#include "rules/society/quest.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/arrive.h"
#include "sense/sight.h"
#include "view.h"
#include "world/position.h"

#include <string.h>

struct game *bearer_on(int seed, enum special special)
{
    struct game *g = arena_new(seed, NULL, NULL);
    g->you->level = 20;
    g->you->hp = (struct health){HARDY_HP, HARDY_HP};
    g->hero.deepest = 50;
    item_put_in_pack(g, make_plain_item(g, OBJECT_AMULET_OF_YENDOR), g->you);
    properties_refresh(g, g->you);
    warp_to(g, special_place(g, special));
    return g;
}

struct game *alone_on(int seed, enum special special)
{
    struct game *g = bearer_on(seed, special);
    depopulate(g);
    return g;
}

struct pos portal_square(const struct game *g)
{
    assert_int_equal(count_traps(g, TRAP_MAGIC_PORTAL), 1);
    return first_trap(g, TRAP_MAGIC_PORTAL);
}

struct pos landing_place(const struct game *g)
{
    EACH_SQUARE (at) {
        if (cell_at(g, at)->landing & flag_of(APPROACH_FROM_BELOW)) {
            return at;
        }
    }
    return NOWHERE;
}

struct creature *first_with(const struct game *g, enum trait trait)
{
    EACH (creature, creature, &g->level->creatures) {
        if (!is_hero(g, creature) && creature_is(creature, trait)) {
            return creature;
        }
    }
    return NULL;
}

void take_step(struct game *g, enum direction direction)
{
    arena_play(g, (struct command){.kind = COMMAND_STEP, .direction = direction, .no_pickup = true});
}

void let_time_pass(struct game *g)
{
    arena_play(g, (struct command){.kind = COMMAND_WAIT});
}

static void stand_on(struct game *g, struct pos at)
{
    creature_move(g, g->you, at);
    arrive(g, g->you);
    if (g->you->destination) {
        change_level(g);
    }
    arena_check(g);
}

static int count_friends(const struct game *g, bool peaceful)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += is_quest_friend(g, creature) && creature->peaceful == peaceful;
    }
    return count;
}

static struct game *climbing_out(enum role role, bool with_amulet, bool converted)
{
    struct birth birth = test_birth((int)role);
    birth.character.role = role;
    struct game *g = arena_new_for(&birth, NULL, "<.\n", NULL);
    g->you->hp = (struct health){HARDY_HP, HARDY_HP};
    g->hero.devotion.converted = converted;
    if (with_amulet) {
        item_put_in_pack(g, make_plain_item(g, OBJECT_AMULET_OF_YENDOR), g->you);
    }
    creature_depart(g, g->you, special_place(g, SPECIAL_CAMP)->number, ARRIVAL_BY_LINK);
    change_level(g);
    arena_check(g);
    return g;
}

static void stray(struct game *g, int squares)
{
    EACH_SQUARE (at) {
        if (distance(at, portal_square(g)) == squares && square_is(g, at, FOOTING_GROUND) && !creature_at(g, at)) {
            creature_move(g, g->you, at);
        }
    }
    let_time_pass(g);
}

TEST(amulet_opens_a_portal_on_the_surface)
{
    struct game *g = climbing_out(ROLE_VALKYRIE, false, false);
    let_time_pass(g);
    assert_int_equal(count_traps(g, TRAP_MAGIC_PORTAL), 0);
    arena_free(g);

    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        g = climbing_out(role, true, false);
        struct distances map;
        measure_from_stairs(g, &map);
        assert_in_range(distances_at(&map, portal_square(g)), 2, 20);
        assert_in_range(distance(g->you->at, portal_square(g)), 2, 7);
        assert_true(cell_at(g, portal_square(g))->trap_known && was_said(g, "strong urge to go"));
        assert_true(was_said(g, "That will be for you") && !was_said(g, "give up"));
        stray(g, 10);
        assert_true(was_said(g, "not a souvenir") && count_friends(g, false) == 0);
        stray(g, 17);
        assert_true(was_said(g, "the Amulet may not") && count_friends(g, true) == 0 && count_friends(g, false) > 0);
        stand_on(g, portal_square(g));
        assert_int_equal(special_of(here(g)), SPECIAL_EARTH);
        arena_free(g);
    }

    g = climbing_out(ROLE_VALKYRIE, true, true);
    assert_true(was_said(g, "changed altars") && !was_said(g, "That will be for you"));
    assert_true(count_friends(g, true) == 0 && count_friends(g, false) > 0 && on_map(portal_square(g)));
    arena_free(g);
}

TEST(the_amulet_can_be_carried_off_over_the_protests_of_friends)
{
    struct game *g = climbing_out(ROLE_VALKYRIE, true, false);
    creature_move(g, g->you, pos_at(12, 7));
    arena_puppet(g)->keys = "y";
    take_step(g, WEST);
    assert_true(!game_is_over(g) && count_friends(g, true) == 0);
    take_step(g, WEST);
    assert_string_equal(g->ending.cause, "escaped (with the Amulet)");
    arena_free(g);
}

TEST(a_portal_of_the_planes_takes_only_the_hero_with_the_amulet)
{
    struct game *g = alone_on(1, SPECIAL_AIR);
    struct item *amulet = find_item(&g->you->pack, OBJECT_AMULET_OF_YENDOR);
    struct creature *thief = arena_monster(g, "raven", portal_square(g));
    item_put_in_pack(g, amulet, thief);
    arrive(g, thief);
    assert_true(creature_present(thief));
    creature_move(g, thief, first_of(g, TERRAIN_CLOUD));
    stand_on(g, portal_square(g));
    assert_true(special_of(here(g)) == SPECIAL_AIR && was_said(g, "stays shut"));
    arena_free(g);
}

TEST(the_amulet_warms_near_the_portal)
{
    struct game *g = alone_on(1, SPECIAL_AIR);
    struct pos portal = portal_square(g);
    creature_move(g, g->you, step_toward(portal, portal.y > 0 ? NORTH : SOUTH));
    for (int turns = 0; turns < 250; turns++) {
        assert_true(turns > 50 || !was_said(g, "feels hot!"));
        item_set_slot(g, g->you->pack.at[0], turns < 50 ? SLOT_NONE : SLOT_WEAPON);
        let_time_pass(g);
    }
    assert_true(was_said(g, "feels hot!"));
    arena_free(g);
}

static struct area terrain_area(const struct game *g, enum terrain terrain)
{
    struct area squares = {0};
    EACH_SQUARE (at) {
        area_add(&squares, terrain_at(g, at) == terrain ? at : NOWHERE);
    }
    return squares;
}

static void assert_can_be_scouted(struct game *g)
{
    struct pos portal = portal_square(g);
    assert_false(cell_at(g, portal)->trap_known);
    read_scroll(g, g->you, arena_give(g, g->you, "uncursed scroll of magic mapping", SLOT_NONE));
    EACH_SQUARE (at) {
        assert_true(terrain_at(g, at) == TERRAIN_ROCK || cell_at(g, at)->memory.terrain == terrain_at(g, at));
    }
    read_scroll(g, g->you, arena_give(g, g->you, "cursed scroll of gold detection", SLOT_NONE));
    assert_true(cell_at(g, portal)->trap_known || cell_at(g, portal)->memory.item == OBJECT_GOLD_PIECE);
}

TEST(earth_comes_first_then_any_order)
{
    enum { GAMES = 300 };
    int seconds = 0;
    int ordered = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        struct game *g = planned(seed);
        assert_int_equal(special_place(g, SPECIAL_EARTH)->depth, -1);
        seconds += special_place(g, SPECIAL_WATER)->depth == -2;
        ordered += special_place(g, SPECIAL_AIR)->depth == -2 && special_place(g, SPECIAL_FIRE)->depth == -3;
        world_free(g);
    }
    assert_odds(seconds, GAMES, 1.0 / 3);
    assert_odds(ordered, GAMES, 1.0 / 6);

    struct game *g = bearer_on(1, SPECIAL_EARTH);
    assert_int_equal(g->hero.deeds[DEED_REACH_PLANES], 1);
    for (int depth = -1; depth >= -4; depth--) {
        assert_place(g, BRANCH_PLANES, depth);
        assert_true(here(g)->links.count == 1 && !place_below(g, here(g)) && level_is(g, LEVEL_SEALED));
        assert_true(same_pos(g->you->at, landing_place(g)));
        depopulate(g);
        assert_can_be_scouted(g);
        struct game *other = built_special(2, here(g)->special);
        enum terrain open = terrain_at(g, g->you->at);
        struct area mine = terrain_area(g, open);
        struct area theirs = terrain_area(other, open);
        assert_memory_not_equal(&mine, &theirs, sizeof mine);
        world_free(other);
        stand_on(g, portal_square(g));
    }
    assert_int_equal(special_of(here(g)), SPECIAL_ASTRAL);
    arena_free(g);
}

static bool carries(const struct creature *creature, enum object kind, int blessing)
{
    EACH (item, item, &creature->pack) {
        if (item->kind == kind && item->blessing == blessing) {
            return true;
        }
    }
    return false;
}

TEST(earth_opens_with_a_three_foe_fight)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "earth");
        struct area chamber = joined_to(g, landing_place(g));
        int foes = 0;
        EACH (creature, creature, &g->level->creatures) {
            foes += area_has(&chamber, creature->at) && !creature->peaceful;
            assert_null(find_item(&creature->pack, OBJECT_WAND_OF_DIGGING));
        }
        const struct creature *wizard = first_living(g, SPECIES_WIZARD_OF_YENDOR);
        const struct creature *king = first_living(g, SPECIES_ELVENKING);
        const struct creature *rival = first_with(g, TRAIT_ADVENTURER);
        assert_true(foes == 3 && area_count(&chamber) <= 25 && count_kind(g, OBJECT_WAND_OF_DIGGING) == 0);
        assert_true(area_has(&chamber, wizard->at) && area_has(&chamber, king->at) && area_has(&chamber, rival->at));
        assert_true(carries(wizard, OBJECT_SPELLBOOK_OF_DIG, 0) && carries(king, OBJECT_PICK_AXE, 0));
        assert_non_null(find_item(&rival->pack, OBJECT_CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR));
        assert_true(carries(rival, OBJECT_POTION_OF_MONSTER_DETECTION, 1));
        assert_true(carries(rival, OBJECT_SCROLL_OF_MAGIC_MAPPING, 0));
        assert_true(carries(rival, OBJECT_SCROLL_OF_GOLD_DETECTION, -1));
        world_free(g);
    }
}

TEST(no_earlier_death_keeps_the_means_of_the_planes_from_the_hero)
{
    struct game *g = planned(1);
    g->born[SPECIES_WIZARD_OF_YENDOR] = 3;
    set_add(g->genocided, SPECIES_ELVENKING);
    dungeon_build(g, special_place(g, SPECIAL_EARTH)->number);
    world_sweep(g);
    assert_int_equal(count_species(g, SPECIES_WIZARD_OF_YENDOR), 1);
    assert_non_null(find_item(&cell_at(g, landing_place(g))->pile, OBJECT_PICK_AXE));
    world_free(g);

    g = planned(1);
    set_add(g->genocided, SPECIES_WATER_NYMPH);
    dungeon_build(g, special_place(g, SPECIAL_WATER)->number);
    world_sweep(g);
    const struct item *sack = find_item(&cell_at(g, landing_place(g))->pile, OBJECT_OILSKIN_SACK);
    assert_true(sack && find_item(&sack->contents, OBJECT_AMULET_OF_MAGICAL_BREATHING));
    world_free(g);
}

static bool is_within(const void *context, struct pos from, struct pos to)
{
    return (from.x == to.x || from.y == to.y) && area_has(context, from) && area_has(context, to);
}

/* Takes out of `squares` all that joins one of them. */
static struct area take_piece(struct area *squares, struct pos at)
{
    struct area piece = area_rectangle(at, at);
    struct distances map;
    distances_measure(&map, &piece, MAP_SQUARES, is_within, squares);
    EACH_SQUARE_IN (next, squares) {
        area_add(&piece, distances_at(&map, next) == UNREACHED ? NOWHERE : next);
    }
    *squares = area_without(*squares, &piece);
    return piece;
}

static bool joins(struct area squares, struct pos from, struct pos to)
{
    struct area piece = take_piece(&squares, from);
    return area_has(&piece, to);
}

static void assert_caves_are_narrow(const struct game *g)
{
    struct area floor = terrain_area(g, TERRAIN_FLOOR);
    struct area chamber = take_piece(&floor, landing_place(g));
    int caves = 0;
    for (; area_count(&floor) > 0; caves++) {
        struct area cave = take_piece(&floor, area_nth(&floor, 0));
        struct area rim = area_outline(&cave);
        assert_in_range(area_count(&cave), 17, 23);
        assert_int_equal(area_count(&rim), area_count(&cave));
    }
    assert_true(caves >= 8);
    EACH_SQUARE_IN (at, &chamber) {
        assert_int_equal(cell_at(g, at)->trap, TRAP_NONE);
    }
}

TEST(earth_is_narrow_caves_in_rock)
{
    assert_true(terrain_defs[TERRAIN_BASALT].symbol.symbol != ' ' && !terrain_defs[TERRAIN_BASALT].dug_to);
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "earth");
        assert_caves_are_narrow(g);
        struct area basalt = terrain_area(g, TERRAIN_BASALT);
        struct area diggable = area_without(area_rectangle(pos_at(1, 0), pos_at(79, 20)), &basalt);
        assert_true(area_count(&basalt) >= 15 && joins(diggable, landing_place(g), portal_square(g)));
        assert_true(landing_place(g).x < 10 ? portal_square(g).x > 60 : portal_square(g).x < 20);
        int traps = 0;
        EACH_SQUARE (at) {
            traps += cell_at(g, at)->trap != TRAP_NONE;
            EACH (item, item, &cell_at(g, at)->pile) {
                enum object_class class = object_of(item)->class;
                assert_true(class == CLASS_GEM || class == CLASS_ROCK || item->kind == OBJECT_GOLD_PIECE);
            }
        }
        assert_true(count_traps(g, TRAP_PIT) > 0 && count_traps(g, TRAP_ROCKFALL) > 0 && traps <= 7);
        assert_int_equal(count_traps(g, TRAP_PIT) + count_traps(g, TRAP_ROCKFALL) + 1, traps);
        assert_true(count_kind(g, OBJECT_ROCK) >= 30 && count_class(g, CLASS_GEM) > 30 && g->level->buried.count > 0);
        assert_in_range(count_lying(g, OBJECT_GOLD_PIECE, CLASS_NONE), 1, 1000);
        world_free(g);
    }
}

TEST(air_clouds_have_a_thin_point)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "air");
        struct pos start = landing_place(g);
        struct pos neck = NOWHERE;
        int necks = 0;
        for (int y = 0; y < MAP_HEIGHT; y++) {
            struct pos nearest = NOWHERE;
            int thickness = 0;
            for (struct pos at = pos_at(1, y); on_map(at); at.x++) {
                bool cloudy = terrain_at(g, at) == TERRAIN_CLOUD;
                assert_true(cell_at(g, at)->lit && (cloudy || terrain_at(g, at) == TERRAIN_AIR));
                thickness += cloudy;
                nearest = cloudy && (!on_map(nearest) || start.x > at.x) ? at : nearest;
            }
            assert_true(thickness >= 3);
            necks += thickness == 3;
            neck = thickness == 3 ? nearest : neck;
        }
        assert_true(necks == 1 && clear_line(g, start, step_toward(neck, start.x < neck.x ? WEST : EAST)));

        struct area air = terrain_area(g, TERRAIN_AIR);
        struct area origin = area_rectangle(start, start);
        struct distances map;
        distances_measure(&map, &origin, MAP_SQUARES, is_within, &air);
        assert_in_range(distances_at(&map, portal_square(g)), abs(start.x - portal_square(g).x) + 20, MAP_SQUARES);
        assert_true(distance(start, portal_square(g)) > 60);
        world_free(g);
    }
}

TEST(water_has_few_distant_bubbles)
{
    struct spread counts = {0};
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "water");
        struct area air = terrain_area(g, TERRAIN_AIR);
        assert_int_equal(area_count(&air) + count_terrain(g, TERRAIN_WATER), (MAP_WIDTH - 1) * MAP_HEIGHT);
        struct pos start = landing_place(g);
        take_piece(&air, start);
        assert_true((start.x < 10 || start.x > 70) && area_has(&air, portal_square(g)));
        int bubbles = 1;
        for (; area_count(&air) > 0; bubbles++) {
            assert_true(distance(start, area_nth(&air, 0)) >= 28);
            struct area bubble = take_piece(&air, area_nth(&air, 0));
            assert_in_range(area_count(&bubble), 25, 45);
        }
        spread_add(&counts, bubbles);
        world_free(g);
    }
    assert_spread(counts, 4, 5);

    static const enum property vain[] = {PROP_LEVITATION, PROP_FLYING, PROP_WATER_WALKING, PROP_SWIMMING};
    for (int i = 0; i < COUNT_OF(vain); i++) {
        struct game *g = alone_on(i, SPECIAL_WATER);
        bestow(g, vain[i], true);
        for (int steps = 0; steps < 5; steps++) {
            take_step(g, g->you->at.x < MAP_WIDTH / 2 ? EAST : WEST);
        }
        assert_true(was_said(g, "That was close") && terrain_at(g, g->you->at) == TERRAIN_AIR);
        arena_free(g);
    }
}

TEST(fire_can_be_crossed_on_foot)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "fire");
        assert_true(joins(terrain_area(g, TERRAIN_FLOOR), landing_place(g), portal_square(g)));
        world_free(g);
    }
}
