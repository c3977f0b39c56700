/* Ways for the hero to learn the map, other than by looking. */
#pragma once

#include "world/state.h"

/* By touch: its terrain and the class of what lies there. It also clears a marker if nobody is there. */
void feel_square(struct game *g, struct pos at);
/* By magic: its terrain, as the map would show it. */
void map_square(struct game *g, struct pos at);
/* By magic: this item, as if it lay on top of its square. */
void map_item(struct game *g, const struct item *item);
/* The hero now knows of the trap on this square. */
void reveal_trap(struct game *g, struct pos at);
/* The hero has found this door locked, or not. */
void remember_lock(struct game *g, struct pos at, bool locked);
/* Marks the creature's square, unless the hero perceives it. */
void mark_unseen(struct game *g, const struct creature *creature);
