/* The command for paying a shopkeeper. */
#include "play/commands.h"
#include "rules/body/status.h"
#include "rules/role/binder.h"
#include "rules/role/taboo.h"
#include "rules/society/ferry.h"
#include "rules/society/ledger.h"
#include "rules/society/market.h"
#include "rules/society/shop.h"
#include "sense/ask.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/chance.h"
#include "world/stack.h"

enum { PEACE_OFFERING = 1000, IMPLACABLE_ODDS = 3 };

struct checkout {
    struct creature *keeper;
    bool itemized, paid, broke;
};

/* An angry neighbor comes first, then the keeper of this shop, then any neighbor, then any in sight. */
static struct creature *payee(const struct game *g)
{
    struct creature *best = NULL;
    int highest = 0;
    EACH (creature, keeper, &g->level->creatures) {
        if (!keeper->account.trade || !creature_present(keeper)) {
            continue;
        }
        bool beside = distance(keeper->at, g->you->at) <= 1;
        int claim = 8 * (beside && !keeper->peaceful) + 4 * (keeper == host_of_hero(g)) + 2 * beside +
                    hero_perceives(g, keeper);
        best = claim > highest ? keeper : best;
        highest = max(highest, claim);
    }
    return best;
}

static bool buys(struct game *g, struct checkout *checkout, const char *goods, int64_t price)
{
    if (checkout->broke ||
        (checkout->itemized &&
         !confirm(g, TOPIC_NONE, phrase(g, "{Text} for {number} zorkmid{s}.  Pay?", .text = goods, .number = price)))) {
        return false;
    }
    if (!can_afford(g, checkout->keeper, price)) {
        narrate(g, "You don't have gold enough to pay for {text}.", .text = goods);
        checkout->broke = !checkout->itemized;
        return false;
    }
    if (!braves_outlay(g, price - checkout->keeper->account.credit)) {
        return false;
    }
    pay_keeper(g, checkout->keeper, price);
    narrate(g, "You bought {text} for {number} gold piece{s}.", .text = goods, .number = price);
    checkout->paid = true;
    return true;
}

static void pay_for_goods(struct game *g, struct checkout *checkout)
{
    if (checkout->keeper->account.banned || (looks_possessed(g) && unpaid_goods(g, checkout->keeper)->count > 0)) {
        address_hero(g, "Your money is no good here.  Put it back.");
        return;
    }
    struct creature *keeper = checkout->keeper;
    const struct debt_list *debts = &keeper->account.debts;
    const struct item_list *goods = unpaid_goods(g, keeper);
    char itemized = 'n';
    if (debts->count + goods->count > 1) {
        itemized = ask_choice(g, TOPIC_NONE, "Itemized billing?", "ynq", 'q');
    }
    if (itemized == 'q') {
        return;
    }
    checkout->itemized = itemized == 'y';
    for (int i = 0; i < debts->count;) {
        if (buys(g, checkout, debts->at[i]->what, debts->at[i]->amount)) {
            strike_out(keeper, debts->at[i]);
        } else {
            i++;
        }
    }
    EACH (item, item, goods) {
        if (buys(g, checkout, item_name(g, item, NAME_FULL), price_of_stack(item))) {
            take_off_sale(item);
        }
    }
    restack(g, &g->you->pack);
}

/* A sum that must be paid whole or not at all. */
static bool pays_sum(struct game *g, struct creature *keeper, int64_t amount, const char *what_for)
{
    const char *sum = phrase(g, "{number} zorkmid{s} {text}", .number = amount, .text = what_for);
    if (!can_afford(g, keeper, amount)) {
        narrate(g, "{Text}, and you don't have enough.", .text = scratch_format(g, "%s wants %s", keeper->name, sum));
        return false;
    }
    pay_keeper(g, keeper, amount);
    narrate(g, "You pay {text}.", .text = scratch_format(g, "%s %s", keeper->name, sum));
    return true;
}

static bool pay_bill(struct game *g, struct creature *keeper)
{
    struct checkout checkout = {.keeper = keeper};
    if (keeper->account.fees > 0) {
        const char *what_for = is_proprietor(keeper) ? "on account" : "for the use of the shop's property";
        if (!pays_sum(g, keeper, keeper->account.fees, what_for)) {
            return false;
        }
        keeper->account.fees = 0;
        checkout.paid = true;
    }
    pay_for_goods(g, &checkout);
    if (checkout.paid && keeper->peaceful && amount_owed(g, keeper) == 0) {
        narrate(g, "\"Thank you for shopping in {text}!\"",
                .text = scratch_format(g, "%s's %s", keeper->name, trade_defs[keeper->account.trade].called));
    }
    return checkout.paid;
}

static bool make_amends(struct game *g, struct creature *keeper)
{
    int64_t stolen = keeper->account.stolen;
    if (!pays_sum(g, keeper, stolen ? stolen : PEACE_OFFERING, stolen ? "for what was stolen" : "by way of apology")) {
        return false;
    }
    if (stolen || !one_in(g, IMPLACABLE_ODDS)) {
        appease_keeper(g, keeper);
    } else {
        narrate(g, "But {text} is as angry as ever.", .text = keeper->name);
    }
    return true;
}

bool command_pay(struct game *g, const struct command *command)
{
    (void)command;
    struct creature *ferryman = ferryman_here(g);
    if (ferryman && distance(ferryman->at, g->you->at) <= 1 && !creature_has(g, ferryman, PROP_HELPLESSNESS) &&
        hail_ferry(g, ferryman)) {
        return true;
    }
    struct creature *keeper = payee(g);
    if (!keeper) {
        narrate(g, "There appears to be no shopkeeper here to receive your payment.");
        return false;
    }
    if (distance(keeper->at, g->you->at) > 1 && !(keeper == host_of_hero(g) && is_at_post(g, keeper))) {
        narrate(g, "{Text} is not near enough to receive your payment.", .text = keeper->name);
        return false;
    }
    wake(g, keeper);
    if (creature_has(g, keeper, PROP_HELPLESSNESS)) {
        narrate(g, "{Text} doesn't respond.", .text = keeper->name);
        return false;
    }
    if (!keeper->account.stolen && amount_owed(g, keeper) > 0) {
        return pay_bill(g, keeper);
    }
    if (!keeper->peaceful) {
        return make_amends(g, keeper);
    }
    narrate(g, "You do not owe {text} anything.", .text = keeper->name);
    return false;
}
