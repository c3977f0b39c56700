/* What is done to a level on its way out of one game as bones, and on its way into another. */
#pragma once

#include "world/state.h"

/* In a game that is over, and will be thrown away: takes the hero off the level, and leaves their remains. */
void lay_to_rest(struct game *g);

/* For a sound level that has just been opened: rids it of the game that ended on that turn, and fits it to this one. */
void inherit_level(struct game *g, int left_on);
