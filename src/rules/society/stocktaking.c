/* Taking stock: from where each item is and what has become of it, working out who owns it and what is owed. */
#include "rules/society/counter.h"
#include "rules/society/ledger.h"
#include "rules/society/market.h"
#include "rules/society/price.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "world/stack.h"

struct audit {
    struct game *g;
    bool heros_doing;
    char standing_answer;
    /* Of the items in hand: */
    struct creature *carrier;
    struct pos at; /* nowhere, if they are buried or leaving the level */
};

/* The keeper whose goods are shown on a square. The keeper's own place, inside the door, is neutral ground. */
static struct creature *seller_at(const struct game *g, struct pos at)
{
    struct creature *keeper = keeper_of(g, room_at(g, at));
    return keeper && keeper->account.trade && (is_proprietor(keeper) || !same_pos(at, keeper->post.at)) ? keeper : NULL;
}

static const char *name_when_whole(struct game *g, const struct item *item)
{
    struct item whole = {.kind = item->ticket.kind,
                         .species = item->ticket.species,
                         .count = item->count,
                         .seen = item->seen,
                         .name = item->name,
                         .artifact = item->artifact};
    return item_name(g, &whole, NAME_FULL);
}

/* The hero has as good as bought it. */
static void write_off(struct game *g, struct creature *keeper, struct item *item)
{
    struct debt *debt = allocate(1, sizeof *debt);
    *debt = (struct debt){.what = copy_string(name_when_whole(g, item)), .amount = price_of_stack(item)};
    list_append(&keeper->account.debts.any, debt);
    narrate(g,
            item->count > 1 ? "You owe {text} {number} zorkmid{s} for those."
                            : "You owe {text} {number} zorkmid{s} for that.",
            .text = keeper->name, .number = debt->amount);
    take_off_sale(item);
    item->custody = CUSTODY_LEFT;
}

static bool is_spoiled(const struct ticket *was, const struct item *item)
{
    struct ticket now = ticket_for(item);
    return now.kind != was->kind || now.enchantment < was->enchantment || now.wear > was->wear ||
           (now.charges == CANCELLED_WAND && was->charges != CANCELLED_WAND) ||
           (was->blessing && now.blessing != was->blessing && *object_of(item)->if_blessed) ||
           (now.lit && !was->lit && item_is(item, QUALITY_STACKS));
}

static bool was_used(const struct ticket *was, const struct item *item)
{
    return item->charges < was->charges || item->readings > was->readings || (item->lit && !was->lit);
}

static void charge_for_use(struct game *g, struct creature *keeper, const struct item *item)
{
    int fee = usage_fee(item);
    keeper->account.fees += fee;
    address_hero(g, phrase(g, "Usage fee, {number} zorkmid{s}.", .number = fee));
}

/* Goods that are not where they should be were either sent there by the hero, or are nobody's loss but the keeper's. */
static void review_goods(const struct audit *audit, struct creature *keeper, struct item *item)
{
    struct game *g = audit->g;
    bool held = is_hero(g, audit->carrier);
    bool by_monster = audit->carrier && !held;
    bool at_home = by_monster ? seller_at(g, audit->at) == keeper : keeper_of(g, room_at(g, audit->at)) == keeper;
    bool parted_with = by_monster ? item->custody == CUSTODY_HELD : !held && !at_home;
    if (audit->heros_doing && (parted_with || is_spoiled(&item->ticket, item))) {
        write_off(g, keeper, item);
    } else if (held && item->kind == OBJECT_GOLD_PIECE) {
        withdraw(g, keeper, item->count);
        take_off_sale(item);
    } else if (!held && !at_home) {
        take_off_sale(item);
    } else {
        if (audit->heros_doing && was_used(&item->ticket, item)) {
            charge_for_use(g, keeper, item);
        }
        /* A price that was quoted stands, unless the goods have been improved. */
        bool quoted = held && item->ticket.price && item->enchantment <= item->ticket.enchantment;
        item->ticket = ticket_for(item);
        item->ticket.price = quoted ? item->ticket.price : asking_price(g, keeper, item);
        item->custody = CUSTODY_NONE;
    }
}

static void review_loose_item(struct audit *audit, struct item *item)
{
    struct game *g = audit->g;
    struct creature *keeper = seller_at(g, audit->at);
    bool just_left = item->custody == CUSTODY_HELD || (item->thrown && audit->heros_doing && !item->custody);
    if (item->custody == CUSTODY_CONSIGNED) {
        if (keeper) {
            put_on_sale(keeper, item);
        }
    } else if (!keeper || is_fetter(g, item)) {
        item->custody = item->custody && keeper_of(g, room_at(g, audit->at)) ? CUSTODY_LEFT : CUSTODY_NONE;
    } else if (just_left && item->kind == OBJECT_GOLD_PIECE) {
        put_on_sale(keeper, item);
        deposit(g, keeper, item->count);
    } else if (just_left && audit->heros_doing && !item->thrown && host_of_hero(g) == keeper) {
        offer_to_buy(g, keeper, item, &audit->standing_answer);
    } else if (just_left) {
        item->custody = CUSTODY_LEFT;
    } else if (!item->custody) {
        put_on_sale(keeper, item);
    }
    if (item->owner.id) {
        item->ticket.price = asking_price(g, keeper, item);
    }
}

