/* What shopkeepers ask and offer. */
#pragma once

#include "world/state.h"

/* For one of a stack, without its contents, from the hero as they are now. Never less than 1. */
int asking_price(const struct game *g, const struct creature *keeper, const struct item *item);
/* The same price, from a keeper who has been angered. */
int gouged(int price);

/* For the whole stack, without its contents; 0 if the shop does not deal in it, or it is worthless. */
int64_t offer_for(struct game *g, const struct creature *keeper, const struct item *item);
/* The same, with the keeper's chance of bidding low on an unknown thing already settled. */
int64_t offer_when(const struct game *g, const struct creature *keeper, const struct item *item, bool stingy);
/* So many percent of an offer, which never makes nothing of it. */
int64_t share_of_offer(int64_t offer, int percent);

/* For one use of unpaid goods. */
int usage_fee(const struct item *item);
