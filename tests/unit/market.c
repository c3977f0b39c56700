/* The Black Market, and One-Eyed Sam. */
#include "rules/society/market.h"
#include "dungeon/dungeon.h"
#include "rules/ai/pet.h"
#include "rules/combat/attack.h"
#include "rules/effect/effect.h"
#include "rules/faith/deed.h"
#include "rules/item/handle.h"
#include "rules/magic/teleport.h"
#include "rules/society/ledger.h"
#include "rules/society/price.h"
#include "rules/society/shop.h"
#include "rules/spawn/mkobj.h"
#include "rules/terrain/arrive.h"
#include "rules/terrain/collapse.h"
#include "tests/unit/sojourn.h"
#include "tests/unit/twin.h"
#include "world/position.h"

enum { FINE = 5000 };

static struct creature *sam(const struct game *g)
{
    return first_living(g, SPECIES_ONE_EYED_SAM);
}

/* The hero is in the aisle, three squares west of Sam, and nobody is there but the staff. */
static struct game *shopping(int seed)
{
    struct game *g = sojourn_at(seed, SPECIAL_MARKET);
    set_add(here(g)->traits, LEVEL_BARREN);
    EACH (creature, monster, creatures_now(g)) {
        if (!is_hero(g, monster) && !monster->post.place) {
            creature_remove(g, monster);
        }
    }
    creature_move(g, g->you, pos_at(sam(g)->post.at.x - 3, sam(g)->post.at.y));
    g->hero.attributes[ATTRIBUTE_CHARISMA] = 12;
    bide(g, 1);
    return g;
}

static struct item *shelve(struct game *g, const char *description, struct pos at)
{
    struct item *item = bench_put(g, description, at);
    shops_take_stock(g, false);
    return item;
}

static void pick_up(struct game *g)
{
    bench_play(g, COMMAND_PICKUP, (struct replies){0});
    assert_null(top_item_at(g, g->you->at));
}

static struct item *take(struct game *g, const char *description)
{
    struct item *item = shelve(g, description, g->you->at);
    pick_up(g);
    return item;
}

static void pay(struct game *g, const char *gold)
{
    arena_give(g, g->you, gold, SLOT_NONE);
    bench_do(g, command_pay, (struct replies){.keys = "n"});
    shops_take_stock(g, true);
}

/* What the hero gets for it. */
static int64_t sell(struct game *g, const char *description)
{
    struct item *item = arena_give(g, g->you, description, SLOT_NONE);
    int64_t purse = purse_of(g->you);
    shops_take_stock(g, false);
    bench_play(g, COMMAND_DROP, (struct replies){.item = item, .keys = "y"});
    if (!item->owner.id) {
        item_destroy(g, item);
    } else {
        item_put_on_floor(g, item, east_by(g, -1));
    }
    return purse_of(g->you) - purse;
}

static void make_safe(struct game *g)
{
    bestow(g, PROP_FLYING, true);
    g->you->hp = (struct health){100000, 100000};
}

TEST(black_market_lies_below_the_madness_exit)
{
    struct spread gaps = {0};
    EACH_SEED (seed) {
        struct game *g = built_special(seed, "market");
        int exit = top_of(g, BRANCH_MADNESS)->depth + count_levels(g, BRANCH_MADNESS);
        spread_add(&gaps, here(g)->depth - exit);
        assert_int_equal(here(g)->branch, BRANCH_GEHENNOM);
        assert_true(2 * rung_of(g, here(g)) < count_levels(g, BRANCH_GEHENNOM));
        assert_int_equal(here(g)->links.count, 2);
        assert_true(level_is(g, LEVEL_HARD_FLOOR));
        assert_int_equal(g->level->rooms.count, 1);
        int stocked = 0;
        EACH_SQUARE (at) {
            assert_true(square_is(g, at, FOOTING_SOLID) || keeper_of(g, room_at(g, at)) == sam(g));
            stocked += top_item_at(g, at) != NULL;
        }
        assert_non_null(sam(g));
        assert_in_range(stocked, 150, count_terrain(g, TERRAIN_FLOOR) / 3);
        assert_int_equal(count_kind(g, OBJECT_WAND_OF_WISHING) + count_kind(g, OBJECT_MAGIC_LAMP), 0);
        world_free(g);
    }
    assert_spread(gaps, 1, 2);
}

