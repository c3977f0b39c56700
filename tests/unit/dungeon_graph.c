/* The dungeon as a whole, and travel between its levels. */
#include "atlas.h"
#include "base/area.h"
#include "dungeon/dungeon.h"
#include "dungeon/plan.h"
#include "rules/spawn/mkobj.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"
#include "world/chance.h"
#include "world/position.h"
#include "world/residence.h"

#include <string.h>

static bool links_to(const struct place *from, int to, enum terrain by)
{
    EACH (link, link, &from->links) {
        if (link->to == to && link->by == by) {
            return true;
        }
    }
    return false;
}

static int length_of_dungeons(const struct game *g)
{
    int length = 0;
    while (place_in(g, BRANCH_DUNGEONS, length + 1)) {
        length++;
    }
    return length;
}

TEST(the_dungeons_are_a_chain_of_21_to_24_levels)
{
    int lengths[25] = {0};
    int games = test_effort(400, 20000);
    for (int seed = 0; seed < games; seed++) {
        struct game *g = planned(seed);
        assert_in_range(length_of_dungeons(g), 21, 24);
        lengths[length_of_dungeons(g)]++;
        for (int depth = 1; depth <= length_of_dungeons(g); depth++) {
            const struct place *place = place_in(g, BRANCH_DUNGEONS, depth);
            bool last = depth == length_of_dungeons(g);
            int within = 0;
            EACH (link, link, &place->links) {
                within += !link_branches(g, place, link);
            }
            assert_int_equal(place->depth, place->number);
            assert_int_equal(within, last || depth == 1 ? 1 : 2);
            assert_true(links_to(place, place->depth == 1 ? place_in(g, BRANCH_SURFACE, 0)->number : place->number - 1,
                                 TERRAIN_UP_STAIRS));
            assert_true(last || links_to(place, place->number + 1, TERRAIN_DOWN_STAIRS));
        }
        world_free(g);
    }
    for (int length = 21; length <= 24; length++) {
        assert_odds(lengths[length], games, 0.25);
    }
}

TEST(a_branch_goes_down_or_up_from_its_entrance)
{
    const enum branch side = BRANCH_COUNT;
    for (int seed = 0; seed < 40; seed++) {
        struct branch_def def = {
            .levels = {.bonus = 3}, .parent = BRANCH_DUNGEONS, .entrance = {.first = 7, .last = 9}};
        def.rises = seed % 2;
        set_add(def.traits, LEVEL_SILENT);
        struct game *g = planned(seed);
        int before = g->places.count;
        plan_branch(g, &g->rng, side, &def);
        assert_int_equal(g->places.count, before + 3);
        const struct place *entry = g->places.at[def.rises ? before + 2 : before];
        const struct place *parent = place_in(g, BRANCH_DUNGEONS, entry->depth + (def.rises ? 1 : -1));
        assert_in_range(parent->depth, 7, 9);
        assert_true(links_to(parent, entry->number, def.rises ? TERRAIN_UP_STAIRS : TERRAIN_DOWN_STAIRS));
        assert_true(links_to(entry, parent->number, def.rises ? TERRAIN_DOWN_STAIRS : TERRAIN_UP_STAIRS));
        assert_int_equal(g->places.at[def.rises ? before : before + 2]->links.count, 1);
        assert_true(set_has(entry->traits, LEVEL_SILENT));
        world_free(g);
    }
}

