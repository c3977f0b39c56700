/* What a lover of gems makes of one that is thrown to it. */
#pragma once

#include "world/state.h"

/* A stone, which is nowhere, reaches a monster. False if it flies on as a missile. */
bool offer_gem(struct game *g, const struct creature *thrower, struct creature *monster, struct item *gem);