TEST(black_market_prices_are_steep)
{
    struct game *g = shopping(1);
    const struct creature grocer = {.account.trade = TRADE_GENERAL};
    const struct item *ration = shelve(g, "food ration", east_by(g, -1));
    const struct item *amulet = shelve(g, "amulet of life saving", east_by(g, -2));
    assert_int_equal(ration->ticket.price, 20 * asking_price(g, &grocer, ration));
    assert_in_range(amulet->ticket.price, 39 * asking_price(g, &grocer, amulet), 40 * asking_price(g, &grocer, amulet));
    const struct item *gem = arena_give(g, g->you, "diamond", SLOT_NONE);
    assert_int_equal(offer_for(g, sam(g), gem) * 5, offer_for(g, &grocer, gem) * 6);
    arena_free(g);
}

TEST(sam_buys_only_score_items)
{
    struct game *g = shopping(2);
    assert_int_equal(sell(g, "plate mail"), 0);
    assert_int_equal(sell(g, "wand of death"), 0);
    assert_int_equal(sell(g, "worthless piece of red glass"), 0);
    assert_int_equal(sell(g, "Amulet of Yendor"), 0);
    assert_int_equal(sell(g, "100 diamonds"), 100 * 2400);
    assert_true(sell(g, "Grayswandir") > 0);
    assert_int_equal(sell(g, "Bell of Opening"), 3000);

    struct item *amulet = take(g, "Amulet of Yendor");
    struct item *bell =
        item_put_in_pack(g, find_item(&cell_at(g, east_by(g, -1))->pile, OBJECT_BELL_OF_OPENING), g->you);
    assert_true(amulet->owner.id && bell->owner.id);
    assert_in_range(amount_owed(g, sam(g)), 35000, 35000 * 4 / 3 + 1);
    pay(g, "1 gold piece");
    assert_false(amulet->owner.id || bell->owner.id || owes_market(g));
    arena_free(g);
}

TEST(debt_to_sam_bars_every_exit)
{
    struct game *g = shopping(3);
    int market = g->place;
    struct pos at = g->you->at;
    take(g, "dagger");
    assert_false(teleport(g, g->you) || teleport_to_vault(g, g->you) || level_teleport(g, g->you));
    apply_recipe(g, &(struct recipe){.kind = EFFECT_RISE}, 1, &(struct origin){0}, g->you);
    apply_recipe(g, &(struct recipe){.kind = EFFECT_OPEN_PORTAL}, 1, &(struct origin){0}, g->you);
    assert_true(same_pos(g->you->at, at) && !g->you->destination && was_said(g, "Your debt to One-Eyed Sam"));
    bide(g, 2);
    EACH (link, link, &here(g)->links) {
        assert_int_equal(creature_at(g, link->at)->species, SPECIES_ENFORCER);
    }
    pay(g, "1000 gold pieces");
    bide(g, 2);
    EACH (link, link, &here(g)->links) {
        assert_null(creature_at(g, link->at));
    }
    assert_true(teleport(g, g->you));

    /* Getting to the stairs first does not help. */
    struct pos stairs = link_upward(g)->at;
    creature_move(g, g->you, stairs);
    struct item *mace = take(g, "mace");
    bench_play(g, COMMAND_UP, (struct replies){0});
    assert_true(g->place == market && was_said(g, "on your shoulder"));

    struct creature *dog = arena_monster(g, "large dog", east_by(g, creature_at(g, east_by(g, 1)) ? -1 : 1));
    make_tame(g, dog);
    item_put_in_pack(g, item_put_on_floor(g, mace, dog->at), dog);
    shops_take_stock(g, false);
    assert_true(mace->owner.id);
    bench_play(g, COMMAND_UP, (struct replies){0});
    assert_true(g->place != market && creature_present(dog) && !find_item(&dog->pack, OBJECT_MACE) && !owes_market(g));
    arena_free(g);
}

