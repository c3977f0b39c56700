/* What shops ask and offer, and whether their books balance. */
#include "dungeon/generators/carve.h"
#include "dungeon/special/shop.h"
#include "play/turn.h"
#include "rules/body/harm.h"
#include "rules/combat/attack.h"
#include "rules/society/kops.h"
#include "rules/society/ledger.h"
#include "rules/society/price.h"
#include "rules/society/shop.h"
#include "rules/spawn/makemon.h"
#include "rules/spawn/mkobj.h"
#include "tests/common/arena.h"
#include "tests/common/test.h"
#include "tests/unit/survey.h"
#include "util/autoplay/monkey.h"
#include "world/position.h"

#include <string.h>

struct visit {
    struct game *g;
    struct creature *keeper;
    struct labels labels;
};

static struct visit visit_shop(int seed)
{
    struct visit visit;
    struct game *g = visit.g = arena_new(seed, "1....\n..@../##>\n....2\n", &visit.labels);
    const struct pos *at = visit.labels.at;
    struct room shop = {.low = at['1'], .high = at['2'], .kind = ROOM_SHOP, .door = at['/'], .trade = TRADE_GENERAL};
    visit.keeper = open_shop(g, list_room(g, shop));
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 12;
    return visit;
}

/* Alone on the hero's square, and unidentified if its kind is. */
static struct item *display(const struct visit *visit, const char *description)
{
    struct game *g = visit->g;
    EACH (item, item, items_now(g, &cell_at(g, g->you->at)->pile)) {
        item_destroy(g, item);
    }
    struct item *item = item_put_on_floor(g, make_described(g, description), g->you->at);
    shops_take_stock(g, false);
    return item;
}

static int asked(const struct visit *visit, const char *description)
{
    return display(visit, description)->ticket.price;
}

static int64_t offered(const struct visit *visit, const char *description)
{
    return offer_for(visit->g, visit->keeper, display(visit, description));
}

static void check_charisma_scale(void)
{
    static const int prices[][2] = {{3, 1200}, {5, 1200}, {6, 900},  {7, 900},  {8, 800},  {10, 800},
                                    {11, 600}, {15, 600}, {16, 450}, {17, 450}, {18, 400}, {19, 300}};
    struct visit visit = visit_shop(1);
    for (int i = 0; i < COUNT_OF(prices); i++) {
        visit.g->hero.attributes[ATTRIBUTE_CHARISMA] = prices[i][0];
        assert_int_equal(asked(&visit, "+0 plate mail"), prices[i][1]);
    }
    arena_free(visit.g);
}

TEST(charisma_scales_the_asking_price)
{
    check_charisma_scale();
    struct visit visit = visit_shop(1);
    assert_int_equal(asked(&visit, "+3 plate mail"), 630);
    assert_int_equal(asked(&visit, "+2 long sword"), 35);
    assert_int_equal(asked(&visit, "-2 long sword"), 15);
    arena_free(visit.g);
}

static void check_surcharges(void)
{
    enum { SAMPLES = 800 };
    struct visit visit = visit_shop(1);
    struct game *g = visit.g;
    int dear = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const struct item *scroll = display(&visit, "scroll of genocide");
        int price = scroll->ticket.price;
        assert_true(price == 300 || price == 400);
        dear += price == 400;
        shops_take_stock(g, false);
        assert_int_equal(scroll->ticket.price, price);
    }
    assert_odds(dear, SAMPLES, 0.25);
    g->hero.discoveries[OBJECT_SCROLL_OF_GENOCIDE].known = true;
    for (int i = 0; i < 20; i++) {
        assert_int_equal(asked(&visit, "scroll of genocide"), 300);
    }
    arena_give(g, g->you, "Hawaiian shirt", SLOT_SHIRT);
    assert_int_equal(asked(&visit, "+0 plate mail"), 800);
    arena_give(g, g->you, "leather armor", SLOT_SUIT);
    assert_int_equal(asked(&visit, "+0 plate mail"), 600);
    arena_give(g, g->you, "dunce cap", SLOT_HELM);
    assert_int_equal(asked(&visit, "+0 plate mail"), 800);
    empty_pack(g, g->you);
    for (int role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        g->you->role = role;
        g->you->level = 14;
        assert_int_equal(asked(&visit, "+0 plate mail"), strcmp(role_defs[role].name, "Tourist") == 0 ? 800 : 600);
        g->you->level = 15;
        assert_int_equal(asked(&visit, "+0 plate mail"), 600);
    }
    arena_free(g);
}

TEST(buying_price_reveals_base_cost)
{
    check_charisma_scale();
    check_surcharges();
}

