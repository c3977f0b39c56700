/* The disciplines of a monk: fighting unencumbered, going without, and being quick. */
#pragma once

#include "world/state.h"

/* Whether its suit hampers its poise. */
bool is_trammeled(const struct game *g, const struct creature *creature);
/* What poise adds to the accuracy of an attack, at a distance or not. */
int poise_to_hit(const struct game *g, const struct creature *attacker, bool thrown);
/* And to armor, for one whose Dexterity is worth `dodging` points of it. */
int poise_armor(const struct game *g, const struct creature *creature, int dodging);

bool is_meditating(const struct game *g);
/* How many times as long as usual the hero's asceticism makes nutrition last. */
int frugality(const struct game *g);
/* Every tenth turn: an ascetic grows wise by fasting, and foolish by feasting. */
void reflect_on_diet(struct game *g);

/* The square of the distance that the hero can vault with what is in hand, or 0. */
int vaulting_reach(const struct game *g);
/* Whether it can use this item in no time, and without breaking it. The creature may be null. */
bool has_sleight_with(const struct game *g, const struct creature *creature, const struct item *item);
