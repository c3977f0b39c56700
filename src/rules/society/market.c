/* The Black Market's accounts, and its proprietor's vendetta. */
#include "rules/society/market.h"

#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/society/counter.h"
#include "rules/society/ledger.h"
#include "rules/society/price.h"
#include "rules/spawn/makemon.h"
#include "sense/narrate.h"
#include "world/chance.h"
#include "world/path.h"
#include "world/position.h"
#include "world/residence.h"

/* In turns. */
enum { SHORTEST_CHASE = 15, LONGEST_CHASE = 40, SHORTEST_DEATH = 50, LONGEST_DEATH = 150 };

static const struct trade_def *terms_of(const struct game *g)
{
    return &trade_defs[g->vendetta.trade];
}

static struct creature *proprietor_among(const struct creature_list *creatures)
{
    EACH (creature, creature, creatures) {
        if (is_proprietor(creature) && !creature->dead) {
            return creature;
        }
    }
    return NULL;
}

static struct creature *make_proprietor(struct game *g, struct pos at)
{
    const struct vendetta *vendetta = &g->vendetta;
    struct spawn spawn = {terms_of(g)->proprietor, at, .again = true, .no_gear = true};
    struct creature *proprietor = makemon(g, spawn);
    if (!proprietor) {
        return NULL;
    }
    proprietor->peaceful = !vendetta->sworn;
    proprietor->post = vendetta->home;
    proprietor->account =
        (struct account){.trade = vendetta->trade, .at_odds = vendetta->sworn, .gouging = vendetta->ever_sworn};
    replace_string(&proprietor->name, terms_of(g)->keepers[0]);
    return proprietor;
}

struct creature *open_market(struct game *g, const struct room *market, struct pos place)
{
    g->vendetta.trade = market->trade;
    g->vendetta.home = (struct post){.place = g->place, .at = place};
    struct creature *proprietor = make_proprietor(g, place);
    EACH (link, link, &here(g)->links) {
        struct spawn spawn = {terms_of(g)->enforcer, step_toward(link->at, NORTH), .peaceful = true};
        struct creature *enforcer = on_map(link->at) && room_at(g, link->at) == market ? makemon(g, spawn) : NULL;
        if (enforcer) {
            enforcer->post = (struct post){.place = g->place, .at = link->at};
        }
    }
    return proprietor;
}

static void set_enforcers_on(struct game *g, bool hostile)
{
    EACH (creature, enforcer, &g->level->creatures) {
        if (is_enforcer(g, enforcer)) {
            enforcer->peaceful = !hostile;
        }
    }
}

static bool enforcer_is_affronted(const struct game *g)
{
    EACH (creature, enforcer, &g->level->creatures) {
        if (is_enforcer(g, enforcer) && !enforcer->peaceful) {
            return true;
        }
    }
    return false;
}

static void swear_vendetta(struct game *g)
{
    if (!g->vendetta.sworn) {
        g->vendetta.sworn = g->vendetta.ever_sworn = true;
        g->vendetta.owed += terms_of(g)->fine;
        deed(g, DEED_ANGER_MARKET, g->you);
    }
    set_enforcers_on(g, true);
}

static void wind_up(struct game *g, struct creature *late, bool murdered)
{
    int64_t owed = amount_owed(g, late) + late->account.stolen - late->account.credit;
    cancel_bill(g, late);
    late->account.trade = TRADE_NONE;
    g->vendetta.owed += owed > 0 ? owed : 0;
    g->vendetta.next = random_between(g, SHORTEST_DEATH, LONGEST_DEATH);
    if (murdered || g->vendetta.owed > 0 || g->vendetta.sworn) {
        g->vendetta.owed += g->vendetta.sworn ? terms_of(g)->fine : 0;
        swear_vendetta(g);
    }
}

void account_for_proprietor(struct game *g, bool heros_doing)
{
    EACH (creature, proprietor, &g->level->creatures) {
        if (is_proprietor(proprietor) && proprietor->dead) {
            wind_up(g, proprietor, heros_doing);
        } else if (is_proprietor(proprietor) && proprietor->post.place == g->place) {
            take_post(g, proprietor, proprietor->post.at);
        }
    }
}

void charge_in_absence(struct game *g, struct item *item)
{
    if (item->custody != CUSTODY_CONSIGNED) {
        return;
    }
    const struct creature absentee = {.account = {.trade = g->vendetta.trade, .gouging = true}};
    int64_t price = (int64_t)asking_price(g, &absentee, item) * item->count;
    item->custody = CUSTODY_HELD;
    g->vendetta.owed += price;
    narrate(g, "Somewhere, a pen adds {number} zorkmid{s} to your account.", .number = price);
    swear_vendetta(g);
}

static void count_goods(struct game *g, struct creature *proprietor)
{
    int stacks = unpaid_goods(g, proprietor)->count;
    bool suspicious = stacks >= terms_of(g)->warns_at;
    if (stacks >= terms_of(g)->angers_at) {
        address_hero(g, "That is not shopping.  That is moving house.  Boys!");
        anger_keeper(g, proprietor);
    } else if (suspicious && !proprietor->account.cautioned) {
        address_hero(g, "That is quite an armful.  Pay for it or put some back, before I get the wrong idea.");
    }
    proprietor->account.cautioned = suspicious;
}

