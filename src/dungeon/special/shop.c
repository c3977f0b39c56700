/* Making shops. dat/shops.def says what each kind sells. */
#include "dungeon/special/shop.h"

#include "base/area.h"
#include "dungeon/generators/carve.h"
#include "dungeon/special/stockings.h"
#include "rules/society/ledger.h"
#include "rules/society/market.h"
#include "rules/society/shop.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "world/chance.h"
#include "world/position.h"

#include <string.h>

enum { LEAST_TILL = 1000, TILL_STEP = 30, TILL_DIE = 100, MIMIC_SYMBOL = 'm' };

bool suits_shop(const struct game *g, const struct room *room)
{
    struct area doors = doors_of(g, room);
    return area_count(&doors) == 1;
}

static enum trade random_trade(struct game *g)
{
    enum trade chosen = TRADE_NONE;
    int total = 0;
    for (int trade = TRADE_NONE + 1; trade < TRADE_COUNT; trade++) {
        total += trade_defs[trade].odds;
        chosen = chance(g, trade_defs[trade].odds, total) ? (enum trade)trade : chosen;
    }
    return chosen;
}

/* Just inside the door or, in a shop with none, on its first square. */
static struct pos keepers_place(const struct game *g, const struct room *shop)
{
    struct pos place = NOWHERE;
    EACH_SQUARE_OF (at, *shop) {
        bool by_door = on_map(shop->door) && distance_squared(at, shop->door) == 1;
        if (room_at(g, at) == shop && !square_is(g, at, FOOTING_SOLID) && (by_door || !on_map(place))) {
            place = at;
        }
    }
    return place;
}

static void fit_door(struct game *g, const struct room *shop)
{
    struct cell *door = cell_at(g, shop->door);
    door->terrain = terrain_is(door->terrain, FOOTING_SOLID) ? TERRAIN_CLOSED_DOOR : TERRAIN_OPEN_DOOR;
    door->rigged = false;
    struct pos outside = step_toward(shop->door, direction_between(keepers_place(g, shop), shop->door));
    if (terrain_at(g, outside) == TERRAIN_SECRET_CORRIDOR) {
        cell_at(g, outside)->terrain = TERRAIN_CORRIDOR;
    }
    if (door->locked && on_map(outside)) {
        engrave(g, outside, WRITING_DUST, "Closed for inventory");
    }
}

void lay_shop(struct game *g, struct room *room)
{
    room->trade = room->trade ? room->trade : random_trade(g);
    struct room outline = room_grown(*room, 1, 1);
    EACH_SQUARE_OF (at, outline) {
        cell_at(g, at)->lit |= special_room_at(g, at) == room;
    }
    if (on_map(room->door)) {
        fit_door(g, room);
    }
}

static bool name_is_taken(const struct game *g, const char *name)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->name && strcmp(creature->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *name_for_keeper(struct game *g, const struct trade_def *trade)
{
    int index = random_below(g, trade->keeper_count);
    for (int tries = 1; tries < trade->keeper_count && name_is_taken(g, trade->keepers[index]); tries++) {
        index = (index + 1) % trade->keeper_count;
    }
    return trade->keepers[index];
}

static struct creature *hire_keeper(struct game *g, const struct room *shop, struct pos place)
{
    const struct trade_def *trade = &trade_defs[shop->trade];
    struct creature *keeper = makemon(g, (struct spawn){SPECIES_SHOPKEEPER, place, .peaceful = true});
    if (keeper) {
        keeper->account.trade = shop->trade;
        keeper->gender = trade->gender ? trade->gender : keeper->gender;
        replace_string(&keeper->name, name_for_keeper(g, trade));
        int till = LEAST_TILL + TILL_STEP * roll_die(g, TILL_DIE) - (int)purse_of(keeper);
        item_put_in_pack(g, make_gold(g, max(till, 1)), keeper);
    }
    return keeper;
}

struct creature *open_shop(struct game *g, struct room *shop)
{
    bool central = is_market(shop->trade) && room_at(g, room_center(*shop)) == shop;
    struct pos place = central ? room_center(*shop) : keepers_place(g, shop);
    struct creature *keeper =
        on_map(place) ? (is_market(shop->trade) ? open_market : hire_keeper)(g, shop, place) : NULL;
    if (keeper) {
        take_post(g, keeper, place);
        survey_premises(g, shop);
    }
    return keeper;
}

static enum object random_ware(struct game *g, const struct trade_def *trade)
{
    const struct ware *chosen = &trade->wares[0];
    for (int i = 0, total = 0; i < trade->ware_count; i++) {
        total += trade->wares[i].share;
        chosen = chance(g, trade->wares[i].share, total) ? &trade->wares[i] : chosen;
    }
    return chosen->object ? chosen->object : random_object(g, chosen->class);
}

static void claim(struct creature *keeper, struct item *item)
{
    put_on_sale(keeper, item);
    EACH (item, inner, &item->contents) {
        claim(keeper, inner);
    }
}

static bool plant_mimic(struct game *g, struct pos at, enum object guise)
{
    enum species species = creature_at(g, at) ? SPECIES_NONE : random_species(g, MIMIC_SYMBOL);
    struct creature *mimic = species ? makemon(g, (struct spawn){species, at, .hostile = true}) : NULL;
    /* A corpse would have to be somebody's. */
    if (mimic && mimic->hiding) {
        mimic->guise = guise == OBJECT_CORPSE || guise == OBJECT_STATUE ? OBJECT_GOLD_PIECE : guise;
        mimic->facade = TERRAIN_NONE;
    }
    return mimic;
}

static bool is_by_door(const struct room *shop, struct pos place, struct pos at)
{
    if (!on_map(shop->door)) {
        return same_pos(at, place);
    }
    return shop->door.x == place.x ? at.y == place.y : at.x == place.x;
}

void stock_shop(struct game *g, struct room *room)
{
    struct creature *keeper = open_shop(g, room);
    EACH_SQUARE_OF (at, *room) {
        if (!keeper || is_market(room->trade) || room_at(g, at) != room || terrain_at(g, at) != TERRAIN_FLOOR ||
            is_by_door(room, keeper->post.at, at)) {
            continue;
        }
        enum object kind = random_ware(g, &trade_defs[room->trade]);
        if (!chance(g, here(g)->depth, 100) || !plant_mimic(g, at, kind)) {
            claim(keeper, item_put_on_floor(g, make_item(g, kind), at));
        }
    }
}
