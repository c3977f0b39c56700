/* What signals do to a game. */
#pragma once

#include "sys/unix/playground.h"

/*
 * From now on, signals that ask the process to end are a hangup, and a crash is noted in the
 * playground's journal and gives the terminal back. It makes no difference how they were inherited.
 * With no playground, crashes are left alone; with a server's, nothing suspends the process.
 */
void signals_catch(const struct playground *playground);

/* From now on SIGUSR1 is a summons, as win/terminal.h describes, and never ends the process. */
void signals_heed_summons(void);

/* Call before the playground is closed. */
void signals_forget_playground(void);