/* There is no till to rob. */
static void bank_takings(struct game *g, struct creature *proprietor)
{
    for (struct item *gold; (gold = find_item(&proprietor->pack, OBJECT_GOLD_PIECE));) {
        item_destroy(g, gold);
    }
}

void run_market(struct game *g, struct creature *proprietor)
{
    struct account *account = &proprietor->account;
    bank_takings(g, proprietor);
    if (g->place == g->vendetta.home.place && g->vendetta.truce_untold) {
        g->vendetta.truce_untold = false;
        set_enforcers_on(g, g->vendetta.sworn);
    }
    if (!g->vendetta.sworn && proprietor->peaceful) {
        count_goods(g, proprietor);
    }
    if (!g->vendetta.sworn && (!proprietor->peaceful || enforcer_is_affronted(g))) {
        anger_keeper(g, proprietor);
        swear_vendetta(g);
    }
    account->fees += account->stolen + g->vendetta.owed;
    account->stolen = g->vendetta.owed = 0;
    if (!g->vendetta.sworn) {
        return;
    }
    if (amount_owed(g, proprietor) == 0) {
        g->vendetta.sworn = false;
        g->vendetta.truce_untold = g->place != g->vendetta.home.place;
        appease_keeper(g, proprietor);
    } else if (proprietor->peaceful) {
        address_hero(g, "Charming.  Now pay.");
        anger_keeper(g, proprietor);
    }
    set_enforcers_on(g, g->vendetta.sworn);
}

bool owes_market(const struct game *g)
{
    const struct creature *proprietor = proprietor_among(&g->level->creatures);
    return g->vendetta.sworn || (proprietor && amount_owed(g, proprietor) > 0);
}

bool debt_holds(struct game *g, const struct creature *creature)
{
    if (!is_hero(g, creature) || !owes_market(g)) {
        return false;
    }
    narrate(g, "Your debt to {text} weighs you down.", .text = terms_of(g)->keepers[0]);
    return true;
}

bool enforcer_bars_stairs(struct game *g)
{
    EACH (creature, enforcer, &g->level->creatures) {
        if (is_enforcer(g, enforcer) && within_reach(enforcer, g->you) &&
            !creature_has(g, enforcer, PROP_HELPLESSNESS) && owes_market(g)) {
            narrate(g, "{Who} {lays} a large {hand} on your shoulder.", .who = enforcer, .regardless = true);
            return true;
        }
    }
    return false;
}

static void put_down_goods(struct game *g, const struct creature *monster, const struct item_list *items)
{
    EACH (item, item, items_now(g, items)) {
        if (item->owner.id || item->custody == CUSTODY_CONSIGNED) {
            narrate(g, "{Who} {thinks} better of taking {the item}.", .who = monster, .item = item);
            item_put_on_floor(g, item, monster->at);
        } else {
            put_down_goods(g, monster, &item->contents);
        }
    }
}

void surrender_goods(struct game *g, struct creature *monster)
{
    if (g->place == g->vendetta.home.place && on_map(monster->at)) {
        put_down_goods(g, monster, &monster->pack);
    }
}

void take_up_chase(struct game *g)
{
    struct creature *proprietor = proprietor_among(&g->level->creatures);
    if (proprietor && g->vendetta.sworn && creature_present(proprietor)) {
        creature_depart(g, proprietor, g->vendetta.home.place, ARRIVAL_NONE);
        g->vendetta.next = random_between(g, SHORTEST_CHASE, LONGEST_CHASE);
    }
}

/* From wherever he is on his way to, or else from the dead. */
static struct creature *bring_proprietor(struct game *g, struct pos near)
{
    struct creature *traveler = proprietor_among(&g->travelers);
    if (!traveler) {
        return make_proprietor(g, near);
    }
    struct pos at = free_square_near(g, traveler, near);
    if (!on_map(at)) {
        return NULL;
    }
    traveler_arrive(g, traveler, at);
    return traveler;
}

static bool is_beyond_reach(const struct game *g)
{
    return level_is(g, LEVEL_HIGH_ALTARS) || level_is(g, LEVEL_TRUCE);
}

void vendetta_turn(struct game *g)
{
    struct vendetta *vendetta = &g->vendetta;
    bool at_home = g->place == vendetta->home.place;
    if (!(vendetta->sworn || at_home) || is_beyond_reach(g) || !creature_present(g->you) ||
        proprietor_among(&g->level->creatures) || --vendetta->next > 0) {
        return;
    }
    struct creature *proprietor = bring_proprietor(g, vendetta->sworn ? g->you->at : vendetta->home.at);
    vendetta->next = random_between(g, SHORTEST_CHASE, LONGEST_CHASE);
    if (proprietor && vendetta->sworn) {
        narrate(g, "{Who} {steps} out of nowhere, with a bill.", .who = proprietor, .regardless = true);
        disturb(g);
    }
}
