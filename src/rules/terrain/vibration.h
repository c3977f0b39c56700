/* The vibrating square, which stands for a level's latent way down. */
#pragma once

#include "world/state.h"

/* For a level that has just been built: chooses its square, if it is to have one. */
void site_vibrating_square(struct game *g);
/* Between actions: once light falls on the square, it is marked with its trap. */
void mind_vibrating_square(struct game *g);

/* Whether this is the square, marked or not. Once it is stairs, it no longer is. */
bool is_vibrating_square(const struct game *g, struct pos at);
/* Turns it into the stairs down, and so unseals the level, without a word. The level must have one. */
void open_vibrating_square(struct game *g);
