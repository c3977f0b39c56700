/* The lesson that opens a game. It is played in a game of its own, which is then thrown away. */
#pragma once

#include "world/state.h"

/* In place of be_born(). The pupil takes after the newborn hero of the real game. */
void lesson_begin(struct game *g, const struct game *real);

/* Before a command. True if it ends the lesson, one way or another, and is not to be performed. */
bool lesson_forestalls(struct game *g, const struct command *command);
/* After one, and whatever followed from it. */
void lesson_goes_on(struct game *g, const struct command *command, bool acted);
