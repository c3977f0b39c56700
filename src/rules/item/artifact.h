/* Handling artifacts, naming them and calling on them. */
#pragma once

#include "world/state.h"

/* Whether the item is an artifact that was made to slay such a creature. */
bool is_prey_of(const struct game *g, const struct item *item, const struct creature *creature);
/* Whether it is an artifact that would not suffer this creature's touch. A monster leaves those alone. */
bool artifact_rejects(const struct game *g, const struct item *item, const struct creature *creature);

/* The hero lays hold of any item, and an artifact may blast them. False if they then cannot go on with it. */
bool braves_artifact(struct game *g, struct item *item);

/* If it is one that speaks, and the hero has it, it whispers a rumor. */
void artifact_speaks(struct game *g, const struct item *item);

/* The hero gives an item a name, which may make an artifact of it. */
void christen(struct game *g, struct item *item, const char *name);

/* The hero dips an item in the fountain underfoot. True if that makes an artifact of it, or curses it, and is the end
 * of the fountain. */
bool fountain_takes_notice(struct game *g, struct item *item);

/* If it is still resting, says so, and it rests the longer. */
bool ignores_invocation(struct game *g, struct item *item);
/* The hero calls on the power of a carried item, which may have none or be resting. False if they back out. */
bool invoke(struct game *g, struct item *item);
