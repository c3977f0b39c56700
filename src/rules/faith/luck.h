/* Luck: providence, the same for everyone. Only luck.c writes it. */
#pragma once

#include "world/state.h"

/* With what a luckstone adds. */
int luck(const struct game *g);
/* Once a turn: Luck follows the calendar, and now and then fades toward its baseline unless a luckstone holds it. */
void luck_turn(struct game *g);
void change_luck(struct game *g, int amount);

/* From 0 to limit - 1, where low is good, and moved that way by Luck. */
int luck_roll(struct game *g, int limit);
