/* Temples, and the priests who keep them. */
#pragma once

#include "world/state.h"

/* Puts a priest of its god beside the altar on a square of a room. NULL if there is no space. */
struct creature *ordain_priest(struct game *g, struct pos altar);

/* The priest who is tending the temple that a square is in, or NULL. */
struct creature *priest_at(const struct game *g, struct pos at);

/* The hero comes into a temple. */
void enter_temple(struct game *g, const struct room *temple);

/* False if no square within a step of this one can be a sanctuary. */
bool is_by_temple(const struct game *g, struct pos at);
/* Whether a monster dares neither to set foot on a square nor to strike whoever is there. */
bool is_sanctuary(const struct game *g, const struct creature *monster, struct pos at);

/* The hero has struck or angered a monster. If it is a priest in a temple, its god may answer. */
void avenge_priest(struct game *g, struct creature *monster);
/* The altar on a square has been taken from its god, and its priest turns on the hero. */
void outrage_priest(struct game *g, struct pos at);

/* The hero talks to a monster. False unless it is a priest at peace in its temple, who takes donations. */
bool consult_priest(struct game *g, struct creature *monster);
