/* Choosing a square with the cursor. */
#pragma once

#include "ui/state.h"

/* Squares that the cursor goes with a key that runs. */
enum { LONG_MOVE = 8 };

struct picker {
    const char *prompt;
    struct pos at;            /* where the cursor starts, or NOWHERE for the hero; then where it ends */
    bool shows_description;   /* the prompt is itself about `at`, and needs no hint */
    bool offers_list;         /* Tab ends the choice, and is returned */
    const struct area *legal; /* the squares that will do, if not all */
};

/* Returns the key that chose the square, one of ".,;:", or 0 if the player gave up. */
char position_pick(struct ui *ui, struct picker *picker);

/* What the hero knows is on a square, and, if the options ask, where it is. */
void position_describe(const struct ui *ui, struct pos pos, struct text *out);

/* With or without a door in it. */
static inline bool is_doorway(enum terrain terrain)
{
    return terrain_is(terrain, FOOTING_DOOR) ||
           (terrain_is(terrain, FOOTING_WALL) && !terrain_is(terrain, FOOTING_SOLID));
}

enum interest { INTEREST_MONSTER, INTEREST_ITEM, INTEREST_DOOR, INTEREST_FRONTIER, INTEREST_ANY };

/* Lists squares of one kind, nearest first, and returns how many. `squares` has room for the whole map. */
int position_landmarks(const struct ui *ui, enum interest landmark, bool in_sight_only, struct pos *squares);
