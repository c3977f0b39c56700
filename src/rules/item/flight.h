/* A missile in the air. Other folders use rules/item/throw.h. */
#pragma once

#include "world/state.h"

struct flight {
    struct creature *thrower; /* or NULL */
    struct item *missile;     /* which is nowhere */
    const struct item *launcher;
    struct pos at;
    bool returns; /* to the thrower's hand */
    bool follows; /* another in the same volley */
};

/* After either of these, the missile has been placed or destroyed. */
void fly(struct game *g, struct flight *flight, enum direction direction, int range);
void fly_inside(struct game *g, struct flight *flight, struct creature *engulfer);
