/* The round rooms of the Tower of Madness, and the ground plans of what is imagined in them. */
#pragma once

#include "dungeon/generators/generator.h"

/* An empty one. */
generator_step lay_rotunda, stock_rotunda;

/* These two work around the hero and whatever else is in the room, or lay a new room if there is none. */
generator_step lay_figment; /* changes nothing */
generator_step lay_cage;    /* a maze of bars */
