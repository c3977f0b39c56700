/* Long moves, running and travel, which reach the engine as single steps. */
#pragma once

#include "ui/state.h"

void walk_start_run(struct ui *ui, enum direction direction, enum pace pace, bool no_pickup);
/* Gives the next step of a long move, if one is under way and nothing has stopped it. */
bool walk_next(struct ui *ui, struct command *command);
bool walk_beside_hostile(const struct ui *ui);

void travel_to(struct ui *ui, struct pos target);
void perform_travel(struct ui *ui);
void perform_retravel(struct ui *ui);

/* run.c and travel.c: which way to go from here, or DIRECTION_NONE to stop. */
enum direction run_direction(struct ui *ui, struct pos here);
enum direction travel_direction(struct ui *ui, struct pos here);
