/* Wizard mode's wish. */
#include "rules/spawn/wish.h"
#include "play/commands.h"

bool command_wish(struct game *g, const struct command *command)
{
    (void)command;
    grant_idle_wish(g);
    return false;
}
