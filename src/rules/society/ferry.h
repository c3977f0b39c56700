/* Crossing a river by boat: under the ferryman's awning for a fare, or at the oars and in the mist for nothing. */
#pragma once

#include "world/state.h"

/* Whoever ferries and is at peace with the hero, or NULL. */
struct creature *ferryman_here(const struct game *g);
/* The hero speaks to a monster. False if it is no such one. */
bool hail_ferry(struct game *g, struct creature *monster);
/* The hero has sat down where they are. If that is in a boat with somewhere to go, they may row it there. */
void take_oars(struct game *g);

/* Once a turn: the ferryman keeps to the bank that the hero is on. */
void ferry_turn(struct game *g);
