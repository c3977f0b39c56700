/* The mail daemon's round. */
#pragma once

#include "world/state.h"

/* Once a turn: now and then, delivers any mail and shows any notice. It draws no random number. */
void mail_turn(struct game *g);
