/* Timers count down on the item that owns them, and so go wherever it goes and need no clock. */
#pragma once

#include "world/item.h"

/* Starts or restarts a timer; 0 turns stops it. */
void timer_set(struct game *g, struct item *item, enum timer timer, int turns);
/* Lights an item, or puts it out. */
void item_set_lit(struct game *g, struct item *item, bool lit);

typedef void timer_handler(struct game *g, struct item *item, enum timer timer);

/* Runs the timers of the items on this level. With `left_behind`, only of those that the hero did not bring. */
void timers_advance(struct game *g, int turns, bool left_behind, timer_handler *expired);

/* So many turns have gone by everywhere but on this level: moves on every date that its items and pets reckon from. */
void strike_out_turns(struct game *g, int turns);

/* For src/world/ itself: these keep `g->active`, the items that are lit or have a timer running. */
bool item_is_active(const struct item *item);
void timers_notice(struct game *g, struct item *item);
void timers_forget(struct game *g, const struct item *item);
