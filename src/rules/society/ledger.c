/* Keeping a shop's books. */
#include "rules/society/ledger.h"

#include "sense/narrate.h"
#include "world/stack.h"

enum { DEAR_ODDS = 4 };

struct creature *host_of_hero(const struct game *g)
{
    struct creature *keeper = keeper_of(g, special_room_at(g, g->you->at));
    return keeper && keeper->account.trade ? keeper : NULL;
}

bool any_keeper_at_odds(const struct game *g)
{
    EACH (creature, keeper, &g->level->creatures) {
        if (keeper->account.at_odds && creature_present(keeper)) {
            return true;
        }
    }
    return false;
}

struct ticket ticket_for(const struct item *item)
{
    return (struct ticket){
        .kind = item->kind,
        .species = item->species,
        .blessing = item->blessing,
        .enchantment = item->enchantment,
        .wear = item->erosion + item->corrosion + item->diluted + (item->eaten > 0),
        .charges = item->charges,
        .readings = item->readings,
        .lit = item->lit,
        .dear = item->ticket.dear,
        .price = item->ticket.price,
    };
}

void put_on_sale(struct creature *keeper, struct item *item)
{
    item->owner = keeper->self;
    item->custody = CUSTODY_NONE;
    item->ticket = ticket_for(item);
    item->ticket.dear = item->kind != OBJECT_GOLD_PIECE && scramble(item->self.id) % DEAR_ODDS == 0;
}

void take_off_sale(struct item *item)
{
    item->owner.id = 0;
    item->ticket = (struct ticket){0};
}

static void gather_goods(const struct creature *keeper, const struct item_list *items, struct item_list *goods)
{
    EACH (item, item, items) {
        if (item->owner.id == keeper->self.id) {
            list_append(&goods->any, item);
        }
        gather_goods(keeper, &item->contents, goods);
    }
}

const struct item_list *unpaid_goods(struct game *g, const struct creature *keeper)
{
    struct item_list goods = {0};
    gather_goods(keeper, &g->you->pack, &goods);
    const struct item_list *copy = items_now(g, &goods);
    list_free(&goods.any);
    return copy;
}

static int64_t price_of_goods(const struct creature *keeper, const struct item_list *items)
{
    int64_t price = 0;
    EACH (item, item, items) {
        price +=
            (item->owner.id == keeper->self.id ? price_of_stack(item) : 0) + price_of_goods(keeper, &item->contents);
    }
    return price;
}

int64_t amount_owed(const struct game *g, const struct creature *keeper)
{
    int64_t owed = keeper->account.fees + price_of_goods(keeper, &g->you->pack);
    EACH (debt, debt, &keeper->account.debts) {
        owed += debt->amount;
    }
    return owed;
}

void strike_out(struct creature *keeper, struct debt *debt)
{
    list_remove(&keeper->account.debts.any, debt);
    saved_release(debt_layout(), debt);
    free(debt);
}

void cancel_bill(struct game *g, struct creature *keeper)
{
    EACH (item, item, unpaid_goods(g, keeper)) {
        take_off_sale(item);
    }
    while (keeper->account.debts.count > 0) {
        strike_out(keeper, keeper->account.debts.at[0]);
    }
    keeper->account.fees = 0;
    restack(g, &g->you->pack);
}

int64_t purse_of(const struct creature *creature)
{
    return count_items(&creature->pack, OBJECT_GOLD_PIECE);
}

int64_t gold_among(const struct item_list *items)
{
    int64_t gold = count_items(items, OBJECT_GOLD_PIECE);
    EACH (item, item, items) {
        gold += gold_among(&item->contents);
    }
    return gold;
}

static int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

void hand_over_gold(struct game *g, struct creature *giver, struct creature *taker, int64_t amount)
{
    for (struct item *gold; amount > 0 && (gold = find_item(&giver->pack, OBJECT_GOLD_PIECE));) {
        int count = (int)lesser(amount, gold->count);
        item_put_in_pack(g, stack_split(g, gold, count), taker);
        amount -= count;
    }
}

bool can_afford(const struct game *g, const struct creature *keeper, int64_t amount)
{
    return keeper->account.credit + purse_of(g->you) >= amount;
}

/* Returns what is left to pay. */
static int64_t spend_credit(struct game *g, struct creature *keeper, int64_t amount)
{
    int64_t spent = lesser(amount, keeper->account.credit);
    keeper->account.credit -= spent;
    if (spent > 0) {
        narrate(g, "Your credit is reduced by {number} zorkmid{s}.", .number = spent);
    }
    return amount - spent;
}

void pay_keeper(struct game *g, struct creature *keeper, int64_t amount)
{
    keeper->account.patronized = true;
    hand_over_gold(g, g->you, keeper, spend_credit(g, keeper, amount));
}

void deposit(struct game *g, struct creature *keeper, int64_t amount)
{
    struct account *account = &keeper->account;
    int64_t repaid = lesser(amount, account->fees);
    account->fees -= repaid;
    account->credit += amount - repaid;
    if (repaid > 0) {
        narrate(g, account->fees ? "Your debt is partially paid off." : "Your debt is paid off.");
    }
    if (amount > repaid) {
        narrate(g, "You have {number} zorkmid{s} in credit.", .number = account->credit);
    }
}

void withdraw(struct game *g, struct creature *keeper, int64_t amount)
{
    int64_t borrowed = spend_credit(g, keeper, amount);
    keeper->account.fees += borrowed;
    if (borrowed > 0) {
        narrate(g, "You owe {text} {number} zorkmid{s}.", .text = keeper->name, .number = borrowed);
    }
}

static void bequeath(struct game *g, struct creature *keeper, const struct item_list *items)
{
    EACH (item, item, items_now(g, items)) {
        if (item->kind == OBJECT_GOLD_PIECE) {
            take_off_sale(item);
            item_put_in_pack(g, item, keeper);
        } else {
            put_on_sale(keeper, item);
            bequeath(g, keeper, &item->contents);
        }
    }
}

static void inherit(struct game *g, struct creature *keeper, const char *how)
{
    if (g->you->pack.count > 0) {
        narrate(g, how, .text = keeper->name);
        bequeath(g, keeper, &g->you->pack);
    }
}

static int64_t claim_of(const struct game *g, const struct creature *keeper)
{
    return amount_owed(g, keeper) + keeper->account.stolen - keeper->account.credit;
}

void claim_estate(struct game *g)
{
    struct creature *host = host_of_hero(g);
    if (host && claim_of(g, host) <= 0 && host->peaceful) {
        inherit(g, host, "{Text} gratefully inherits all your possessions.");
        return;
    }
    EACH (creature, keeper, &g->level->creatures) {
        int64_t claim = keeper->account.trade && creature_present(keeper) ? claim_of(g, keeper) : 0;
        if (claim > purse_of(g->you) || (keeper == host && !keeper->peaceful)) {
            inherit(g, keeper, "{Text} takes all your possessions.");
            return;
        }
        if (claim > 0) {
            narrate(g, "{Text} takes the {number} zorkmid{s} that you owed.", .text = keeper->name, .number = claim);
            hand_over_gold(g, g->you, keeper, claim);
        }
    }
}
