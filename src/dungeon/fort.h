/* The security of a fort. */
#pragma once

#include "world/state.h"

/* A level's script: while its master lives, an alarm greets the hero; and its mines are wired to their coins. */
void guard_fort(struct game *g, enum level_event event);
