/* The Big Room, the novelty levels, the Mines and the Catacombs, as they are built. */
#include "dungeon/dungeon.h"
#include "dungeon/generators/carve.h"
#include "dungeon/generators/cave.h"
#include "rules/faith/priest.h"
#include "rules/item/decay.h"
#include "rules/item/light.h"
#include "rules/spawn/makemon.h"
#include "tests/unit/climb.h"
#include "tests/unit/wayfarer.h"
#include "view.h"
#include "world/position.h"
#include "world/residence.h"

#include <string.h>

/* Builds the next level of the Mines, or with NULL the first. NULL when there are no more. */
static const struct place *next_mine(struct game *g, const struct place *last)
{
    if (last) {
        level_close(g);
    }
    const struct place *next = last ? place_in(g, BRANCH_MINES, last->depth + 1) : top_of(g, BRANCH_MINES);
    if (next) {
        dungeon_build(g, next->number);
        world_sweep(g);
    }
    return next;
}
#define EACH_MINE(place, g) for (const struct place *place = next_mine(g, NULL); place; place = next_mine(g, place))

TEST(big_room_is_guaranteed)
{
    enum { GAMES = 150 };
    bool sizes[MAP_SQUARES] = {0};
    int layouts = 0;
    int open = 0;
    struct spread depths = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        struct game *g = built_special(seed, "bigroom");
        assert_true(here(g)->depth > special_place(g, SPECIAL_ORACLE)->depth && place_below(g, here(g)));
        spread_add(&depths, here(g)->depth);
        int dark = 0;
        EACH_SQUARE (at) {
            dark += terrain_at(g, at) == TERRAIN_FLOOR && !cell_at(g, at)->lit;
        }
        int size = count_terrain(g, TERRAIN_FLOOR) - dark;
        layouts += !sizes[size];
        sizes[size] = true;
        open += dark == 0 && count_terrain(g, TERRAIN_WATER) == 0;
        world_free(g);
    }
    assert_true(layouts >= 5 && open > GAMES * 3 / 4 && depths.least <= 7 && depths.most >= 20);
}

TEST(novelty_levels_vary_the_deep_dungeons)
{
    static const struct {
        const char *name;
        enum terrain terrain;
    } novelties[] = {{"flooded", TERRAIN_WATER}, {"frozen", TERRAIN_ICE}, {"overgrown", TERRAIN_TREE}};
    for (int i = 0; i < COUNT_OF(novelties); i++) {
        int games = 0;
        int squares = 0;
        for (int seed = 0; seed < 100; seed++) {
            struct game *g = built_special(seed, novelties[i].name);
            if (g) {
                assert_true(here(g)->depth > 10 && g->level->rooms.count >= 5);
                games++;
                squares += count_terrain(g, novelties[i].terrain);
                world_free(g);
            }
        }
        assert_true(games > 5 && games < 50 && squares > 5 * games);
    }
}

TEST(mines_branch_from_two_to_four)
{
    struct spread tops = {0};
    struct spread lengths = {0};
    for (int seed = 0; seed < 100; seed++) {
        struct game *g = planned(seed);
        const struct place *top = top_of(g, BRANCH_MINES);
        const struct place *parent = place_numbered(g, top->links.at[top->links.count - 1]->to);
        assert_true(parent->branch == BRANCH_DUNGEONS && parent->depth == top->depth - 1);
        spread_add(&tops, top->depth);
        spread_add(&lengths, rung_of(g, special_place(g, SPECIAL_MINESEND)));
        world_free(g);
    }
    assert_spread(tops, 3, 5);
    assert_spread(lengths, 8, 9);
}

