/* Being known for a criminal. */
#pragma once

#include "world/state.h"

/* Whether a guard who saw the hero would know them. */
bool is_wanted(const struct game *g);
/* Whether the hero shows the clothes of a prison. */
bool looks_felonious(const struct game *g);
