/* Talk over the counter: quoting for the shop's goods, and bidding for the hero's. */
#include "rules/role/binder.h"
#include "rules/society/counter.h"
#include "rules/society/ledger.h"
#include "rules/society/market.h"
#include "rules/society/price.h"
#include "rules/society/quotes.h"
#include "rules/spawn/mkobj.h"
#include "sense/ask.h"
#include "sense/item_names.h"
#include "sense/narrate.h"

#include <limits.h>

enum { CREDIT_PERCENT = 90 };

static const char *form_of_address(const struct game *g, const struct creature *keeper)
{
    if (!keeper->peaceful) {
        return "scum";
    }
    if (!creature_is(g->you, TRAIT_HUMANOID)) {
        return "good creature";
    }
    return g->you->gender == GENDER_FEMALE ? "good lady" : "good sir";
}

void quote_price(struct game *g, struct item *item)
{
    struct creature *keeper = creature_of(g, item->owner);
    charge_in_absence(g, item);
    if (keeper && item->kind == OBJECT_GOLD_PIECE) {
        withdraw(g, keeper, item->count);
        take_off_sale(item);
        return;
    }
    keeper = keeper ? keeper : host_of_hero(g);
    int64_t price = price_with_contents(item);
    if (!keeper || price == 0 || item->custody == CUSTODY_HELD || creature_has(g, keeper, PROP_HELPLESSNESS)) {
        return;
    }
    const char *format = "only {number} zorkmid{s} for this {text}.";
    if (!item->owner.id) {
        format = "only {number} zorkmid{s} for what is in this {text}.";
    } else if (price > price_of_stack(item)) {
        format = "only {number} zorkmid{s} for this {text} and its contents.";
    } else if (item->count > 1) {
        format = "only {number} zorkmid{s} per {text}.";
        price = item->ticket.price;
    }
    note_asking_price(g, item);
    const char *terms = phrase(g, format, .number = price, .text = item_name(g, item, NAME_ONE));
    address_hero(g, scratch_format(g, "For you, %s; %s", form_of_address(g, keeper), terms));
}

/* Adds to `wanted` what the keeper would buy of an item and its contents, and returns the offer for them. */
static int64_t appraise(struct game *g, const struct creature *keeper, struct item *item, struct item_list *wanted)
{
    int64_t offer = item->owner.id ? 0 : offer_for(g, keeper, item);
    item->custody = item->owner.id ? item->custody : CUSTODY_LEFT;
    if (offer > 0) {
        list_append(&wanted->any, item);
    }
    EACH (item, inner, &item->contents) {
        offer += appraise(g, keeper, inner, wanted);
    }
    return offer;
}

static bool agrees(struct game *g, const char *prompt, char *standing)
{
    char answer = *standing;
    if (!answer) {
        answer = ask_choice(g, TOPIC_NONE, prompt, "ynaq", 'y');
    }
    if (answer == 'a' || answer == 'q') {
        *standing = answer;
    }
    return answer == 'y' || answer == 'a';
}

static bool sells_for_credit(struct game *g, struct creature *keeper, const char *goods, int64_t offer, char *standing)
{
    int64_t credit = share_of_offer(offer, CREDIT_PERCENT);
    const char *terms = phrase(g, "{number} zorkmid{s} in credit for {text}", .number = credit, .text = goods);
    if (!agrees(g, scratch_format(g, "%s cannot pay you at present.  Accept %s?", keeper->name, terms), standing)) {
        return false;
    }
    narrate(g, "You traded {text}.", .text = goods);
    deposit(g, keeper, credit);
    return true;
}

static bool sells_for_gold(struct game *g, struct creature *keeper, const char *goods, int64_t offer, char *standing)
{
    bool short_of_gold = purse_of(keeper) < offer;
    int64_t gold = short_of_gold ? purse_of(keeper) : offer;
    const char *terms = phrase(g, "{number} gold piece{s} for {text}", .number = gold, .text = goods);
    if (!agrees(g, scratch_format(g, "%s offers %s%s.  Sell it?", keeper->name, short_of_gold ? "only " : "", terms),
                standing)) {
        return false;
    }
    narrate(g, "You sold {text} for {number} gold piece{s}.", .text = goods, .number = gold);
    hand_over_gold(g, keeper, g->you, gold);
    return true;
}

static const char *goods_called(struct game *g, const struct item *item, const struct item_list *wanted)
{
    const char *format = "your {text} and its contents";
    if (wanted->at[0] != item) {
        format = "the contents of your {text}";
    } else if (wanted->count == 1) {
        format = "your {text}";
    }
    return phrase(g, format, .text = item_name(g, item, NAME_BARE));
}

void offer_to_buy(struct game *g, struct creature *keeper, struct item *item, char *standing)
{
    struct item_list found = {0};
    int64_t offer = appraise(g, keeper, item, &found);
    const struct item_list *wanted = items_now(g, &found);
    list_free(&found.any);
    if (!keeper->peaceful || keeper->account.banned || looks_possessed(g) ||
        creature_has(g, keeper, PROP_HELPLESSNESS)) {
        return;
    }
    if (offer == 0) {
        narrate(g, "{Text} seems uninterested.", .text = keeper->name);
        return;
    }
    const char *goods = goods_called(g, item, wanted);
    if (is_proprietor(keeper)) {
        item_put_in_pack(g, make_gold(g, (int)(offer < INT_MAX / 2 ? offer : INT_MAX / 2)), keeper);
    }
    /* A keeper who is short of gold says nothing of what the goods are worth. */
    if (wanted->count == 1 && wanted->at[0] == item && (purse_of(keeper) == 0 || purse_of(keeper) >= offer)) {
        int percent = purse_of(keeper) > 0 ? 100 : CREDIT_PERCENT;
        note_offer(g, keeper, item, share_of_offer(offer, percent), percent);
    }
    if ((purse_of(keeper) > 0 ? sells_for_gold : sells_for_credit)(g, keeper, goods, offer, standing)) {
        keeper->account.patronized = true;
        EACH (item, sold, wanted) {
            put_on_sale(keeper, sold);
        }
    }
}

bool keeper_catches(struct game *g, struct creature *keeper, struct item *gold)
{
    struct account *account = &keeper->account;
    if (!account->trade || creature_has(g, keeper, PROP_HELPLESSNESS)) {
        return false;
    }
    int64_t amount = gold->owner.id ? 0 : gold->count;
    int64_t restored = amount < account->stolen ? amount : account->stolen;
    narrate(g, "{Who} {catches} the gold.", .who = keeper);
    take_off_sale(gold);
    item_put_in_pack(g, gold, keeper);
    account->stolen -= restored;
    if (restored > 0 && account->stolen == 0) {
        appease_keeper(g, keeper);
    }
    deposit(g, keeper, amount - restored);
    return true;
}
