/* An item becomes one of another kind. */
#pragma once

#include "world/state.h"

/*
 * It keeps its place, its blessing and whatever else the new kind can have; it loses its contents, and any slot that
 * no longer suits it. A stack of what does not stack is left as one.
 */
void reshape_item(struct game *g, struct item *item, enum object kind);
/* The same, for something that is made anew: it has the charges of a fresh one, and has never been recharged. */
void refashion_item(struct game *g, struct item *item, enum object kind);

/* The same, for something that has lost its magic: it has no charges, but a lamp is left full. */
void deaden_item(struct game *g, struct item *item, enum object kind);
