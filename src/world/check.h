/* The invariants of the state. */
#pragma once

#include "world/state.h"

/* Verifies all of them, between actions, and appends the first that is broken. It trusts no field. */
bool world_check(const struct game *g, struct text *error);
/* The same for the level alone, which need have no hero on it. */
bool level_check(const struct game *g, struct text *error);