TEST(a_level_teleport_keeps_to_its_branch_and_those_above)
{
    struct game *g = wayfarer_new(1);
    const struct place *end = special_place(g, SPECIAL_MINESEND);
    warp_to(g, top_of(g, BRANCH_MINES));
    assert_ptr_equal(teleport_toward(g, end->depth + 5), end);
    assert_ptr_equal(teleport_toward(g, 1), place_in(g, BRANCH_DUNGEONS, 1));
    assert_ptr_equal(teleport_toward(g, end->depth), place_in(g, BRANCH_DUNGEONS, end->depth));
    arena_free(g);
}

TEST(mines_are_lit_by_fungus)
{
    struct spread fungi[2] = {0};
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        EACH_MINE (place, g) {
            EACH_SQUARE (at) {
                assert_true(!cell_at(g, at)->lit || special_room_at(g, at));
            }
            if (!place->special) {
                spread_add(&fungi[levels_past_special(g, place) > 0], count_species(g, SPECIES_LUMINESCENT_FUNGUS));
            }
        }
        world_free(g);
    }
    assert_true(fungi[true].least > 0 && fungi[true].most < fungi[false].least);

    struct game *g = bench_new();
    arena_darken(g);
    struct creature_view seen;
    struct pos at = arena_monster(g, "luminescent fungus", east_by(g, 7))->at;
    bench_play(g, COMMAND_SEARCH, (struct replies){0});
    assert_true(view_creature_at(g, at, &seen) && seen.glyph.symbol == 'F' && seen.glyph.color == COLOR_BRIGHT_CYAN);
    assert_true(view_square(g, east_by(g, 9)).in_sight && !view_square(g, east_by(g, -9)).in_sight);
    arena_free(g);
}

TEST(gnomes_carry_candles)
{
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        int64_t candles = 0;
        EACH_MINE (place, g) {
            EACH (creature, gnome, &g->level->creatures) {
                candles += count_items(&gnome->pack, OBJECT_LONG_CANDLE) +
                           count_items(&gnome->pack, OBJECT_SHORT_CANDLE) +
                           count_items(&gnome->pack, OBJECT_CANDLE_STUB);
            }
        }
        assert_true(candles >= 21);
        world_free(g);
    }
}

/* Squares with rock on two opposite sides. */
static int count_passes(const struct game *g)
{
    int count = 0;
    EACH_SQUARE (at) {
        for (enum direction side = NORTH; side <= EAST; side += 2) {
            count += !square_is(g, at, FOOTING_SOLID) && square_is(g, step_toward(at, side), FOOTING_SOLID) &&
                     square_is(g, step_toward(at, direction_turned(side, 4)), FOOTING_SOLID);
        }
    }
    return count;
}

struct takings {
    int64_t loose_gems, gems, gold, rock;
};

static void add_takings(const struct game *g, struct takings *takings)
{
    takings->loose_gems += count_lying(g, OBJECT_NONE, CLASS_GEM);
    takings->gold += count_items(&g->level->buried, OBJECT_GOLD_PIECE);
    takings->rock += count_terrain(g, TERRAIN_ROCK);
    EACH (item, item, &g->level->buried) {
        takings->gems += object_of(item)->class == CLASS_GEM;
    }
}

/* A classic level has 3 loose gems, and 8% of 3 other objects; its rock has twice the usual gold and thrice the gems.
 */
TEST(mines_treasure_is_bottom_weighted)
{
    struct takings halves[2] = {{0}};
    int levels[2] = {0};
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        EACH_MINE (place, g) {
            bool lower = 2 * rung_of(g, place) > count_levels(g, BRANCH_MINES);
            if (!place->special) {
                add_takings(g, &halves[lower]);
                levels[lower]++;
            }
        }
        world_free(g);
    }
    struct takings upper = halves[0];
    struct takings lower = halves[1];
    int64_t rock = upper.rock + lower.rock > 0 ? upper.rock + lower.rock : 1;
    assert_in_range(100 * (upper.loose_gems + lower.loose_gems) / max(1, levels[0] + levels[1]), 280, 380);
    assert_in_range(1000 * (upper.gems + lower.gems) / rock, 11, 17);
    assert_in_range(100 * (upper.gold + lower.gold) / rock, 110, 170);
    assert_true(lower.loose_gems * levels[0] > 2 * upper.loose_gems * levels[1]);
    assert_true(lower.gems * levels[0] > 2 * upper.gems * levels[1]);
    assert_true(lower.gold * levels[0] > 2 * upper.gold * levels[1]);
}

