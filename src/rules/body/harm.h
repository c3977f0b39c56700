/* The one gate that all harm passes, and its undoing. */
#pragma once

#include "world/state.h"

/* Why a creature is hurt. */
struct cause {
    struct creature *by; /* who is to blame, if anyone */
    const char *what;    /* for the tombstone: "a falling rock"; if null, `by` is named */
    enum fate fate;      /* FATE_KILLED if none */
};

/* "an orcish dagger": an item as the `what` of a cause, as scratch. */
const char *item_as_killer(struct game *g, const struct item *item);

/* Takes hit points, and settles loss of form, life saving and death at once. True if the target is then gone. */
bool harm(struct game *g, struct creature *target, int amount, struct cause cause);
/* The same, whatever its hit points. */
bool slay(struct game *g, struct creature *target, struct cause cause);

/* Latches the end of the game, unless it is over already. The loop does the rest. */
void end_game(struct game *g, struct cause cause);

/* Returns how many of the points were not needed. */
int heal(struct creature *creature, int amount);
