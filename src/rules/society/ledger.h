/* What the hero owes a shopkeeper, and the money that changes hands. */
#pragma once

#include "world/state.h"

/* The keeper of the shop whose floor, door or wall the hero is in, or NULL. */
struct creature *host_of_hero(const struct game *g);
/* Whether some shopkeeper on the level has a quarrel with the hero. */
bool any_keeper_at_odds(const struct game *g);

/* Makes an item, but not its contents, the keeper's. */
void put_on_sale(struct creature *keeper, struct item *item);
/* Makes it nobody's. */
void take_off_sale(struct item *item);
/* The ticket that an item would get as it is now, with the price that it has. */
struct ticket ticket_for(const struct item *item);

/* The keeper's goods that the hero carries, at any depth of bags, as scratch. */
NEVER_NULL const struct item_list *unpaid_goods(struct game *g, const struct creature *keeper);
/* For those goods, for what was used up, and in fees; but not for what was stolen, and without regard to credit. */
int64_t amount_owed(const struct game *g, const struct creature *keeper);
/* The hero owes nothing more, and the goods are theirs. */
void cancel_bill(struct game *g, struct creature *keeper);
void strike_out(struct creature *keeper, struct debt *debt);

/* Gold in the open pack. */
int64_t purse_of(const struct creature *creature);
/* Gold at any depth of bags. */
int64_t gold_among(const struct item_list *items);
/* At most what the giver has in the open. */
void hand_over_gold(struct game *g, struct creature *giver, struct creature *taker, int64_t amount);

/* With credit and the open purse together. */
bool can_afford(const struct game *g, const struct creature *keeper, int64_t amount);
/* Pays with credit, and then with gold. */
void pay_keeper(struct game *g, struct creature *keeper, int64_t amount);
/* The keeper has had so much of the hero's gold: it pays off any fees, and the rest is credit. */
void deposit(struct game *g, struct creature *keeper, int64_t amount);
/* The hero has had so much of the shop's gold: it comes out of any credit, and the rest is owed. */
void withdraw(struct game *g, struct creature *keeper, int64_t amount);

/* As the hero dies: a keeper takes what is owed, or everything. Belongings stay in the pack, but become the keeper's.
 */
void claim_estate(struct game *g);