TEST(candles_burn_down_in_three_lengths)
{
    static const enum object lengths[] = {OBJECT_LONG_CANDLE, OBJECT_SHORT_CANDLE, OBJECT_CANDLE_STUB};
    enum { CANDLES = 200, MEAN_TURNS = 400 };
    struct game *g = bench_new();
    int burned[COUNT_OF(lengths)] = {0};
    for (int i = 0; i < CANDLES; i++) {
        struct item *candle = bench_holding(g, "lit long candle");
        for (int length = 0; length < COUNT_OF(lengths); length++) {
            assert_true(item_present(candle) && candle->lit && candle->kind == lengths[length]);
            burned[length] += candle->timers[TIMER_BURN] <= MEAN_TURNS / 4;
            items_age(g, candle->timers[TIMER_BURN], false);
        }
        assert_false(item_present(candle));
    }
    for (int length = 0; length < COUNT_OF(lengths); length++) {
        assert_odds(burned[length], CANDLES, 0.221);
    }
    struct item *candle = bench_holding(g, "lit long candle");
    items_age(g, candle->timers[TIMER_BURN], false);
    snuff(g, candle);
    items_age(g, 100 * MEAN_TURNS, false);
    arena_give(g, g->you, "long candle", SLOT_NONE);
    arena_give(g, g->you, "candle stub", SLOT_NONE);
    assert_int_equal(arena_give(g, g->you, "short candle", SLOT_NONE)->count, 2);
    assert_int_equal(g->you->pack.count, 3);
    arena_free(g);
}

TEST(mines_have_few_chokepoints)
{
    int widened = 0;
    int raw = 0;
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        next_mine(g, NULL);
        widened += count_passes(g);
        level_close(g);
        level_open_blank(g, 1);
        grow_cave(g, TERRAIN_FLOOR, TERRAIN_ROCK, true);
        join_caves(g, TERRAIN_FLOOR);
        raw += count_passes(g);
        world_free(g);
    }
    assert_true(widened * 5 < raw);
}

TEST(lower_mines_show_a_polymorph_trap)
{
    EACH_SEED (seed) {
        struct game *g = planned(seed);
        EACH_MINE (place, g) {
            int shown = 0;
            EACH_SQUARE (at) {
                shown += cell_at(g, at)->trap == TRAP_POLYMORPH_TRAP && cell_at(g, at)->trap_known;
            }
            assert_int_equal(shown, place->depth == special_place(g, SPECIAL_MINETOWN)->depth + 1);
        }
        world_free(g);
    }
}

static int stock_of(const struct game *g, const struct room *shop)
{
    int places = 0;
    EACH_SQUARE_OF (at, *shop) {
        const struct creature *mimic = creature_at(g, at);
        places += top_item_at(g, at) || (mimic && creature_is(mimic, TRAIT_MIMIC));
    }
    return places;
}

TEST(minetown_is_generated_with_four_small_shops)
{
    struct spread doors = {0};
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "minetown");
        int trades[TRADE_COUNT] = {0};
        int shops = 0;
        EACH (room, room, &g->level->rooms) {
            if (room->kind == ROOM_SHOP) {
                shops++;
                trades[room->trade]++;
                assert_in_range(stock_of(g, room), 6, 12);
                assert_true(room->trade != TRADE_LIGHTING || strcmp(keeper_of(g, room)->name, "Izchak") == 0);
                spread_add(&doors, room->door.x);
            }
        }
        assert_true(shops == 4 && trades[TRADE_LIGHTING] == 1 && trades[TRADE_FOOD] >= 1);
        assert_true(count_species(g, SPECIES_WATCHMAN) == 4 && count_species(g, SPECIES_WATCH_CAPTAIN) == 1);
        world_free(g);
    }
    assert_true(doors.most - doors.least > 20);
}

