/* Rumors. dat/rumors/ has the true ones and the false, one to a line. */
#pragma once

#include "world/state.h"

/* As scratch. It is true if the blessing of its source is above 0, false if below, and otherwise as likely either. */
NEVER_NULL const char *random_rumor(struct game *g, int blessing);
