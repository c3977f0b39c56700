/* The Surface, when the Amulet comes to it. */
#pragma once

#include "world/state.h"

/* Its script: opens the latent portal, urges the bearer toward it, and has the friends there take sides. */
void await_amulet(struct game *g, enum level_event event);

/* Friends who are still at peace turn on a hero who is making off with the Amulet. False if none does. */
bool friends_restrain(struct game *g);