TEST(a_fall_into_a_cavern_seldom_ends_indoors)
{
    enum { FALLS = 40 };
    struct game *g = arena_new(1, NULL, NULL);
    int indoors = 0;
    for (int fall = 0; fall < FALLS; fall++) {
        warp_to(g, special_place(g, fall % 2 ? SPECIAL_MINETOWN : SPECIAL_MINESEND));
        indoors += room_at(g, g->you->at) != NULL;
    }
    assert_true(indoors < FALLS / 3);
    arena_free(g);
}

TEST(nobody_lands_in_a_cell)
{
    struct game *g = started_on(1, "MAZE: \"jail\", ' '\nNOMAP\nTERRAIN: (3,3,7,7) & (9,5), '.'\nTERRAIN: (8,5), "
                                   "'F'\nSTAIR: (3,3), up\nSTAIR: (4,4), down\nBRANCH: (5,3,6,3), (0,0,0,0)\n");
    for (int fall = 0; fall < 80; fall++) {
        warp_to(g, here(g));
        assert_true(g->you->at.x < first_of(g, TERRAIN_IRON_BARS).x);
    }
    arena_free(g);
}

TEST(minetown_temple_is_neutral)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "minetown");
        struct pos altar = first_of(g, TERRAIN_ALTAR);
        assert_int_equal(cell_at(g, altar)->alignment, ALIGNMENT_NEUTRAL);
        assert_true(priest_at(g, altar)->peaceful);
        world_free(g);
    }
}

TEST(mines_end_always_holds_a_luckstone)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "minesend");
        int precious = 0;
        EACH_SQUARE (at) {
            EACH (item, item, &cell_at(g, at)->pile) {
                precious += object_of(item)->class == CLASS_GEM && object_of(item)->cost >= 2500 &&
                            !g->hero.discoveries[item->kind].known;
            }
        }
        assert_true(count_lying(g, OBJECT_LUCKSTONE, CLASS_NONE) >= 1 &&
                    count_lying(g, OBJECT_LOADSTONE, CLASS_NONE) >= 2);
        assert_true(precious >= 1 && count_terrain(g, TERRAIN_FOUNTAIN) == 1);
        world_free(g);
    }
}

static int count_saddled_horses(const struct game *g)
{
    int count = 0;
    EACH (creature, horse, &g->level->creatures) {
        count += horse->species == SPECIES_HORSE && equipped(horse, SLOT_SADDLE);
    }
    return count;
}

static bool has_sack_of_food(const struct game *g)
{
    EACH_SQUARE (at) {
        const struct item *sack = find_item(&cell_at(g, at)->pile, OBJECT_SACK);
        if (sack && (find_item(&sack->contents, OBJECT_APPLE) || find_item(&sack->contents, OBJECT_CARROT))) {
            return true;
        }
    }
    return false;
}

static bool has_fine_armor(const struct game *g)
{
    EACH_SQUARE (at) {
        EACH (item, item, &cell_at(g, at)->pile) {
            if (object_of(item)->slot == SLOT_SUIT && item->enchantment == 3 && room_at(g, at)) {
                return true;
            }
        }
    }
    return false;
}