TEST(a_branch_may_bypass_another_or_be_entered_by_a_portal)
{
    const enum branch side = BRANCH_COUNT;
    struct branch_def bypass = {.levels = {.bonus = 4},
                                .parent = BRANCH_DUNGEONS,
                                .entrance = {.first = 9, .last = 9},
                                .rises = true,
                                .rejoins = BRANCH_DUNGEONS};
    struct game *g = planned(1);
    replace_string(&place_in(g, BRANCH_DUNGEONS, 9)->special, NULL);
    assert_true(plan_branch(g, &g->rng, side, &bypass));
    const struct place *top = place_in(g, side, 5);
    assert_true(links_to(top, place_in(g, BRANCH_DUNGEONS, 4)->number, TERRAIN_UP_STAIRS));
    assert_true(links_to(place_in(g, BRANCH_DUNGEONS, 4), top->number, TERRAIN_DOWN_STAIRS));
    assert_ptr_equal(place_below(g, place_in(g, side, 8)), place_in(g, BRANCH_DUNGEONS, 9));
    assert_ptr_equal(place_below(g, place_in(g, BRANCH_DUNGEONS, 4)), place_in(g, BRANCH_DUNGEONS, 5));

    bypass.entrance = (struct depths){.first = 3, .last = 3};
    assert_false(plan_branch(g, &g->rng, side + 1, &bypass));

    struct branch_def hidden = {.levels = {.bonus = 2},
                                .parent = BRANCH_DUNGEONS,
                                .entrance = {.first = 2, .last = 2},
                                .by = PASSAGE_PORTAL,
                                .stairless = true};
    assert_true(plan_branch(g, &g->rng, side + 2, &hidden));
    const struct place *entry = place_in(g, side + 2, 3);
    assert_true(links_to(entry, place_in(g, BRANCH_DUNGEONS, 2)->number, BY_PORTAL));
    assert_int_equal(entry->links.count, 1);
    assert_null(place_above(g, entry));
    assert_ptr_equal(place_below(g, entry), place_in(g, side + 2, 4));
    world_free(g);
}

static const struct place *place_called(const struct game *g, const char *name)
{
    const struct place *found = NULL;
    EACH (place, place, &g->places) {
        if (place->special && strcmp(place->special, name) == 0) {
            assert_null(found);
            found = place;
        }
    }
    return found;
}

TEST(special_levels_never_collide)
{
    int rare = 0;
    int games = test_effort(300, 20000);
    for (int seed = 0; seed < games; seed++) {
        struct game *g = planned(seed);
        if (place_called(g, "bigroom")->depth == 6) {
            replace_string(&place_in(g, BRANCH_DUNGEONS, 6)->special, NULL);
            replace_string(&place_in(g, BRANCH_DUNGEONS, 7)->special, "bigroom");
        }
        plan_special(
            g, &g->rng,
            &(struct special_def){.name = "rival", .branch = BRANCH_DUNGEONS, .among = {.first = 5, .last = 6}});
        plan_special(g, &g->rng,
                     &(struct special_def){
                         .name = "rare", .branch = BRANCH_MAZE, .among = {.first = -2, .last = -2}, .chance = 20});
        assert_int_equal(place_called(g, "rival")->depth + place_called(g, "oracle")->depth, 5 + 6);
        assert_true(!place_called(g, "rare") || place_called(g, "rare")->depth == place_called(g, "castle")->depth - 1);
        rare += place_called(g, "rare") != NULL;
        for (int special = SPECIAL_NONE + 1; special < SPECIAL_COUNT; special++) {
            assert_true(special_defs[special].chance || place_called(g, special_defs[special].name));
        }
        for (enum branch branch = BRANCH_NONE + 1; branch < BRANCH_COUNT; branch++) {
            bool entered = false;
            EACH (place, place, &g->places) {
                EACH (link, link, &place->links) {
                    entered |= place_numbered(g, link->to)->branch == branch && link_branches(g, place, link);
                }
            }
            assert_true(entered);
        }
        world_free(g);
    }
    assert_odds(rare, games, 0.2);
}

/* A vault is there to be dug into. */
static bool is_behind_soft_walls(const struct game *g, struct pos at)
{
    const struct room *room = room_at(g, at);
    return room && room->kind == ROOM_VAULT && !cell_at(g, step_toward(room->low, WEST))->undiggable;
}

static void lower_drawbridges(struct game *g)
{
    EACH_SQUARE (at) {
        if (terrain_at(g, at) == TERRAIN_RAISED_DRAWBRIDGE) {
            set_terrain(g, at, TERRAIN_PORTCULLIS);
            set_terrain(g, cell_at(g, at)->partner, TERRAIN_DRAWBRIDGE);
        }
    }
}

