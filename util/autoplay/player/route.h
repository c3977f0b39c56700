/* Getting from here to there. */
#pragma once

#include "base/distances.h"
#include "util/autoplay/player/player.h"

/* Farther off, a creature will have moved by the time that it matters. */
enum { TRAFFIC_RANGE = 2 };

enum nerve {
    CAUTIOUS,
    BOLD,    /* over traps, through locked doors, boulders and whatever is best left alone */
    RECKLESS /* even onto traps that lead off the level */
};

/* How far the player is from every square. */
void measure_reach(const struct player *player, enum nerve nerve, struct distances *reach);

/* Orders a step toward the nearest goal within so many steps. False if there is none, or it is underfoot. */
bool head_for(struct player *player, const struct area *goals, enum nerve nerve, int limit);
bool head_for_square(struct player *player, struct pos goal, enum nerve nerve, int limit);
bool head_beside(struct player *player, struct pos goal, enum nerve nerve);
/* Orders the command if a goal is underfoot, or else a step toward one. */
bool go_and(struct player *player, const struct area *goals, enum nerve nerve, enum command_kind kind);
