/* The start of a game. */
#pragma once

#include "world/state.h"

/* Given a game from world_new(): makes the dungeon, its first level, the hero, their kit and their pet. */
void be_born(struct game *g);
