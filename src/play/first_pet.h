/* The pet that a hero starts with. */
#pragma once

#include "world/state.h"

/* Beside the hero, unless the player wants none: then NULL. */
struct creature *make_first_pet(struct game *g);
