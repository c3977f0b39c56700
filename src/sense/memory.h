/* The hero's memory of the map, and the ways of adding to it. */
#pragma once

#include "world/state.h"

/* For sense/sight.c: by sight. It is cheap if the square is as it was remembered. */
void see_square(struct game *g, struct pos at);
/* By touch: its terrain and the class of what lies there. It also clears a marker if nobody is there. */
void feel_square(struct game *g, struct pos at);
/* By magic: its terrain, as the map would show it. */
void map_square(struct game *g, struct pos at);
/* The hero knows nothing of this square any more. */
void forget_square(struct game *g, struct pos at);
/* By magic: this item, as if it lay on top of its square. */
void map_item(struct game *g, const struct item *item);
/* The hero knows that what they remember lying on a square has left it. */
void unmap_item(struct game *g, struct pos at);

/* The hero now knows of the trap on this square. */
void reveal_trap(struct game *g, struct pos at);
/* The hero has found this door locked, or not. */
void remember_lock(struct game *g, struct pos at, bool locked);
/* The player wants travel to keep out of a square, or no longer does. */
void remember_exclusion(struct game *g, struct pos at, bool excluded);
/* Marks the creature's square, unless the hero perceives it. */
void mark_unseen(struct game *g, const struct creature *creature);
/* Clears the marker of a square. */
void unmark(struct game *g, struct pos at);
