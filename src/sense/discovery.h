/* What objects look like in this game, and which of them the hero knows. */
#pragma once

#include "world/state.h"

/* Gives a spare look to each shuffled object that has none: all of them at birth, and new ones on loading. */
void deal_looks(struct game *g);

/* "ruby potion", "runed dagger"; or NULL if it is known by sight. */
const char *object_look(const struct game *g, enum object kind);
struct glyph object_glyph(const struct game *g, enum object kind, enum species species);
enum material object_material(const struct game *g, enum object kind);

bool object_known(const struct game *g, enum object kind);
/* The same, but for a thing with a double it asks about this very one. */
bool item_kind_known(const struct game *g, const struct item *item);
/* The hero learns what kind of thing an item is, if they have seen it. */
void discover(struct game *g, const struct item *item);
/* The hero has a close look at an item, unless blind. */
void examine(struct game *g, struct item *item);
/* The hero learns all there is to know of an item. */
void identify(struct game *g, struct item *item);
bool item_fully_known(const struct game *g, const struct item *item);
