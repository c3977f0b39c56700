/* How a shopkeeper treats the hero: as a customer, a nuisance or a thief. */
#include "rules/body/status.h"
#include "rules/faith/deed.h"
#include "rules/faith/gods.h"
#include "rules/role/binder.h"
#include "rules/role/notoriety.h"
#include "rules/society/counter.h"
#include "rules/society/kops.h"
#include "rules/society/ledger.h"
#include "rules/society/market.h"
#include "rules/society/price.h"
#include "rules/society/watch.h"
#include "sense/narrate.h"
#include "sense/sight.h"
#include "world/position.h"

enum { GRABBING_RANGE = 5 };

static const struct item *pick_in_the_open(const struct game *g)
{
    EACH (item, item, &g->you->pack) {
        if (set_has(terrain_defs[TERRAIN_ROCK].dug_with, object_of(item)->skill) && !item->owner.id) {
            return item;
        }
    }
    return NULL;
}

/* Why the hero may not come in, as a story about their pick and their steed; or NULL. */
static const char *objection_to_hero(const struct game *g, const struct creature *keeper)
{
    if (is_proprietor(keeper)) {
        return NULL;
    }
    if (keeper->account.banned) {
        return "We don't serve jailbirds here!";
    }
    if (looks_possessed(g)) {
        return "I know what those marks mean.  We don't serve your sort, any of you!";
    }
    if (creature_has(g, g->you, PROP_INVISIBILITY)) {
        return "Invisible customers are not welcome!";
    }
    if (pick_in_the_open(g)) {
        return "Will you please leave {item} outside?";
    }
    return steed_of(g, g->you) ? "Will you please leave {who} outside?" : NULL;
}

bool keeper_bars_door(const struct game *g, const struct creature *keeper)
{
    bool inside = room_at(g, g->you->at) == room_kept_by(g, keeper);
    return amount_owed(g, keeper) > 0 || (!inside && objection_to_hero(g, keeper));
}

bool keeper_bars_step(struct game *g, struct pos to)
{
    struct pos from = g->you->at;
    const struct creature *keeper = host_of_hero(g);
    if (!keeper || !keeper->peaceful || !same_pos(keeper->at, keeper->post.at) ||
        creature_has(g, keeper, PROP_HELPLESSNESS)) {
        return false;
    }
    const struct room *shop = room_kept_by(g, keeper);
    bool crosses = (same_pos(from, shop->door) && room_at(g, to) == shop && objection_to_hero(g, keeper)) ||
                   (same_pos(to, shop->door) && room_at(g, from) == shop && amount_owed(g, keeper) > 0);
    return crosses && narrate(g, "{Text} blocks you.", .text = keeper->name);
}

static void greet(struct game *g, struct creature *keeper, const struct room *shop)
{
    const char *hero = g->birth.name;
    const char *premises = scratch_format(g, "%s's %s", keeper->name, trade_defs[shop->trade].called);
    if (!keeper->peaceful) {
        address_hero(g, scratch_format(g, "So, %s, you dare return to %s?!", hero, premises));
        return;
    }
    int record = g->hero.standing.record;
    const char *repute = record >= DEVOUT ? "  This is an honor." : "";
    if (!creature_has(g, g->you, PROP_INVISIBILITY) && !keeper->account.banned && !looks_possessed(g)) {
        address_hero(g, scratch_format(g, "Hello, %s!  Welcome%s to %s!%s", hero,
                                       keeper->account.acquainted ? " again" : "", premises,
                                       record < 0 ? "  Everything has been counted." : repute));
        keeper->account.acquainted = true;
    }
    if (objection_to_hero(g, keeper)) {
        address_hero(g,
                     phrase(g, objection_to_hero(g, keeper), .item = pick_in_the_open(g), .who = steed_of(g, g->you)));
    }
}

static void bear_grudge(struct game *g, struct creature *keeper)
{
    if (!keeper->account.gouging) {
        EACH (item, item, unpaid_goods(g, keeper)) {
            item->ticket.price = gouged(item->ticket.price);
        }
    }
    keeper->account.gouging = keeper->account.at_odds = true;
}

void anger_keeper(struct game *g, struct creature *keeper)
{
    keeper->peaceful = false;
    stir(g, keeper);
    bear_grudge(g, keeper);
    disturb(g);
}

