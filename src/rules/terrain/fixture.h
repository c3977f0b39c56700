/* Squares that a room's keeper will put back as they were. */
#pragma once

#include "world/state.h"

void add_fixture(struct room *room, struct pos at, enum terrain terrain);
/* Gives the square its terrain back, with no trap, and moves what lies there. False if somebody is in the way. */
bool restore_fixture(struct game *g, const struct fixture *fixture, struct pos litter_to);
