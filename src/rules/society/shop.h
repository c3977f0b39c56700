/*
 * Shops, as the rest of the rules see them. No verb knows about shops: goods have an owner and a ticket, and after
 * each action the keepers compare what they own with what the tickets say, and their premises with the plans.
 */
#pragma once

#include "world/state.h"

/* Between actions, before the destroyed are freed. `heros_doing` says who is to blame for what has changed. */
void shops_take_stock(struct game *g, bool heros_doing);

/* An item is about to go into the hero's pack. If it is for sale, they hear its price. */
void quote_price(struct game *g, struct item *item);
/* Gold that the hero threw reaches a monster. True if that is a shopkeeper, who has taken it. */
bool keeper_catches(struct game *g, struct creature *keeper, struct item *gold);
/* The hero starts to dig down. */
void warn_digger(struct game *g);
/* Whether a keeper stops a step that would slip past them, through a doorway that has lost its door. Says so. */
bool keeper_bars_step(struct game *g, struct pos to);

/* Whether the keeper is, or should be, standing in the way of the door. */
bool keeper_bars_door(const struct game *g, const struct creature *keeper);
/* Ends the quarrel, whatever it was. */
void appease_keeper(struct game *g, struct creature *keeper);

/* Notes a shop's walls, door and floor as they should be. */
void survey_premises(struct game *g, struct room *shop);
/* Puts right what has been damaged for long enough. */
void mend_premises(struct game *g, struct creature *keeper);
