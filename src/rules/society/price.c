/* Working out prices. */
#include "rules/society/price.h"

#include "rules/body/attributes.h"
#include "rules/society/market.h"
#include "sense/discovery.h"
#include "world/chance.h"

#include <string.h>

enum { WORTH_OF_A_PLUS = 10, PRICE_OF_JUNK = 5, ARTIFACT_MARKUP = 4, MAGIC_MARKUP = 2, LOW_OFFER_ODDS = 4 };
enum { LEAST_FOR_A_GEM = 3, MOST_FOR_A_GEM = 8 };

/* A price is rounded only once, after all that bears on it. */
struct ratio {
    int64_t times, over;
};

static struct ratio scaled(struct ratio ratio, int times, int over)
{
    return (struct ratio){ratio.times * times, ratio.over * over};
}

static int64_t rounded(struct ratio ratio)
{
    return (2 * ratio.times + ratio.over) / (2 * ratio.over);
}

static int base_price(const struct item *item)
{
    const struct object_def *def = object_of(item);
    bool plain_water = *def->if_blessed && !item->blessing;
    if (plain_water || item->eaten || (def->class == CLASS_WAND && item->charges == CANCELLED_WAND)) {
        return 0;
    }
    int pluses = def->class == CLASS_WEAPON || def->class == CLASS_ARMOR ? max(item->enchantment, 0) : 0;
    return (item->artifact ? artifact_defs[item->artifact].cost : def->cost) + WORTH_OF_A_PLUS * pluses;
}

static bool is_unidentified(const struct game *g, const struct item *item)
{
    return object_look(g, item->kind) && !object_known(g, item->kind);
}

static bool is_dubious_gem(const struct game *g, const struct item *item)
{
    const struct object_def *def = object_of(item);
    return def->class == CLASS_GEM && (def->material == MATERIAL_GEMSTONE || def->material == MATERIAL_GLASS) &&
           is_unidentified(g, item);
}

/* Every shop of a game passes a kind of glass off as the same gem, so that comparing them tells nothing. */
static int price_of_model(const struct game *g, enum object glass)
{
    int cost = 0;
    uint64_t highest = 0;
    for (int kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *gem = &object_defs[kind];
        if (gem->material != MATERIAL_GEMSTONE || strcmp(gem->looks, object_defs[glass].looks) != 0) {
            continue;
        }
        uint64_t lot = scramble((uint64_t)g->birth.time + (uint64_t)kind);
        if (lot >= highest) {
            highest = lot;
            cost = gem->cost;
        }
    }
    return cost;
}

static bool is_easy_mark(const struct game *g)
{
    const struct creature *you = g->you;
    bool covered = equipped(you, SLOT_SUIT) || equipped(you, SLOT_CLOAK);
    EACH (item, item, &you->pack) {
        if (item_is_worn(item) && item_is(item, QUALITY_GULLIBLE) && !(item->slot == SLOT_SHIRT && covered)) {
            return true;
        }
    }
    return you->level < role_defs[you->role].gullible_below;
}

static const struct haggle_def *haggle_of(const struct game *g)
{
    int charisma = attribute_of(g, g->you, ATTRIBUTE_CHARISMA);
    int haggle = HAGGLE_NONE + 1;
    while (haggle < HAGGLE_COUNT - 1 && charisma > haggle_defs[haggle].charisma) {
        haggle++;
    }
    return &haggle_defs[haggle];
}

int gouged(int price)
{
    return price + (price + 2) / 3;
}

/* What the game cannot be won without is only held in pawn, and so is never priced out of reach. */
static int markup_on(enum trade trade, const struct item *item)
{
    if (!is_market(trade) || object_of(item)->prize) {
        return 1;
    }
    return trade_defs[trade].markup * (item_is(item, QUALITY_MAGICAL) ? MAGIC_MARKUP : 1);
}

int asking_price(const struct game *g, const struct creature *keeper, const struct item *item)
{
    if (item->kind == OBJECT_GOLD_PIECE) {
        return 1;
    }
    bool fake = is_dubious_gem(g, item) && object_of(item)->material == MATERIAL_GLASS;
    int base = fake ? price_of_model(g, item->kind) : base_price(item);
    if (object_of(item)->class == CLASS_FOOD) {
        base *= max(1, hunger_defs[g->hero.hunger].markup);
    }
    const struct haggle_def *haggle = haggle_of(g);
    struct ratio price = scaled((struct ratio){base ? base : PRICE_OF_JUNK, 1}, haggle->times, haggle->over);
    price = item->ticket.dear && is_unidentified(g, item) ? scaled(price, 4, 3) : price;
    price = is_easy_mark(g) ? scaled(price, 4, 3) : price;
    price = scaled(price, markup_on(keeper->account.trade, item), 1);
    int asked = max(1, (int)rounded(price)) * (item->artifact ? ARTIFACT_MARKUP : 1);
    return keeper->account.gouging ? gouged(asked) : asked;
}

/* Glass passes for a gem until it is known, or a refusal would tell it apart. */
static bool is_treasure(const struct game *g, const struct item *item)
{
    const struct object_def *def = object_of(item);
    bool gem = def->class == CLASS_GEM && (def->material == MATERIAL_GEMSTONE || is_dubious_gem(g, item));
    return gem || item->artifact || (def->prize && def->prize != PRIZE_AMULET);
}

static bool deals_in(const struct game *g, enum trade trade, const struct item *item)
{
    if (is_market(trade)) {
        return is_treasure(g, item);
    }
    for (int i = 0; i < trade_defs[trade].ware_count; i++) {
        const struct ware *ware = &trade_defs[trade].wares[i];
        if (ware->object ? ware->object == item->kind : !ware->class || ware->class == object_of(item)->class) {
            return true;
        }
    }
    return false;
}

int64_t offer_when(const struct game *g, const struct creature *keeper, const struct item *item, bool stingy)
{
    if (item->kind == OBJECT_GOLD_PIECE || is_fetter(g, item) || !deals_in(g, keeper->account.trade, item)) {
        return 0;
    }
    if (is_dubious_gem(g, item)) {
        uint64_t whim = scramble((uint64_t)keeper->self.id * OBJECT_COUNT + item->kind);
        return item->count * (int64_t)(LEAST_FOR_A_GEM + whim % (MOST_FOR_A_GEM - LEAST_FOR_A_GEM + 1));
    }
    struct ratio offer = {(int64_t)base_price(item) * item->count, is_easy_mark(g) ? 3 : 2};
    offer = is_proprietor(keeper) ? scaled(offer, trade_defs[keeper->account.trade].bid, 100) : offer;
    offer = stingy ? scaled(offer, 3, 4) : offer;
    return offer.times > 0 && rounded(offer) == 0 ? 1 : rounded(offer);
}

int64_t offer_for(struct game *g, const struct creature *keeper, const struct item *item)
{
    return offer_when(g, keeper, item, is_unidentified(g, item) && one_in(g, LOW_OFFER_ODDS));
}

int64_t share_of_offer(int64_t offer, int percent)
{
    return offer > 1 ? offer * percent / 100 : offer;
}

static bool fee_fits(const struct fee_def *fee, const struct item *item)
{
    return set_has(fee->object, item->kind) || fee->class == object_of(item)->class;
}

int usage_fee(const struct item *item)
{
    int fee = FEE_NONE + 1;
    while (fee < FEE_COUNT - 1 && !fee_fits(&fee_defs[fee], item)) {
        fee++;
    }
    return max(1, item->ticket.price * fee_defs[fee].percent / 100);
}
