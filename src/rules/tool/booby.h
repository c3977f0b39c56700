/* Traps on the locks of boxes and doors. dat/boobytraps.def says what those of boxes do. */
#pragma once

#include "world/state.h"

/* Sets off a box's trap on the hero, which may destroy the box. False if it has none. */
bool spring_box(struct game *g, struct item *box);
/* The hero breaks a box's lock, past the help of any key, and sets off its trap. */
void break_lock(struct game *g, struct item *box);
/* Blows up a trapped door in the face of whoever meddles with it. False if it has no trap. */
bool spring_door(struct game *g, struct creature *meddler, struct pos at);

/* A small charge goes off beside a creature: it stuns, wakes the neighbors and hurts more with depth. */
void blow_up_on(struct game *g, struct creature *victim, const char *what);
