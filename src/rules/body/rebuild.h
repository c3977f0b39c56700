/* The polymorph that gives the hero their own shape, made over. */
#pragma once

#include "world/state.h"

/* Shifts level and physical attributes, rescales health and energy, and may change sex. It can kill. */
void rebuild_hero(struct game *g);
