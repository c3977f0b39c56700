/* Showing where a shot will go, and which squares a command will take. */
#pragma once

#include "ui/state.h"

/* Asks which way to send a shot, offering each monster in its reach. DIRECTION_NONE if the player gives none. */
enum direction aim_pick(struct ui *ui, const struct question *question);

/* Tints squares of the map until aim_erase(). */
void aim_tint(struct ui *ui, const struct area *squares);
void aim_erase(struct ui *ui);
