/* Water and lava. */
#pragma once

#include "world/state.h"

/* For a creature on a liquid square: it stays on top, or crawls out, or comes to grief. */
void enter_liquid(struct game *g, struct creature *creature);
/* Once a turn, for one who is sinking in lava. */
void sink_deeper(struct game *g, struct creature *creature);

/* An item falls in there. */
void sink_item(struct game *g, struct item *item, struct pos at);
