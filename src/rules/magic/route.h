/* Where a teleport between levels can lead. */
#pragma once

#include "world/state.h"

/* Whether every level of the Tower of Madness has both its stairs for good. It is then the main way down. */
bool madness_is_complete(const struct game *g);

/* Whether no teleport leads out of a place, or past it. */
bool stops_teleports(const struct game *g, const struct place *place);

/* The level at a depth, or the nearest to it that a teleport from here can reach, in this branch and those above. */
NEVER_NULL const struct place *place_toward(const struct game *g, int depth);
/* Where a teleport from here would enter a branch; NULL if the hero has never been in it, or cannot get there. */
const struct place *way_into(const struct game *g, enum branch branch);

/* Sends a creature to a place that one of those two has given. */
void teleport_to_place(struct game *g, struct creature *creature, const struct place *place);
