/* What meals and tins have in common. */
#pragma once

#include "world/state.h"

/* Starts on it, or says why not. Returns whether that took the hero's action. */
bool hero_eats(struct game *g, struct item *food);
/* Notes whether the hero is starting on a full stomach. */
void sit_down_to_eat(struct game *g);
/* Feeds the hero, who may choke on `what`. False if they did, fatally or not. */
bool swallow(struct game *g, int nutrition, const char *what);

/* Sets about opening a tin. Returns whether that took the hero's action. */
bool open_tin(struct game *g, struct item *tin);
/* If the hero is being strangled, says so and returns true. */
bool cannot_swallow(struct game *g);
