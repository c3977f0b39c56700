/* A body that runs on a spring, whose tension is the hero's nutrition. play/winding.c winds it. */
#pragma once

#include "world/state.h"

/* What the spring loses this turn, if its usual running lasts `frugality` times as long. */
int tension_used(const struct game *g, int frugality);
/* The hero's movement points, at the present setting. */
int geared(const struct game *g, int points);
/* Asks for a setting. It takes no time. */
bool choose_gearing(struct game *g);
/* Once a turn: a spring that is weak or tight changes its own setting. */
void spring_turn(struct game *g);

/* The hit points that one turn mends. */
int self_repair(struct game *g);
