/* What signals do to a game. */
#pragma once

#include "sys/unix/playground.h"

/*
 * From now on, signals that ask the process to end are a hangup, and a crash is noted in the
 * playground's journal and gives the terminal back. It makes no difference how they were inherited.
 */
void signals_catch(const struct playground *playground);

/* Call before the playground is closed. */
void signals_forget_playground(void);