TEST(mines_end_has_six_themed_layouts)
{
    enum { GAMES = 120, THEMES = 6 };
    int seen[THEMES] = {0};
    struct spread fountains[THEMES] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        struct game *g = built_special(seed, "minesend");
        int instruments = 0;
        EACH_SQUARE (at) {
            EACH (item, item, &cell_at(g, at)->pile) {
                instruments += object_of(item)->service == SERVICE_PLAY;
            }
        }
        bool themes[THEMES] = {count_lying(g, OBJECT_POTION_OF_BOOZE, CLASS_NONE) >= 6 &&
                                   count_class(g, CLASS_POTION) >= 9,
                               count_lying(g, OBJECT_SCROLL_OF_BLANK_PAPER, CLASS_NONE) >= 5,
                               instruments >= 5,
                               count_saddled_horses(g) == 2 && has_sack_of_food(g),
                               has_fine_armor(g),
                               count_lying(g, OBJECT_TIN, CLASS_NONE) >= 5};
        int count = 0;
        for (int i = 0; i < THEMES; i++) {
            seen[i] += themes[i];
            count += themes[i];
            if (themes[i]) {
                spread_add(&fountains[i], first_of(g, TERRAIN_FOUNTAIN).x);
            }
        }
        assert_int_equal(count, 1);
        world_free(g);
    }
    for (int i = 0; i < THEMES; i++) {
        assert_odds(seen[i], GAMES, 1.0 / THEMES);
        assert_true(fountains[i].least < fountains[i].most);
    }
}

TEST(catacombs_branch_from_the_last_fillers)
{
    struct spread above_end = {0};
    for (int seed = 0; seed < 40; seed++) {
        struct game *g = planned(seed);
        const struct place *catacombs = special_place(g, SPECIAL_CATACOMBS);
        assert_true(catacombs->links.count == 1 && catacombs->links.at[0]->by == TERRAIN_UP_STAIRS);
        const struct place *parent = place_numbered(g, catacombs->links.at[0]->to);
        assert_true(parent->branch == BRANCH_MINES && !parent->special);
        spread_add(&above_end, special_place(g, SPECIAL_MINESEND)->depth - parent->depth);
        world_free(g);
    }
    assert_spread(above_end, 1, 2);
}

TEST(catacombs_are_rooms_in_a_semimaze)
{
    int games = 0;
    int lucky = 0;
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "catacombs");
        struct spread sides = {0};
        EACH (room, room, &g->level->rooms) {
            assert_int_equal(room_width(*room), room_height(*room));
            spread_add(&sides, room_width(*room));
        }
        /* A maze with no loop has one gap fewer than it has junctions. */
        int loops = 1;
        EACH_SQUARE (at) {
            bool open = !square_is(g, at, FOOTING_SOLID);
            loops += open * (at.x % 2 && at.y % 2 ? -1 : (at.x + at.y) % 2 ? 1 : -1);
        }
        assert_true(sides.count == 5 && sides.least < sides.most && loops >= 15);
        assert_true(count_lying(g, OBJECT_NONE, CLASS_SPELLBOOK) >= 5);
        games++;
        lucky += count_lying(g, OBJECT_LUCKSTONE, CLASS_NONE) > 0;
        world_free(g);
    }
    /* Any random object may be one. */
    assert_true(lucky * 10 < games);
}

TEST(catacombs_undead_are_slow_when_deep)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "catacombs");
        int deep = 0;
        EACH (creature, monster, &g->level->creatures) {
            bool out_of_depth =
                form_of(monster)->difficulty > (here(g)->depth + 1) / 2 && !creature_is(monster, TRAIT_UNIQUE);
            assert_true(creature_is(monster, TRAIT_UNDEAD));
            assert_true(!out_of_depth || form_of(monster)->speed < ACTION_COST);
            deep += out_of_depth;
        }
        assert_true(deep <= 1);
        for (int i = 0; i < 50; i++) {
            const struct species_def *later = &species_defs[random_species(g, 0)];
            assert_true(set_has(later->traits, TRAIT_UNDEAD));
            assert_true(later->difficulty <= (here(g)->depth + 1) / 2 || later->speed < ACTION_COST);
        }
        world_free(g);
    }
}

