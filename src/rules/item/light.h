/* Lamps and candles. A lamp's fuel is in its charges while it is out, and in its timer while it burns. */
#pragma once

#include "world/state.h"

/* Whether it is a light, and has fuel or needs none. */
bool can_burn(const struct item *item);

/* These say nothing. snuff() may be called for any item. */
void kindle(struct game *g, struct item *light);
void snuff(struct game *g, struct item *item);

/* When its timer ends: a lamp goes out, and a candle shortens or is gone. */
void burn_down(struct game *g, struct item *light);
/* Once a turn. */
void warn_of_low_fuel(struct game *g);
