/* The list of saved games. */
#pragma once

#include "sys/unix/session.h"

/* Shows the first menu, unless the player has given a name or this is a server. False if the player gives up. */
bool offer_saved_games(struct session *session);
