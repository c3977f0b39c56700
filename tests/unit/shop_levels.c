/* Where shops and vaults are made, and what is in them. */
#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/special/stockings.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"
#include "world/position.h"

#include <string.h>

static const struct room *room_of_kind(const struct game *g, enum room_kind kind)
{
    EACH (room, room, &g->level->rooms) {
        if (room->kind == kind) {
            return room;
        }
    }
    return NULL;
}

static bool is_fit_for_shop(const struct game *g, const struct room *room)
{
    struct area doors = doors_of(g, room);
    return area_count(&doors) == 1 && !room_has_link(g, room);
}

static bool could_have_shop(const struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (is_fit_for_shop(g, room)) {
            return true;
        }
    }
    return false;
}

static bool hides_mimic(const struct game *g, struct pos at)
{
    const struct creature *occupant = creature_at(g, at);
    return occupant && creature_is(occupant, TRAIT_MIMIC) && occupant->hiding && occupant->guise;
}

/* Returns whether it is locked. */
static bool check_shop(const struct game *g, const struct room *shop)
{
    const struct creature *keeper = keeper_of(g, shop);
    assert_true(is_fit_for_shop(g, shop));
    assert_true(square_is(g, shop->door, FOOTING_DOOR));
    assert_int_equal(distance_squared(keeper->at, shop->door), 1);
    assert_non_null(keeper->name);
    EACH_SQUARE_OF (at, *shop) {
        const struct item *ware = top_item_at(g, at);
        bool by_door = keeper->at.x == shop->door.x ? at.y == keeper->at.y : at.x == keeper->at.x;
        assert_true(cell_at(g, at)->lit);
        assert_int_equal((ware && ware->owner.id == keeper->self.id) || hides_mimic(g, at), !by_door);
    }
    const struct engraving *notice =
        engraving_at(g, step_toward(shop->door, direction_between(keeper->at, shop->door)));
    bool locked = cell_at(g, shop->door)->locked;
    assert_int_equal(notice && notice->writing == WRITING_DUST && strstr(notice->words, "Closed"), locked);
    return locked;
}

TEST(shops_appear_in_one_door_rooms)
{
    static const int depths[] = {1, 2, 3, 9, 18};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        int fit = 0;
        int shops = 0;
        for (int seed = 1; seed <= test_effort(150, 3000); seed++) {
            struct game *g = built(seed, depths[i]);
            const struct room *shop = room_of_kind(g, ROOM_SHOP);
            if (!here(g)->special && could_have_shop(g)) {
                fit++;
                shops += shop != NULL;
            }
            if (shop && !here(g)->special) {
                check_shop(g, shop);
            }
            world_free(g);
        }
        assert_true(fit > 20);
        if (depths[i] > 3) {
            assert_odds(shops, fit, 3.0 / depths[i]);
        } else {
            assert_int_equal(shops, depths[i] > 1 ? fit : 0);
        }
    }
}

static struct game *shop_from_file(int seed, const char *type, const char *door)
{
    struct text source = {0};
    text_format(&source,
                "LEVEL: \"mall\"\nROOM: \"%s\", unlit, (2,2), (center,center), (11,5)\nDOOR: false, %s, east, 2\n"
                "ROOM: \"ordinary\", lit, (5,4), (center,center), (4,3)\n",
                type, door);
    struct game *g = built_from(seed, text_string(&source));
    text_free(&source);
    return g;
}

TEST(a_locked_shop_has_a_notice_outside)
{
    struct game *g = shop_from_file(1, "candle shop", "locked");
    const struct room *shop = room_of_kind(g, ROOM_SHOP);
    assert_true(check_shop(g, shop));
    assert_string_equal(keeper_of(g, shop)->name, "Izchak");
    world_free(g);
}

TEST(shop_kinds_have_fixed_odds)
{
    static const struct {
        int percent;
        enum object_class class;
    } kinds[TRADE_COUNT] = {
        [TRADE_GENERAL] = {41, CLASS_NONE},   [TRADE_ARMOR] = {14, CLASS_ARMOR},
        [TRADE_SCROLLS] = {10, CLASS_SCROLL}, [TRADE_POTIONS] = {10, CLASS_POTION},
        [TRADE_WEAPONS] = {5, CLASS_WEAPON},  [TRADE_FOOD] = {5, CLASS_FOOD},
        [TRADE_RINGS] = {3, CLASS_RING},      [TRADE_WANDS] = {3, CLASS_WAND},
        [TRADE_HARDWARE] = {3, CLASS_TOOL},   [TRADE_MUSIC] = {3, CLASS_NONE},
        [TRADE_BOOKS] = {3, CLASS_SPELLBOOK},
    };
    int samples = test_effort(600, 10000);
    int shops[TRADE_COUNT] = {0};
    int wares[TRADE_COUNT] = {0};
    int typical[TRADE_COUNT] = {0};
    for (int seed = 1; seed <= samples; seed++) {
        struct game *g = shop_from_file(seed, "any shop", "open");
        const struct room *shop = room_of_kind(g, ROOM_SHOP);
        shops[shop->trade]++;
        EACH_SQUARE_OF (at, *shop) {
            const struct item *ware = top_item_at(g, at);
            wares[shop->trade] += ware != NULL;
            typical[shop->trade] += ware && object_of(ware)->class == kinds[shop->trade].class;
        }
        world_free(g);
    }
    assert_int_equal(shops[TRADE_LIGHTING], 0);
    for (int trade = TRADE_NONE + 1; trade < TRADE_COUNT; trade++) {
        if (kinds[trade].percent) {
            assert_odds(shops[trade], samples, kinds[trade].percent / 100.0);
        }
        if (kinds[trade].class) {
            assert_in_range(100 * typical[trade] / max(1, wares[trade]), 82, 97);
        }
    }
}

