/* A Binder on a bench, for the tests of binding and of each spirit. */
#pragma once

#include "rules/role/binder.h"
#include "tests/unit/duel.h"
#include "tests/unit/workbench.h"

/* A human of this level, alone and empty-handed, who knows every seal. */
struct game *seance(int level);
void seance_level(struct game *g, int level);
/* Draws a seal to the east, chats to it, and returns whether the spirit is then bound. */
bool call_spirit(struct game *g, enum spirit spirit);
/* Lets so many turns go by for the spirits alone. */
void spirits_wait(struct game *g, int turns);
/* Uses a power through its menu, as if it were ready, and returns whether that took the action. */
bool invoke_spirit(struct game *g, enum spirit spirit, enum direction direction);
/* That a hero of level 3 has lost the spirit, and a level with it. */
void assert_offended(const struct game *g, enum spirit spirit);
