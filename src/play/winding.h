/* Winding a hero who runs on a spring. */
#pragma once

#include "world/state.h"

/* As far as one can unaided. Returns whether it took the action. */
bool wind_self(struct game *g);
/* The hero chats to a monster. False, and no time passes, unless it is one that could wind them and is asked to. */
bool ask_for_winding(struct game *g, struct creature *helper);
