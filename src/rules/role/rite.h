/* Seals on the floor, and calling a spirit to one. A seal is writing like any other, and wears away like it. */
#pragma once

#include "world/state.h"

/* Why no seal can be drawn on a square, or NULL. */
const char *bar_to_seal(struct game *g, struct pos at);
void draw_seal(struct game *g, enum spirit spirit, struct pos at);

/* Whether there is a seal on a square for the hero to speak to, be it sound or not. */
bool can_address_seal(const struct game *g, struct pos at);
/* Binds its spirit if the rite is met, and otherwise says what is amiss. Returns whether it took the action. */
bool address_seal(struct game *g, struct pos at);