static void review_item(struct audit *audit, struct item *item)
{
    struct creature *keeper = creature_of(audit->g, item->owner);
    if (keeper) {
        review_goods(audit, keeper, item);
    } else {
        item->custody =
            item->owner.id && audit->g->place == audit->g->vendetta.home.place ? CUSTODY_CONSIGNED : item->custody;
        take_off_sale(item);
    }
    if (is_hero(audit->g, audit->carrier)) {
        charge_in_absence(audit->g, item);
        item->custody = CUSTODY_HELD;
    } else if (audit->carrier && item->custody != CUSTODY_CONSIGNED) {
        item->custody = item->custody && audit->carrier->tameness ? CUSTODY_LEFT : CUSTODY_NONE;
    } else if (!audit->carrier && !item->owner.id) {
        review_loose_item(audit, item);
    }
}

static void review(struct audit *audit, const struct item_list *items)
{
    bool changed = false;
    EACH (item, item, items) {
        struct creature_ref owner = item->owner;
        int price = item->ticket.price;
        review_item(audit, item);
        review(audit, &item->contents);
        changed |= item->owner.id != owner.id || item->ticket.price != price;
    }
    if (changed && items != &audit->g->level->buried) {
        restack(audit->g, items);
    }
}

static void review_losses(struct game *g, bool heros_doing)
{
    EACH (item, item, &g->destroyed) {
        struct creature *keeper = creature_of(g, item->owner);
        if (keeper && (heros_doing || item->custody == CUSTODY_HELD)) {
            write_off(g, keeper, item);
        } else if (heros_doing) {
            charge_in_absence(g, item);
        }
        take_off_sale(item);
        item->custody = CUSTODY_NONE;
    }
}

static bool is_as_ticketed(const struct item *item)
{
    const struct ticket *was = &item->ticket;
    struct ticket now = ticket_for(item);
    return now.kind == was->kind && now.species == was->species && now.charges == was->charges &&
           now.blessing == was->blessing && now.enchantment == was->enchantment && now.wear == was->wear &&
           now.readings == was->readings && now.lit == was->lit && was->price > 0;
}

/* Whether a review could do no more than price a pile again. */
static bool lies_undisturbed(const struct game *g, struct pos at)
{
    const struct creature *keeper = keeper_of(g, room_at(g, at));
    EACH (item, item, &cell_at(g, at)->pile) {
        if (!keeper || item->owner.id != keeper->self.id || item->custody || item->contents.count > 0 ||
            !is_as_ticketed(item)) {
            return false;
        }
    }
    return true;
}

static void review_level(struct game *g, bool heros_doing)
{
    struct audit audit = {.g = g, .heros_doing = heros_doing};
    review_losses(g, heros_doing);
    review(&audit, &g->level->buried);
    /* Pricing is the slow part, so what is out of reach is priced only once for each thing that the hero does. */
    bool pricing = heros_doing && !g->hero.resting;
    EACH_SQUARE_IN (at, &g->level->piles) {
        if (pricing || distance(at, g->you->at) <= 1 || !lies_undisturbed(g, at)) {
            audit.at = at;
            review(&audit, &cell_at(g, at)->pile);
        }
    }
    EACH (creature, creature, &g->level->creatures) {
        if (creature->destination && !is_hero(g, creature)) {
            surrender_goods(g, creature);
        }
        audit.carrier = creature;
        audit.at = creature_present(creature) ? creature->at : NOWHERE;
        review(&audit, &creature->pack);
    }
}

static bool level_has_shop(const struct game *g)
{
    EACH (room, room, &g->level->rooms) {
        if (room->trade) {
            return true;
        }
    }
    return false;
}

static bool level_has_trader(const struct game *g)
{
    EACH (creature, creature, &g->level->creatures) {
        if (creature->account.trade) {
            return true;
        }
    }
    return false;
}

void shops_take_stock(struct game *g, bool heros_doing)
{
    if (!level_has_shop(g) && !level_has_trader(g)) {
        return;
    }
    account_for_proprietor(g, heros_doing);
    if (!game_is_over(g) && level_has_shop(g)) {
        review_level(g, heros_doing);
    }
    /* By index, since a robbery brings more creatures. */
    for (int i = 0; i < g->level->creatures.count && !game_is_over(g); i++) {
        struct creature *keeper = g->level->creatures.at[i];
        if (keeper->account.trade && creature_present(keeper)) {
            inspect_premises(g, keeper, heros_doing);
            attend_customer(g, keeper);
        }
        if (is_proprietor(keeper) && creature_present(keeper)) {
            run_market(g, keeper);
        }
    }
}
