/* Where light falls, and what it shows the hero. */
#pragma once

#include "world/state.h"

/* Sets every byte, so that two can be compared whole. */
void lighting_now(const struct game *g, struct lighting *lighting);
/* Whether the hero would see a square that is in their line of sight. */
bool light_shows(const struct game *g, const struct lighting *lighting, struct pos at);
