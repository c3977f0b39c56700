/* Kicking what does not kick back. */
#pragma once

#include "world/state.h"

/* How far a kick is heard. */
enum { KICK_NOISE = 5 };

/* The hero kicks at the next square, where there is no creature: at a thing, a door, a wall or the air. */
void kick_square(struct game *g, enum direction direction);
/* The hero has kicked something hard: "a wall". */
void stub_toe(struct game *g, const char *obstacle);
/* Whether the hero means to, though what lies there may fly at somebody. */
bool braves_punt(struct game *g, enum direction direction);
