/* The reports on what the hero owes to shops. Each is empty if there is nothing to tell. */
#include "base/english.h"
#include "rules/society/ledger.h"
#include "sense/item_names.h"
#include "view/pages.h"

#include <inttypes.h>

static void add_price(int64_t price, struct text *out)
{
    text_format(out, "%7" PRId64 " zorkmid%-1s  ", price, plural_s(price));
}

static void add_bill(const char *heading, struct text *lines, int64_t total, struct text *out)
{
    if (lines->length > 0) {
        text_format(out, PAGE_HEADING "%s\n%s\n", heading, text_string(lines));
        add_price(total, out);
        text_add(out, "in all\n");
    }
    text_free(lines);
}

/* What is in a bag is listed under the bag's letter. */
static int64_t add_if_unpaid(const struct game *g, const struct item *item, char letter, struct text *out)
{
    int64_t total = price_of_stack(item);
    if (item->owner.id) {
        add_price(total, out);
        text_format(out, item->place == ITEM_CONTAINED ? "in %c: " : "%c - ", letter);
        add_item_name(g, item, NAME_FULL, out);
        text_add_char(out, '\n');
    }
    EACH (item, inner, &item->contents) {
        total += add_if_unpaid(g, inner, letter, out);
    }
    return total;
}

void add_unpaid_goods(const struct game *g, struct text *out)
{
    struct text lines = {0};
    int64_t total = 0;
    EACH (item, item, &g->you->pack) {
        total += add_if_unpaid(g, item, item->letter, &lines);
    }
    add_bill("Unpaid items", &lines, total, out);
}

static int64_t add_entry(const char *what, int64_t amount, struct text *out)
{
    if (amount > 0) {
        add_price(amount, out);
        text_format(out, "%s\n", what);
    }
    return amount;
}

void add_used_goods(const struct game *g, struct text *out)
{
    struct text lines = {0};
    int64_t total = 0;
    EACH (creature, keeper, &g->level->creatures) {
        EACH (debt, debt, &keeper->account.debts) {
            total += add_entry(debt->what, debt->amount, &lines);
        }
        total += add_entry("fees, and gold taken", keeper->account.fees, &lines);
    }
    add_bill("Unpaid articles already used up", &lines, total, out);
}

static void add_balance(const char *before, int64_t amount, const char *after, const char *name, struct text *out)
{
    if (amount > 0) {
        text_format(out, "  %s %" PRId64 " zorkmid%s %s %s.", before, amount, plural_s(amount), after, name);
    }
}

void add_accounts(const struct game *g, struct text *out)
{
    EACH (creature, keeper, &g->level->creatures) {
        if (keeper->account.trade) {
            add_balance("You have", keeper->account.credit, "in credit with", keeper->name, out);
            add_balance("You owe", amount_owed(g, keeper) + keeper->account.stolen, "to", keeper->name, out);
        }
    }
}