TEST(vlad_rules_the_catacombs)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "catacombs");
        struct pos throne = first_of(g, TERRAIN_THRONE);
        const struct creature *vlad = creature_at(g, throne);
        assert_true(vlad->species == SPECIES_VLAD_THE_IMPALER && !form_of(vlad)->covets.bits[0]);
        assert_true(form_of(vlad)->level == 14 && form_of(vlad)->speed == 18 && form_of(vlad)->ac == -3);
        assert_null(find_item(&vlad->pack, OBJECT_CANDELABRUM_OF_INVOCATION));
        assert_true(room_at(g, throne) && !room_has_link(g, room_at(g, throne)));
        world_free(g);
    }
}

/* The hero waits on the far side of the trap, so that the straight way to her is over it. */
static void assert_vlad_walks_round_his_trap(int seed)
{
    struct game *g = arena_new(seed, NULL, NULL);
    warp_to(g, special_place(g, SPECIAL_CATACOMBS));
    struct creature *vlad = first_living(g, SPECIES_VLAD_THE_IMPALER);
    struct pos trap = first_trap(g, TRAP_LEVEL_TELEPORTER);
    EACH (creature, monster, creatures_now(g)) {
        if (monster != vlad && !is_hero(g, monster)) {
            creature_remove(g, monster);
        }
    }
    assert_non_null(vlad);
    empty_pack(g, vlad);
    creature_move(g, g->you, step_toward(trap, EAST));
    bestow(g, PROP_DRAIN_RESISTANCE, true);
    for (int i = 0; i < 5; i++) {
        g->you->hp = (struct health){BENCH_HP, BENCH_HP};
        creature_move(g, vlad, step_toward(trap, WEST));
        bench_play(g, COMMAND_WAIT, (struct replies){0});
        assert_true(first_living(g, SPECIES_VLAD_THE_IMPALER) == vlad && !same_pos(vlad->at, trap));
    }
    arena_free(g);
}

TEST(vlads_chest_sits_on_a_level_teleporter)
{
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "catacombs");
        struct pos throne = first_of(g, TERRAIN_THRONE);
        int scrolls = 0;
        int cursed = 0;
        EACH_SQUARE_OF (at, *room_at(g, throne)) {
            const struct item *chest = find_item(&cell_at(g, at)->pile, OBJECT_CHEST);
            if (!chest || cell_at(g, at)->trap != TRAP_LEVEL_TELEPORTER) {
                continue;
            }
            EACH (item, item, &chest->contents) {
                scrolls += object_of(item)->class == CLASS_SCROLL ? item->count : 0;
                cursed += item->kind == OBJECT_SCROLL_OF_TELEPORTATION && item->blessing < 0 ? item->count : 0;
            }
        }
        assert_true(scrolls >= 5 && cursed >= 2);
        const struct creature *ruler = creature_at(g, throne);
        assert_true(ruler && set_has(ruler->known_traps, TRAP_LEVEL_TELEPORTER));
        world_free(g);
        assert_vlad_walks_round_his_trap(seed);
    }
}

TEST(vlads_throne_identifies_everything_once)
{
    EACH_SEED (seed) {
        struct game *g = arena_new(seed, NULL, NULL);
        replace_string(&here(g)->special, "catacombs");
        set_terrain(g, g->you->at, TERRAIN_THRONE);
        static const enum object kinds[] = {OBJECT_RUBY,       OBJECT_WAND_OF_LIGHT, OBJECT_RING_OF_WARNING,
                                            OBJECT_MAGIC_LAMP, OBJECT_SPEED_BOOTS,   OBJECT_SCROLL_OF_FIRE};
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            item_put_in_pack(g, item_new(g, kinds[i]), g->you);
        }
        bench_do(g, command_sit, (struct replies){0});
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            assert_true(g->hero.discoveries[kinds[i]].known);
        }
        struct pos throne = g->you->at;
        assert_int_equal(terrain_at(g, throne), TERRAIN_THRONE);
        bench_clear(g);
        bench_do(g, command_sit, (struct replies){0});
        assert_false(was_said(g, "old collector"));
        arena_free(g);
    }
}
