/* Setting prisoners free. */
#pragma once

#include "world/state.h"

/* Whoever is in shackles next to the hero in a direction, or just behind the iron bars there; or NULL. */
struct creature *prisoner_toward(const struct game *g, enum direction direction);

/* If the hero perceives a prisoner that way, tells how it can be freed, and returns true. */
bool hear_plea(struct game *g, enum direction direction);

/* The hero takes off its shackles, opens any bars that are between them, and may be thanked. */
void free_prisoner(struct game *g, struct creature *prisoner);
