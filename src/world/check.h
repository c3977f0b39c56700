/* The invariants of the state. */
#pragma once

#include "world/state.h"

/* Verifies all of them, between actions, and appends the first that is broken. It trusts no field. */
bool world_check(const struct game *g, struct text *error);
