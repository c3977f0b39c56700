/* A nose for food that had better not be eaten. */
#pragma once

#include "world/state.h"

/* If the hero has the sense for it and the food is dangerous, spends the sense and returns how it smells; or NULL. */
const char *sniff_for_danger(struct game *g, const struct item *food);
