/* The chronicle: the main events of a game, for #chronicle, the livelog and the dumplog. */
#pragma once

#include "world/state.h"

/* Adds an event. Its words are those of an `annal` in dat/deeds.def: "entered Sokoban". */
PRINTF_LIKE(3) void chronicle(struct game *g, enum news news, const char *format, ...);

/* That the hero has come by an artifact, unless it is old news. `giver` is NULL if it was no gift. */
void chronicle_artifact(struct game *g, enum artifact artifact, const char *giver);
/* That the hero has killed this creature, if anyone would care. */
void chronicle_kill(struct game *g, const struct creature *victim);
/* That the experience level just gained brings a rank which the hero has never held. */
void chronicle_rank(struct game *g);