TEST(a_pet_that_teleports_out_of_the_market_leaves_the_goods)
{
    struct game *g = shopping(3);
    struct creature *dog = arena_monster(g, "large dog", east_by(g, -2));
    make_tame(g, dog);
    struct item *mace = item_put_in_pack(g, shelve(g, "mace", dog->at), dog);
    creature_depart(g, dog, 1, ARRIVAL_NONE);
    shops_take_stock(g, false);
    assert_true(mace->place == ITEM_ON_FLOOR && mace->owner.id);
    arena_free(g);
}

TEST(too_many_unpaid_stacks_anger_the_market)
{
    static const char *const goods[] = {"10 darts", "dagger", "apple", "towel", "knife", "carrot"};
    struct game *g = shopping(4);
    make_safe(g);
    for (int held = 1; held <= COUNT_OF(goods); held++) {
        forget_messages(g);
        take(g, goods[held - 1]);
        assert_int_equal(was_said(g, "quite an armful"), held == 4);
        assert_int_equal(sam(g)->peaceful, held < 6);
        assert_int_equal(first_living(g, SPECIES_ENFORCER)->peaceful, held < 6);
    }
    arena_free(g);
}

static void await_sam(struct game *g, int patience)
{
    for (int turns = 0; !sam(g); turns++) {
        assert_true(turns < patience);
        bide(g, 1);
    }
    assert_false(sam(g)->peaceful);
}

static void flee_to(struct game *g, const struct place *place)
{
    creature_depart(g, g->you, place->number, ARRIVAL_NONE);
    shops_take_stock(g, false);
    warp_to(g, place);
    depopulate(g);
    shops_take_stock(g, false);
}

TEST(angry_sam_hunts_and_returns)
{
    struct game *g = shopping(5);
    int market = g->place;
    make_safe(g);
    assert_true(sam(g)->hp.most >= 300 && sam(g)->level >= 30);
    int price = take(g, "plate mail")->ticket.price;
    flee_to(g, place_in(g, BRANCH_DUNGEONS, 2));
    assert_false(teleport(g, g->you));
    assert_saving_changes_nothing(g, 3);
    await_sam(g, 41);
    assert_int_equal(amount_owed(g, sam(g)), price + FINE);

    apply_recipe(g, &(struct recipe){.kind = EFFECT_TAME, .amount = MAP_WIDTH}, 1, &(struct origin){0}, g->you);
    shops_take_stock(g, true);
    assert_false(sam(g)->peaceful || sam(g)->tameness);

    slay(g, sam(g), (struct cause){.by = g->you});
    shops_take_stock(g, true);
    assert_true(!sam(g) && owes_market(g));
    await_sam(g, 151);
    assert_int_equal(amount_owed(g, sam(g)), price + 2 * FINE);

    flee_to(g, special_place(g, SPECIAL_ASTRAL));
    for (int turn = 0; turn < 200; turn++) {
        vendetta_turn(g);
    }
    assert_null(sam(g));
    flee_to(g, place_in(g, BRANCH_DUNGEONS, 3));
    while (!sam(g)) {
        vendetta_turn(g);
    }
    shops_take_stock(g, false);
    pay(g, "9999 gold pieces");
    assert_true(owes_market(g) && !sam(g)->peaceful);
    pay(g, "30000 gold pieces");
    assert_int_equal(purse_of(g->you), 39999 - price - 2 * FINE);
    assert_true(!sam(g) && !owes_market(g) && teleport(g, g->you));
    world_sweep(g);
    warp_to(g, place_numbered(g, market));
    assert_true(sam(g)->peaceful && first_living(g, SPECIES_ENFORCER)->peaceful &&
                keeper_of(g, room_at(g, sam(g)->at)));
    arena_check(g);
    arena_free(g);
}

