/* What the files about shops share. */
#pragma once

#include "rules/society/shop.h"

/* customer.c */
void anger_keeper(struct game *g, struct creature *keeper);
/* Takes note of the hero's coming and going, and of a change of temper. */
void attend_customer(struct game *g, struct creature *keeper);

/* sale.c: the hero has put a thing of their own down in the shop. `standing` is an `a` or a `q` given earlier, or 0. */
void offer_to_buy(struct game *g, struct creature *keeper, struct item *item, char *standing);

/* premises.c */
void inspect_premises(struct game *g, struct creature *keeper, bool heros_doing);
