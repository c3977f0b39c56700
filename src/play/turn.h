/* The one turn loop. */
#pragma once

#include "world/state.h"

/* Asks for a command, does it, and plays on until another is needed. False if the client gave none. */
bool play_command(struct game *g);

/* Notes the threats that are in view, and returns whether any is new: one that stays in view disturbs only once. */
bool spot_threats(struct game *g);
