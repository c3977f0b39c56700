/* Bringing levels and travelers into memory and out of it. Only between actions. */
#pragma once

#include "world/creature.h"

enum { IN_ANOTHER_GAME = -1 };

/* Makes a place the present one, with a level of solid rock. The last level must have been closed. */
void level_open_blank(struct game *g, int place);

/* Likewise, with the level that was packed there. If that is damaged, it appends the cause and opens nothing. */
bool level_open(struct game *g, int place, struct text *error);

/*
 * Likewise, with a section from another game. Its creatures and items get handles of this game, and its keepers their
 * posts in this place; any other post is IN_ANOTHER_GAME. Nothing else about it has been checked.
 */
bool level_open_foreign(struct game *g, int place, const struct text *section, struct text *error);

/* Packs the level into its place, and frees it. Whoever is to go along must have left first. */
void level_close(struct game *g);

/* Moves a creature that has a destination, the hero or another, from the level to `g->travelers`. */
void traveler_leave(struct game *g, struct creature *creature);

/* Moves a traveler onto this level, at a free square. */
void traveler_arrive(struct game *g, struct creature *creature, struct pos at);

/* For items that are nowhere, and that the caller takes from one level to the next. */
void items_leave(struct game *g, const struct item_list *items);
void items_arrive(struct game *g, const struct item_list *items);