/* A boat is as good as a bridge to the next. */
static void row_boats(struct game *g)
{
    struct pos last = NOWHERE;
    EACH_SQUARE (at) {
        if (terrain_at(g, at) != TERRAIN_BOAT) {
            continue;
        }
        struct area course = area_line(on_map(last) ? last : at, at);
        EACH_SQUARE_IN (wake, &course) {
            set_terrain(g, wake, TERRAIN_FLOOR);
        }
        last = at;
    }
}

TEST(every_level_can_be_crossed)
{
    for (int seed = 0; seed < test_effort(15, 1000); seed++) {
        struct game *g = planned(seed);
        EACH (place, place, &g->places) {
            struct distances map;
            dungeon_build(g, place->number);
            lower_drawbridges(g);
            row_boats(g);
            (special_of(place) == SPECIAL_MEDUSA ? measure_with_jumps : measure_from_stairs)(g, &map);
            EACH (link, link, &place->links) {
                if (link->latent) {
                    continue;
                }
                assert_true(link->by == BY_PORTAL || terrain_at(g, link->at) == link->by);
                if (distances_at(&map, link->at) == UNREACHED && !is_behind_soft_walls(g, link->at)) {
                    fail_msg("seed %d: no way across %s:%d", seed, branch_defs[place->branch].name, place->depth);
                }
                assert_int_equal(cell_at(g, link->at)->trap, link->by == BY_PORTAL ? TRAP_MAGIC_PORTAL : TRAP_NONE);
            }
            EACH_SQUARE (at) {
                assert_false(!place_below(g, place) && trap_defs[cell_at(g, at)->trap].bottomless);
            }
            level_close(g);
        }
        world_free(g);
    }
}

static void add_terrain(const struct game *g, struct text *out)
{
    EACH_SQUARE (at) {
        const struct cell *cell = cell_at(g, at);
        char square[] = {(char)cell->terrain, (char)cell->lit, (char)cell->locked, (char)cell->alignment};
        text_add_bytes(out, square, sizeof square);
    }
}

static void go_to(struct game *g, int place, enum arrival arrival)
{
    creature_depart(g, g->you, place, arrival);
    change_level(g);
    arena_check(g);
}

TEST(a_seed_fixes_the_whole_dungeon)
{
    for (int seed = 0; seed < test_effort(4, 200); seed++) {
        struct game *g = arena_new(seed, NULL, NULL);
        g->you->level = 1 + seed * 7 % HIGHEST_LEVEL;
        g->hero.breaches[CONDUCT_ATHEIST] = 1; /* who would find no altars in heaven */
        properties_refresh(g, g->you);
        for (int place = g->places.count; place > 1; place--) {
            /* Its stairs depend on where the hero has come from. */
            if (set_has(place_numbered(g, place)->traits, LEVEL_DELUSIVE)) {
                continue;
            }
            struct text visited = {0};
            struct text alone = {0};
            struct game *other = planned(seed);
            dungeon_build(other, place);
            world_sweep(other);
            random_below(g, place);
            go_to(g, place, ARRIVAL_BY_FALL);
            assert_int_equal(other->places.count, g->places.count);
            assert_int_equal(special_of(here(other)), special_of(here(g)));
            /* An inferno that the hero's coming has loosed lights its squares. */
            EACH_SQUARE (at) {
                cell_at(other, at)->lit |= cloud_at(g, at) && region_defs[cloud_at(g, at)->region].creeps;
            }
            add_terrain(g, &visited);
            add_terrain(other, &alone);
            assert_memory_equal(visited.bytes, alone.bytes, visited.length);
            text_free(&visited);
            text_free(&alone);
            world_free(other);
        }
        arena_free(g);
    }
}

TEST(building_a_level_leaves_the_stream_of_play_alone)
{
    struct game *g = planned(1);
    struct rng before = g->rng;
    dungeon_build(g, 2);
    assert_true(g->rng.stream == before.stream && g->rng.drawn == before.drawn);
    world_free(g);
}

