/* The score. */
#pragma once

#include "world/state.h"

/* The gold that the hero carries, in bags as well. */
int64_t hero_gold(const struct game *g);

/* Whether the game ended with the hero alive. */
bool hero_survived(const struct game *g);
/* And out of the dungeon, by escaping or ascending. */
bool hero_got_away(const struct game *g);

/* What an item, without its contents, adds to the score of a hero who escapes with it. */
int64_t value_as_treasure(const struct item *item);
/* Whether a creature is a pet that leaves the dungeon with the hero. */
bool escapes_alongside(const struct game *g, const struct creature *creature);

/* The final score or, while the game goes on, as much of it as the hero could work out. */
int64_t score_of(const struct game *g);