TEST(what_is_taken_while_sam_is_dead_goes_on_his_bill)
{
    struct game *g = shopping(6);
    make_safe(g);
    int price = shelve(g, "plate mail", g->you->at)->ticket.price;
    const struct item *left = shelve(g, "mace", east_by(g, -1));
    slay(g, sam(g), (struct cause){.by = g->you});
    shops_take_stock(g, true);
    pick_up(g);
    assert_saving_changes_nothing(g, 1);
    g->vendetta.next = 1;
    vendetta_turn(g);
    shops_take_stock(g, false);
    assert_int_equal(amount_owed(g, sam(g)), FINE + gouged(price));
    assert_int_equal(left->owner.id, sam(g)->self.id);
    arena_check(g);
    arena_free(g);
}

TEST(sam_turns_the_floor_to_lava)
{
    struct game *g = shopping(7);
    make_safe(g);
    struct item_ref scroll = shelve(g, "scroll of identify", east_by(g, -1))->self;
    const struct item *book = bench_put(g, "Book of the Dead", east_by(g, -2));
    provoke(g, g->you, sam(g));
    bool warned = false;
    for (int turns = 0; terrain_at(g, g->you->at) != TERRAIN_LAVA; turns++) {
        assert_true(turns < 40);
        warned |= was_said(g, "getting very hot");
        bide(g, 1);
    }
    assert_true(warned);
    EACH_COMPASS_POINT (way) {
        assert_int_equal(terrain_at(g, step_toward(g->you->at, way)), TERRAIN_LAVA);
    }
    assert_int_equal(terrain_at(g, east_by(g, -4)), TERRAIN_FLOOR);
    assert_null(item_of(g, scroll));
    assert_int_equal(terrain_at(g, book->at), TERRAIN_FLOOR);
    bide(g, 7);
    assert_int_equal(terrain_at(g, east_by(g, -1)), TERRAIN_LAVA);
    arena_free(g);
}

TEST(friendly_sam_defends_a_customer)
{
    enum { FRIEND, STRANGER, FORGIVEN, EARLY, CASES };
    for (int footing = FRIEND; footing < CASES; footing++) {
        struct game *g = shopping(8);
        if (footing != STRANGER) {
            sell(g, "diamond");
        }
        if (footing == FORGIVEN) {
            provoke(g, g->you, sam(g));
            shops_take_stock(g, true);
            pay(g, "5000 gold pieces");
            assert_true(sam(g)->peaceful);
        }
        deed(g, footing == EARLY ? DEED_NONE : DEED_GAIN_AMULET, g->you);
        struct creature_ref foes[] = {arena_monster(g, "lichen", step_toward(g->you->at, NORTH))->self,
                                      arena_monster(g, "lichen", step_toward(g->you->at, SOUTHEAST))->self};
        bool melted = false;
        for (int turn = 0; turn < 8; turn++) {
            bide(g, 1);
            melted |= count_terrain(g, TERRAIN_LAVA) > 0;
        }
        assert_int_equal(!creature_of(g, foes[0]) + !creature_of(g, foes[1]), footing == FRIEND ? 2 : 0);
        assert_int_equal(melted, footing == FRIEND);
        assert_true(terrain_at(g, g->you->at) == TERRAIN_FLOOR && !sam(g)->drew_blood && sam(g)->peaceful);
        arena_free(g);
    }
}

TEST(the_ascension_run_puts_nothing_on_sams_shelves)
{
    struct game *g = shopping(1);
    deed(g, DEED_GAIN_AMULET, g->you);
    struct item *amulet = arena_give(g, g->you, "Amulet of Yendor", SLOT_NONE);
    forget_messages(g);
    for (int turns = 0; turns < 200; turns++) {
        collapse_turn(g);
    }
    assert_int_equal(arena_puppet(g)->told.length, 0);
    const struct intervention_def *parting = &intervention_defs[INTERVENTION_PARTING];
    apply_effects(g, parting, &(struct origin){0}, g->you);
    assert_ptr_equal(item_carrier(g, amulet), g->you);
    arena_free(g);
}
