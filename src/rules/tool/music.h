/* Making music. */
#pragma once

#include "world/state.h"

/* The hero or a monster improvises. The direction is for an instrument that is aimed. */
void play_instrument(struct game *g, struct creature *player, struct item *instrument, enum direction direction);

/* Whether a sleeper would get up for a call to arms from this monster. */
bool heeds_call(const struct game *g, const struct creature *listener, const struct creature *caller);

/* The kind that it is, or that it would be without its magic. */
enum object plain_instrument(const struct item *instrument);
/* How many times as far as usual it carries. It may be null. */
int resonance(const struct game *g, const struct item *instrument);
