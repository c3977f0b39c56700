/* The ground opens. */
#pragma once

#include "world/state.h"

/* How many squares from its maker a quake may reach. */
int quake_radius(const struct creature *maker);
