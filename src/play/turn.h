/* The one turn loop. */
#pragma once

#include "world/state.h"

/* Asks for a command, does it, and plays on until another is needed. False if the client gave none. */
bool play_command(struct game *g);