static const struct creature *find_creature(const struct game *g, enum species species)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->species == species) {
            return creature;
        }
    }
    return NULL;
}

static void assert_oracle_is_at_home(const struct game *g)
{
    const struct creature *oracle = find_creature(g, SPECIES_ORACLE);
    struct distances map;
    int fountains = 0;
    int centaurs = 0;
    assert_true(oracle && oracle->peaceful);
    measure_from_stairs(g, &map);
    assert_int_not_equal(distances_at(&map, oracle->at), UNREACHED);
    EACH_SQUARE (at) {
        fountains += terrain_at(g, at) == TERRAIN_FOUNTAIN && distance(at, oracle->at) == 1;
        EACH (item, item, &cell_at(g, at)->pile) {
            centaurs += item->kind == OBJECT_STATUE && species_defs[item->species].symbol.symbol == 'C';
        }
    }
    assert_int_equal(fountains, 4);
    assert_true(centaurs >= 8 && g->level->rooms.count >= 4);
    assert_ptr_not_equal(room_at(g, here(g)->links.at[0]->at), room_at(g, here(g)->links.at[1]->at));
}

TEST(oracle_is_on_five_or_six)
{
    int games = test_effort(60, 3000);
    int on_five = 0;
    for (int seed = 0; seed < games; seed++) {
        struct game *g = arena_new(seed, NULL, NULL);
        const struct place *place = place_called(g, "oracle");
        assert_in_range(place->depth, 5, 6);
        on_five += place->depth == 5;
        go_to(g, place->number - 1, ARRIVAL_BY_FALL);
        assert_int_equal(g->hero.deeds[DEED_REACH_ORACLE], 0);
        go_to(g, place->number, ARRIVAL_BY_LINK);
        assert_oracle_is_at_home(g);
        go_to(g, place->number - 1, ARRIVAL_BY_LINK);
        go_to(g, place->number, ARRIVAL_BY_LINK);
        assert_int_equal(g->hero.deeds[DEED_REACH_ORACLE], 1);
        arena_free(g);
    }
    assert_odds(on_five, games, 0.5);
}

TEST(stairs_link_levels_that_persist)
{
    for (int seed = 0; seed < 10; seed++) {
        struct labels labels;
        struct game *g = arena_new(seed, "<.>..a.b{\n", &labels);
        struct creature *lichen = arena_monster(g, "lichen", labels.at['a']);
        struct text before = {0};
        struct text after = {0};
        lichen->hp = (struct health){1, 100};
        item_put_on_floor(g, make_gold(g, 77), labels.at['b']);
        item_put_on_floor(g, make_corpse(g, SPECIES_JACKAL), labels.at['b']);
        struct link *down = link_at(g, labels.at['>']);
        down->by = seed % 2 ? TERRAIN_DOWN_LADDER : TERRAIN_DOWN_STAIRS;
        set_terrain(g, down->at, down->by);
        creature_move(g, g->you, labels.at['>']);
        add_terrain(g, &before);

        creature_depart(g, g->you, link_at(g, g->you->at)->to, ARRIVAL_BY_LINK);
        change_level(g);
        assert_int_equal(here(g)->depth, 2);
        assert_int_equal(g->hero.deepest, 2);
        assert_int_equal(link_at(g, g->you->at)->to, 1);
        struct chart *chart = view_chart(g, 1);
        int fountains = 0;
        EACH (landmark, landmark, &chart->landmarks) {
            fountains += landmark->terrain == TERRAIN_FOUNTAIN;
        }
        assert_int_equal(fountains, 1);
        chart_free(chart);
        g->turn += 1000;
        go_to(g, 1, ARRIVAL_BY_LINK);

        add_terrain(g, &after);
        assert_memory_equal(before.bytes, after.bytes, before.length);
        assert_true(same_pos(g->you->at, labels.at['>']));
        assert_int_equal(creature_at(g, labels.at['a'])->hp.now, 1 + 1000 / 20);
        assert_int_equal(count_items(&cell_at(g, labels.at['b'])->pile, OBJECT_GOLD_PIECE), 77);
        assert_null(find_item(&cell_at(g, labels.at['b'])->pile, OBJECT_CORPSE));
        text_free(&before);
        text_free(&after);
        arena_free(g);
    }
}

