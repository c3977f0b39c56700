/* What food does to the hero, besides filling them. play/eat.c runs the meal itself. */
#pragma once

#include "world/state.h"

enum meal_state { MEAL_GOES_ON, MEAL_BROKEN_OFF, MEAL_IS_GONE };

/* The start of a meal of one item: its conducts, and all that may be wrong with it. */
enum meal_state taste_food(struct game *g, struct item *food);
/* What follows the last bite. */
void aftertaste(struct game *g, struct item *food);

/* The same two for the flesh of a species, be it a corpse or from a tin. */
void answer_for_flesh(struct game *g, enum species species);
/* What its first bite does. True if that killed the hero, even if their life was then saved. */
bool savor_flesh(struct game *g, enum species species, const char *cause);
void absorb_flesh(struct game *g, enum species species, const char *cause);

/* Whether a corpse is so old that it might be deadly. */
bool may_be_tainted(const struct game *g, const struct item *food);
/* The hero reads the fortune from a cookie, if they can. */
void read_fortune(struct game *g, const struct item *cookie);
/* The chance that eating its corpse gives this. */
int percent_conveyed(enum species species, enum boon boon);
/* Whether it is of the hero's own kind, or a dog or a cat, and the hero is one to mind. */
bool is_taboo_flesh(const struct game *g, enum species species);
