/* Monsters who stand by their own. */
#pragma once

#include "world/state.h"

/* The hero attacks one who was at peace. If it is clannish, those of its class who see that turn hostile. */
void rally_clan(struct game *g, const struct creature *victim);