TEST(what_the_hero_carries_does_not_age_on_returning)
{
    struct game *g = arena_new(1, "<.>\n", NULL);
    go_to(g, 2, ARRIVAL_BY_LINK);
    item_put_in_pack(g, make_corpse(g, SPECIES_JACKAL), g->you);
    g->turn += 1000;
    go_to(g, 1, ARRIVAL_BY_LINK);
    assert_non_null(find_item(&g->you->pack, OBJECT_CORPSE));
    arena_free(g);
}

TEST(a_steed_goes_along_and_whoever_is_on_the_stairs_steps_aside)
{
    struct labels labels;
    struct game *g = arena_new(1, "<a...>.\n", &labels);
    struct creature *pony = arena_monster(g, "pony", labels.at['a']);
    struct creature_ref squatter = arena_monster(g, "lichen", labels.at['>'])->self;
    creature_join(g, pony, g->you, BOND_STEED);
    go_to(g, 2, ARRIVAL_BY_LINK);
    assert_ptr_equal(guest_of(g, g->you, BOND_STEED), pony);
    go_to(g, 1, ARRIVAL_BY_LINK);
    assert_ptr_equal(guest_of(g, g->you, BOND_STEED), pony);
    assert_true(same_pos(g->you->at, labels.at['>']));
    assert_int_equal(distance(creature_of(g, squatter)->at, g->you->at), 1);
    arena_free(g);
}

TEST(travelers_wait_for_the_hero_on_their_new_level)
{
    struct labels labels;
    struct game *g = arena_new(1, "<...ab>\n", &labels);
    struct creature *fallen = arena_monster(g, "newt", labels.at['a']);
    struct creature *walker = arena_monster(g, "newt", labels.at['b']);
    creature_depart(g, fallen, 3, ARRIVAL_BY_FALL);
    creature_depart(g, walker, 2, ARRIVAL_BY_LINK);
    arena_check(g);
    go_to(g, 2, ARRIVAL_BY_FALL);
    assert_non_null(room_at(g, g->you->at));
    assert_true(distance(creature_of(g, walker->self)->at, here(g)->links.at[0]->at) <= 1);
    assert_null(creature_of(g, fallen->self));
    go_to(g, 3, ARRIVAL_BY_LINK);
    assert_non_null(room_at(g, creature_of(g, fallen->self)->at));
    assert_int_equal(g->travelers.count, 0);
    arena_free(g);
}

TEST(a_level_greets_the_hero_once)
{
    struct game *g = arena_new(1, "<.>\n", NULL);
    replace_string(&place_numbered(g, 2)->greeting, "Mind {the} gap.");
    go_to(g, 2, ARRIVAL_BY_LINK);
    go_to(g, 1, ARRIVAL_BY_LINK);
    go_to(g, 2, ARRIVAL_BY_LINK);
    const char *greeting = strstr(text_string(&arena_puppet(g)->told), "Mind {the} gap.");
    assert_true(greeting && !strstr(greeting + 1, "Mind"));
    arena_free(g);
}

TEST(a_damaged_level_turns_the_hero_back)
{
    struct game *g = arena_new(1, "<.>\n", NULL);
    go_to(g, 2, ARRIVAL_BY_LINK);
    struct text *packed = &place_numbered(g, 1)->packed;
    struct pos at = g->you->at;
    packed->bytes[packed->length / 2] ^= 1;
    go_to(g, 1, ARRIVAL_BY_LINK);
    assert_int_equal(g->place, 2);
    assert_true(same_pos(g->you->at, at));
    assert_non_null(strstr(text_string(&arena_puppet(g)->told), "the saved level is damaged"));
    arena_free(g);
}
