/* The one door for whatever a god, a conduct or a log might care about. See dat/deeds.def. */
#pragma once

#include "world/state.h"

/* Only the hero's deeds count, so a rule that serves any creature may call this without asking who it is. */
void deed(struct game *g, enum deed kind, const struct creature *doer);

/* Adds a line to the chronicle. */
void chronicle(struct game *g, const char *words);
