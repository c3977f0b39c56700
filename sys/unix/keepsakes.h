/* The files that the interface keeps from one game to the next, and the list of saved games. */
#pragma once

#include "sys/unix/session.h"

/* As the `load` and `store` of a `struct ui_owner` whose context is the session. */
bool keepsake_load(void *context, enum kept file, struct text *contents, struct text *error);
bool keepsake_store(void *context, enum kept file, const struct text *contents, struct text *error);

/* Shows the first menu, unless the player has given a name or this is a server. False if the player gives up. */
bool offer_saved_games(struct session *session);
