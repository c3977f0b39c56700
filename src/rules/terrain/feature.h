/* Fountains, thrones and whatever else of the terrain holds a lottery. dat/lotteries.def has the lots. */
#pragma once

#include "world/state.h"

/* A creature draws one lot, at a square. The item is what it has dipped there, or NULL. */
void draw_lot(struct game *g, enum lottery lottery, struct creature *drawer, struct pos at, struct item *dipped);

/* The hero does so at the feature underfoot, which may then wear out. It must have such a lottery. */
void drink_from_feature(struct game *g);
void dip_in_feature(struct game *g, struct item *item);
void sit_on_feature(struct game *g);
/* Leaves bare floor in its place, which the watch may hold against the user. The user may be null. */
void remove_feature(struct game *g, const struct creature *user, struct pos at);
/* After any use: a feature that wears out may be gone. */
void wear_feature(struct game *g, const struct creature *user, struct pos at);

/* Gives the features of a new level their secrets: a fountain its magic, and a grave its goods. */
void stock_features(struct game *g);
