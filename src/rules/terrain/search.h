/* Finding what is hidden. */
#pragma once

#include "world/state.h"

/* One search of the squares around the hero. A `casual` one, as the intrinsic makes, finds no monsters. */
void search_around(struct game *g, bool casual);

/* Uncovers any hidden door, passage or trap on a square. True if there was one. */
bool uncover(struct game *g, struct pos at);

/* Clairvoyance: maps the block of squares around the hero. False on a level that cannot be mapped. */
bool map_vicinity(struct game *g);
