/* Serving a port that a program reads. It is told things whole, and is never held at --More-- or at a page. */
#pragma once

#include "ui/menu/menu.h"

/* Each of these is false, and does nothing, unless the port is of that kind. */
bool program_hears(struct ui *ui, const char *message);
/* Also if there is something to pick from the menu. */
bool program_reads(struct ui *ui, const struct menu *menu);

/* These two go round the asking. If the program has replied by itself, that takes the place of what came of it. */
bool program_command(struct ui *ui, struct command *command);
void program_answer(struct ui *ui, const struct question *question, struct answer *answer);

/* In place of the port's `read_key`. After a reply, every key is Esc until the asking is over. */
int program_key(struct ui *ui);
