/* Using up magic, for the hero and monsters alike. Each teaches the hero what they could tell by it. */
#pragma once

#include "world/state.h"

/* For saving throws. */
enum { RING_POWER = 5, POTION_POWER = 6, SCROLL_POWER = 9, WAND_POWER = 12 };

void quaff(struct game *g, struct creature *drinker, struct item *potion);
void read_scroll(struct game *g, struct creature *reader, struct item *scroll);
/* The direction is ignored for a wand that has no aim. */
void zap(struct game *g, struct creature *zapper, struct item *wand, enum direction direction);

enum spark { SPARK_NONE, SPARK_CHARGE, SPARK_LAST };
/* The first step of any use of a wand, which may be empty or blow up. */
enum spark spend_charge(struct game *g, struct creature *zapper, struct item *wand);
/* And the last: one whose final charge was wrested crumbles. */
void settle_wand(struct game *g, struct item *wand, enum spark spark);