TEST(shopkeepers_overcharge_easy_marks)
{
    check_surcharges();
    struct visit visit = visit_shop(1);
    const struct item *artifact = display(&visit, "+0 Excalibur");
    assert_int_equal(artifact->ticket.price, 4 * artifact_defs[artifact->artifact].cost);
    provoke(visit.g, visit.g->you, visit.keeper);
    shops_take_stock(visit.g, true);
    appease_keeper(visit.g, visit.keeper);
    assert_int_equal(asked(&visit, "+0 plate mail"), 800);
    arena_free(visit.g);
}

TEST(hungry_customers_pay_more_for_food)
{
    static const int prices[][2] = {
        {HUNGER_SATIATED, 45}, {HUNGER_NONE, 45}, {HUNGER_HUNGRY, 90}, {HUNGER_WEAK, 135}, {HUNGER_FAINTING, 180}};
    struct visit visit = visit_shop(1);
    for (int i = 0; i < COUNT_OF(prices); i++) {
        visit.g->hero.hunger = prices[i][0];
        assert_int_equal(asked(&visit, "food ration"), prices[i][1]);
        assert_int_equal(asked(&visit, "+0 plate mail"), 600);
    }
    arena_free(visit.g);
}

TEST(selling_offer_reveals_base_cost)
{
    enum { SAMPLES = 800 };
    struct visit visit = visit_shop(1);
    struct game *g = visit.g;
    assert_int_equal(offered(&visit, "+0 plate mail"), 300);
    assert_int_equal(offered(&visit, "+4 plate mail"), 320);
    assert_int_equal(offered(&visit, "uncursed potion of water"), 0);
    assert_true(offered(&visit, "blessed potion of water") > 0);
    struct item *wand = display(&visit, "wand of light");
    wand->charges = CANCELLED_WAND;
    assert_int_equal(offer_for(g, visit.keeper, wand), 0);
    int low = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int64_t offer = offered(&visit, "scroll of fire");
        assert_true(offer == 50 || offer == 38);
        low += offer == 38;
    }
    assert_odds(low, SAMPLES, 0.25);
    arena_give(g, g->you, "dunce cap", SLOT_HELM);
    assert_int_equal(offered(&visit, "+0 plate mail"), 200);
    arena_free(g);
}

static bool is_cost_of_gem_like(enum object glass, int cost)
{
    for (int kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *gem = &object_defs[kind];
        if (gem->material == MATERIAL_GEMSTONE && gem->color == object_defs[glass].color && gem->cost == cost) {
            return true;
        }
    }
    return false;
}

TEST(unidentified_gems_are_priced_unfairly)
{
    struct visit visit = visit_shop(1);
    struct game *g = visit.g;
    for (int kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (def->class != CLASS_GEM || (def->material != MATERIAL_GLASS && def->material != MATERIAL_GEMSTONE)) {
            continue;
        }
        struct item *gem = display(&visit, def->name);
        gem->ticket.dear = false;
        assert_in_range(offer_for(g, visit.keeper, gem), 3, 8);
        assert_true(is_cost_of_gem_like(kind, asking_price(g, visit.keeper, gem)));
        g->hero.discoveries[kind].known = true;
        assert_int_equal(offer_for(g, visit.keeper, gem), (def->cost + 1) / 2);
    }
    arena_free(g);
}

static int count_kops(const struct game *g)
{
    int count = 0;
    EACH (creature, creature, &g->level->creatures) {
        count += creature_present(creature) && form_of(creature)->symbol.symbol == 'K';
    }
    return count;
}

TEST(kops_throw_pies_and_keep_coming)
{
    enum { SAMPLES = 500 };
    struct game *g = arena_new(1, NULL, NULL);
    int replaced = 0;
    for (int i = 0; i < SAMPLES; i++) {
        g->born[SPECIES_KEYSTONE_KOP] = 0;
        slay(g, makemon(g, (struct spawn){SPECIES_KEYSTONE_KOP, .no_gear = true}), (struct cause){0});
        replaced += count_kops(g);
        dismiss_kops(g);
        assert_int_equal(count_kops(g), 0);
    }
    assert_odds(replaced, SAMPLES, 0.4);
    g->you->hp.now = g->you->hp.most = 5000;
    struct creature *kop = arena_monster(g, "Keystone Kop", pos_at(g->you->at.x + 3, g->you->at.y));
    arena_give(g, kop, "60 cream pies", SLOT_NONE);
    for (int turn = 0; turn < 200 && !creature_has(g, g->you, PROP_BLINDNESS); turn++) {
        creature_move(g, kop, pos_at(g->you->at.x + 3, g->you->at.y));
        arena_play(g, (struct command){.kind = COMMAND_WAIT});
    }
    assert_true(creature_has(g, g->you, PROP_BLINDNESS));
    arena_free(g);

    struct visit visit = visit_shop(1);
    call_kops(visit.g, visit.keeper->at);
    assert_true(count_kops(visit.g) > 0);
    appease_keeper(visit.g, visit.keeper);
    assert_int_equal(count_kops(visit.g), 0);
    arena_free(visit.g);
}

