/* Saying in words what the map and the status show, for a player who hears the screen or feels it. */
#pragma once

#include "ui/state.h"

/* If the options ask, tells of each monster that has come into view or up to the hero since the last time. */
void speech_announce(struct ui *ui);
/* If they ask, says what has just stopped a step that way. */
void speech_mention_wall(struct ui *ui, enum direction direction);

void perform_look_around(struct ui *ui);
void perform_read_status(struct ui *ui);
