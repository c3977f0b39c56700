/* The mind flayer's blast. */
#pragma once

#include "world/state.h"

/* A wave of thought goes through the walls, and hurts some of the minds that are not on the blaster's side. */
void mind_blast(struct game *g, struct creature *blaster);