struct books {
    int64_t gold;  /* of everyone, and on the floor */
    int64_t worth; /* the keeper's: till, goods and what is due, less credit */
    int alight;    /* candles on the floor, which burn down with nobody to blame, */
    int wax;       /* and what such lengths cost */
};

static void count_list(const struct item_list *items, struct books *books)
{
    books->gold += gold_among(items);
    EACH (item, item, items) {
        books->worth += price_with_contents(item);
    }
}

static struct books books_of(const struct game *g, const struct creature *keeper)
{
    const struct account *account = &keeper->account;
    struct books books = {.worth = purse_of(keeper) + account->fees + account->stolen - account->credit};
    EACH (debt, debt, &account->debts) {
        books.worth += debt->amount;
    }
    EACH_SQUARE (at) {
        count_list(&cell_at(g, at)->pile, &books);
        EACH (item, item, &cell_at(g, at)->pile) {
            int alight = item->lit && item_is(item, QUALITY_CANDLE) ? item->count : 0;
            books.alight += alight;
            books.wax += alight * object_of(item)->cost;
        }
    }
    count_list(&g->you->pack, &books);
    count_list(&g->level->buried, &books);
    books.gold += purse_of(keeper);
    return books;
}

/* Nothing here changes a price, makes gold or brings company. */
static void stock_for_monkey(const struct visit *visit)
{
    static const char *const wares[] = {
        "5 apples",    "3 +1 daggers",  "2 potions of fruit juice", "sack",           "oil lamp",
        "large box",   "wand of light", "3 scrolls of light",       "40 gold pieces", "leather armor",
        "food ration", "can of grease", "3 long candles",           "12 darts",       "2 potions of water"};
    struct game *g = visit->g;
    for (int i = 0; i < COUNT_OF(wares); i++) {
        struct pos at = pos_at(visit->labels.at['1'].x + i % 4, visit->labels.at['1'].y + i / 4 % 3);
        struct item *ware = item_put_on_floor(g, make_described(g, wares[i]), at);
        g->hero.discoveries[ware->kind].known = true;
        if (i % 2 == 0) {
            arena_give(g, g->you, wares[i], SLOT_NONE);
        }
    }
    /* An angry keeper with a wand would break their own stock. */
    empty_pack(g, visit->keeper);
    arena_give(g, visit->keeper, "100 gold pieces", SLOT_NONE);
    arena_give(g, g->you, "600 gold pieces", SLOT_NONE);
    arena_give(g, g->you, "sack", SLOT_NONE);
    g->you->hp.now = g->you->hp.most = 5000;
    shops_take_stock(g, false);
}

/* Returns how many actions changed who has the gold or what is owed. */
static int let_monkey_shop(int seed)
{
    enum { ACTIONS = 400, STEEPEST_MARKUP = 5 };
    struct visit visit = visit_shop(seed);
    struct game *g = visit.g;
    struct creature_ref ref = visit.keeper->self;
    stock_for_monkey(&visit);
    struct monkey monkey = {.rng = rng_start(seed_from_number((uint64_t)seed), 0)};
    monkey_attach(&monkey);
    const struct client *own = g->client;
    int dealings = 0;
    for (int action = 0; action < ACTIONS && visit.keeper->peaceful; action++) {
        struct books before = books_of(g, visit.keeper);
        int64_t owed = amount_owed(g, visit.keeper) - purse_of(g->you);
        g->hero.nutrition = 900;
        g->client = &monkey.client;
        play_command(g);
        g->client = own;
        arena_check(g);
        if (game_is_over(g) || !creature_of(g, ref)) {
            break;
        }
        struct books after = books_of(g, visit.keeper);
        bool even = monkey.doing == COMMAND_PAY || monkey.doing == COMMAND_PICKUP;
        int64_t burnt = after.alight == before.alight ? max(before.wax - after.wax, 0) : 0;
        bool adds_up = after.worth >= before.worth - STEEPEST_MARKUP * burnt && (!even || after.worth <= before.worth);
        if (after.gold != before.gold || !adds_up) {
            fail_msg("seed %d, action %d (%s): gold %+lld, the keeper's worth %+lld", seed, action,
                     name_of(&command_kind_names, monkey.doing), (long long)(after.gold - before.gold),
                     (long long)(after.worth - before.worth));
        }
        dealings += owed != amount_owed(g, visit.keeper) - purse_of(g->you);
    }
    arena_free(g);
    return dealings;
}

TEST(bills_and_gold_add_up_whatever_a_monkey_does)
{
    int seeds = test_effort(60, 5000);
    int dealings = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        dealings += let_monkey_shop(seed);
    }
    assert_true(dealings > seeds);
}
