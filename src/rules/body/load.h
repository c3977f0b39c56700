/* What a creature carries, and how much it can. */
#pragma once

#include "world/state.h"

int carried_weight(const struct game *g, const struct creature *creature);
int capacity_of(const struct game *g, const struct creature *creature);
/* How it would be loaded with `extra` more weight. */
enum load load_with(const struct game *g, const struct creature *creature, int extra);
/* The greatest weight that is no worse than this load. */
int most_weight_at(int capacity, enum load load);

/* After each action: tells the hero if their load has changed grade. */
void notice_load(struct game *g);
/* If the hero is too heavily loaded to do much, says so and returns true. */
bool too_loaded_to_act(struct game *g);

/* What keeps a creature from passing diagonally between two solid squares, if anything does. */
bool too_big_to_squeeze(const struct creature *creature);
bool too_laden_to_squeeze(const struct game *g, const struct creature *creature);