void appease_keeper(struct game *g, struct creature *keeper)
{
    struct account *account = &keeper->account;
    if (!keeper->peaceful) {
        narrate(g, "{Who} {calms} down.", .who = keeper);
    }
    if (account->robbed) {
        deed(g, DEED_APPEASE_SHOPKEEPER, g->you);
    }
    keeper->peaceful = true;
    account->at_odds = account->robbed = false;
    account->stolen = 0;
    dismiss_kops(g);
    calm_watch(g);
    if (keeper->post.place != g->place) {
        narrate(g, "Satisfied, {who} suddenly {disappears}!", .who = keeper);
        creature_depart(g, keeper, keeper->post.place, ARRIVAL_NONE);
    }
}

/* What is worn or in hand stays with the hero, and so may still be stolen. */
static void grab_pack(struct game *g, struct creature *keeper)
{
    narrate(g,
            distance(keeper->at, g->you->at) > 1 ? "{Text} leaps, and grabs your backpack!"
                                                 : "{Text} grabs your backpack!",
            .text = keeper->name);
    EACH (item, item, items_now(g, &g->you->pack)) {
        if (!item_is_worn(item) && item->slot != SLOT_WEAPON && !is_fetter(g, item) && !leashed_by(g, item)) {
            item_put_in_pack(g, item, keeper);
        }
    }
}

static void see_off(struct game *g, struct creature *keeper)
{
    struct account *account = &keeper->account;
    bool falling = g->you->destination && g->you->arrival == ARRIVAL_BY_FALL;
    if (falling && amount_owed(g, keeper) > account->credit && distance(keeper->at, g->you->at) <= GRABBING_RANGE &&
        !creature_has(g, keeper, PROP_HELPLESSNESS)) {
        grab_pack(g, keeper);
    }
    int64_t owed = amount_owed(g, keeper);
    if (owed == 0) {
        return;
    }
    cancel_bill(g, keeper);
    if (owed <= account->credit) {
        narrate(g, "Your credit of {number} zorkmid{s} is used to cover your shopping bill.",
                .number = account->credit);
        account->credit -= owed;
        return;
    }
    narrate(g, "You escaped the shop without paying!");
    narrate(g, "You stole {number} zorkmid{s} worth of merchandise.", .number = owed - account->credit);
    account->stolen += owed - account->credit;
    account->credit = 0;
    account->robbed = true;
    deed(g, DEED_ROB_SHOP, g->you);
    anger_keeper(g, keeper);
    if (!is_proprietor(keeper)) {
        call_kops(g, keeper->post.at);
        rouse_watch(g);
    }
}

static void follow_visit(struct game *g, struct creature *keeper, const struct room *shop)
{
    struct account *account = &keeper->account;
    bool was_visiting = account->visiting;
    bool can_speak = !creature_has(g, keeper, PROP_HELPLESSNESS) && is_at_post(g, keeper);
    account->visiting = creature_present(g->you) && special_room_at(g, g->you->at) == shop;
    if (!account->visiting && (was_visiting || unpaid_goods(g, keeper)->count > 0)) {
        see_off(g, keeper);
    } else if (account->visiting && !was_visiting && can_speak) {
        greet(g, keeper, shop);
    }
    bool slipping_out = account->visiting && room_at(g, g->you->at) != shop && amount_owed(g, keeper) > account->credit;
    if (slipping_out && was_visiting && !account->reminded && can_speak) {
        address_hero(g, scratch_format(g, "%s!  Please pay before leaving.", g->birth.name));
    }
    account->reminded = slipping_out;
}

void attend_customer(struct game *g, struct creature *keeper)
{
    const struct room *shop = room_kept_by(g, keeper);
    if (keeper->account.at_odds && keeper->peaceful && !is_proprietor(keeper)) {
        appease_keeper(g, keeper);
    } else if (!keeper->account.at_odds && !keeper->peaceful) {
        bear_grudge(g, keeper);
    }
    if (!keeper->account.banned && looks_felonious(g) && !trade_defs[keeper->account.trade].forgiving &&
        !creature_has(g, keeper, PROP_HELPLESSNESS) && creature_sees(g, keeper, g->you)) {
        keeper->account.banned = true;
        narrate(g, "{Who} {takes} one look at your stripes, and {scowls}.", .who = keeper);
    }
    if (shop) {
        follow_visit(g, keeper, shop);
    }
}

void warn_digger(struct game *g)
{
    const struct creature *keeper = host_of_hero(g);
    if (keeper && !creature_has(g, keeper, PROP_HELPLESSNESS)) {
        address_hero(g, scratch_format(g, "Be careful, %s, or you might fall through the floor.",
                                       g->you->gender == GENDER_FEMALE ? "madam" : "sir"));
    }
}
