/* Making items as the dungeon does. What is made is nowhere, and must be placed. */
#pragma once

#include "world/state.h"

/* With a random count, blessing, enchantment, charges and contents, as suits its kind. */
NEVER_NULL struct item *make_item(struct game *g, enum object kind);
/* Of any class, as one finds it lying about. Now and then it is an artifact. */
NEVER_NULL struct item *make_random_item(struct game *g);
/* One uncursed, unenchanted and empty item, with the charges of a new one. */
NEVER_NULL struct item *make_plain_item(struct game *g, enum object kind);
/* A kind by the odds of dat/, from one class or, with CLASS_NONE, from any. None if the class has none. */
enum object random_object(struct game *g, enum object_class class);
/* Whether the level has none of its class, but for what its file puts there. */
bool is_lacking_here(const struct game *g, enum object kind);

NEVER_NULL struct item *make_gold(struct game *g, int amount);
/* By the odds of dat/tins.def; with `of_meat`, among the ways of cooking a monster. */
enum preparation random_preparation(struct game *g, bool of_meat);
/* A corpse, statue, figurine, tin or egg: fresh, and set to rot or to hatch if it will. */
NEVER_NULL struct item *make_of_species(struct game *g, enum object kind, enum species species);
NEVER_NULL struct item *make_corpse(struct game *g, enum species species);
NEVER_NULL struct item *make_statue(struct game *g, enum species species);

/*
 * Makes what is described, as in "2 blessed +1 daggers named Sting"; or NULL if the words make no sense.
 * What they leave unsaid is plain: one, uncursed, +0, unlocked and empty, with the charges of a new one.
 */
struct item *make_described(struct game *g, const char *words);
