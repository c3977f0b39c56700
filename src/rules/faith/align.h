/* The alignment record and the god's attitude. Only align.c writes them. */
#pragma once

#include "world/state.h"

enum { WORST_ATTITUDE = -20, BEST_ATTITUDE = 5 };

void standing_begin(struct game *g);
/* Once a turn: now and then, exercise and abuse move the record. */
void standing_turn(struct game *g);
/* Applies the first of a deed's judgments that fits the hero. False if none does. Only deed.c calls it. */
bool judge(struct game *g, enum deed kind, int amount);
/* Whether a judgment is meant for a hero of this role, race and alignment. */
bool judgment_concerns(const struct game *g, const struct judgment *judgment);

/* The highest that the record can now be. */
int record_cap(const struct game *g);
/* The name of the hero's pantheon's god of an alignment. */
const char *god_name(const struct game *g, enum alignment alignment);

/* Whether a random monster is to be one that answers a breach of the hero's code; and then, that it has been made. */
bool bailiff_is_due(struct game *g);
void bailiff_has_come(struct game *g);
