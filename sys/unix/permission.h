/* What the sysconf lets this player do. */
#pragma once

#include "sys/unix/session.h"

/* Whether one of the sysconf's lists has the player or, without CHECK_PLNAME, the account. */
bool is_permitted(const struct session *session, const char *list);

/* Gives a new game the mode and the seed that were asked for. Appends a line for each that is not allowed. */
void grant_privileges(const struct session *session, struct birth *birth, struct text *refusals);
