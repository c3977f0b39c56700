/* Things that are only there for as long as the hero is in a state to believe in them. */
#pragma once

#include "world/creature.h"

/* With all that it holds. */
void item_realize(struct item *item);
void creature_realize(struct creature *creature);

/* Destroys whatever is illusory among some items, at any depth of bags. What is real inside it falls to a square. */
void items_dispel(struct game *g, const struct item_list *items, struct pos at);
/* Takes a monster out of the game as if it had never been. What is real in its pack falls where it stood. */
void creature_dispel(struct game *g, struct creature *creature);
