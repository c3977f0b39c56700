/* The one pair of functions that split and merge stacks. Timers and ownership go along. */
#pragma once

#include "world/item.h"

/* Takes `count` off a stack, as a new item that is nowhere. For all of it, the stack itself is detached. */
NEVER_NULL struct item *stack_split(struct game *g, struct item *stack, int count);

/* Takes fewer than all off a stack in the hero's pack, and keeps them there apart, under a free letter. */
NEVER_NULL struct item *stack_split_in_pack(struct game *g, struct item *stack, int count, char letter);

/* Whether two items are alike in all ways, those that the hero knows of included. */
bool stacks_match(const struct item *a, const struct item *b);

/* Adds an item to a stack that it matches, and destroys it. */
void stack_merge(struct game *g, struct item *stack, struct item *item);

/* After items have changed where they lie: merges those of a list that now match. One that is in use stays so. */
void restack(struct game *g, const struct item_list *items);
