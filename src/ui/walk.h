/* Long moves, running and errands, which reach the engine as single commands. */
#pragma once

#include "ui/state.h"

void walk_start_run(struct ui *ui, enum direction direction, enum pace pace, bool no_pickup);
void walk_start_errand(struct ui *ui, enum pace pace);
/* Gives the next command of a long move, if one is under way and nothing has stopped it. */
bool walk_next(struct ui *ui, struct command *command);
bool walk_beside_hostile(const struct ui *ui);
/* Whether the move in hand keeps a watch of its own, passes what is familiar, and says why it stops. */
bool walk_is_careful(const struct ui *ui);

/* run.c: which way to go from here, or DIRECTION_NONE to stop. */
enum direction run_direction(struct ui *ui, struct pos here);