TEST(music_shops_stock_instruments)
{
    static const int percents[][2] = {
        {OBJECT_TOOLED_HORN, 5},  {OBJECT_WOODEN_FLUTE, 4}, {OBJECT_WOODEN_HARP, 4},
        {OBJECT_LEATHER_DRUM, 4}, {OBJECT_MAGIC_FLUTE, 2},  {OBJECT_MAGIC_HARP, 2},
        {OBJECT_FIRE_HORN, 2},    {OBJECT_FROST_HORN, 2},   {OBJECT_DRUM_OF_EARTHQUAKE, 2}};
    int counts[OBJECT_COUNT] = {0};
    int wares = 0;
    int sundries = 0;
    for (int seed = 1; seed <= test_effort(100, 2000); seed++) {
        struct game *g = shop_from_file(seed, "music shop", "open");
        EACH_SQUARE (at) {
            const struct item *ware = top_item_at(g, at);
            if (ware && ware->owner.id) {
                counts[ware->kind]++;
                wares++;
                sundries += object_of(ware)->class == CLASS_SCROLL || object_of(ware)->class == CLASS_SPELLBOOK;
            }
        }
        world_free(g);
    }
    sundries += counts[OBJECT_BUGLE] + counts[OBJECT_BELL] + counts[OBJECT_TIN_WHISTLE] + counts[OBJECT_MAGIC_WHISTLE];
    for (int i = 0; i < COUNT_OF(percents); i++) {
        assert_odds(counts[percents[i][0]], wares, percents[i][1] / 100.0);
        sundries += counts[percents[i][0]];
    }
    assert_int_equal(sundries, wares);
    assert_int_equal(trade_defs[TRADE_MUSIC].odds, 3);
}

TEST(shop_stock_hides_mimics)
{
    int squares = 0;
    int mimics = 0;
    int depth = 0;
    for (int seed = 1; seed <= test_effort(100, 2000); seed++) {
        struct game *g = shop_from_file(seed, "shop", "open");
        const struct room *shop = room_of_kind(g, ROOM_SHOP);
        EACH_SQUARE_OF (at, *shop) {
            squares += hides_mimic(g, at) != (top_item_at(g, at) != NULL);
            mimics += hides_mimic(g, at);
        }
        depth = here(g)->depth;
        world_free(g);
    }
    assert_odds(mimics, squares, depth / 100.0);
}

/* Returns whether a teleporter leads to it. */
static bool check_vault(const struct game *g, const struct room *vault)
{
    assert_true(room_width(*vault) == 2 && room_height(*vault) == 2);
    struct room outline = room_grown(*vault, 1, 1);
    EACH_SQUARE_OF (at, outline) {
        if (room_holds(*vault, at)) {
            assert_in_range(count_items(&cell_at(g, at)->pile, OBJECT_GOLD_PIECE), 51, 50 + 100 * here(g)->depth);
        } else {
            assert_int_equal(terrain_at(g, at), TERRAIN_WALL);
        }
    }
    EACH_SQUARE (at) {
        if (cell_at(g, at)->trap == TRAP_VAULT_TELEPORTER) {
            assert_true(terrain_at(g, at) == TERRAIN_CORRIDOR && !cell_at(g, at)->trap_known);
            return trap_defs[TRAP_VAULT_TELEPORTER].once;
        }
    }
    return false;
}

TEST(vaults_hold_gold_in_sealed_rooms)
{
    int levels = test_effort(500, 10000);
    int vaults = 0;
    int teleporters = 0;
    for (int seed = 1; seed <= levels; seed++) {
        struct game *g = built(seed, 1 + seed % 4);
        const struct room *vault = room_of_kind(g, ROOM_VAULT);
        vaults += vault != NULL;
        teleporters += vault && check_vault(g, vault);
        world_free(g);
    }
    assert_odds(vaults, levels, 1.0 / 3);
    assert_odds(teleporters, vaults, 1.0 / 3);
}
