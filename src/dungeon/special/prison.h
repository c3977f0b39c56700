/* The cells behind a throne room's walls, and their prisoners. */
#pragma once

#include "world/state.h"

/* While the terrain is laid: cuts cells in the rock behind the rooms that keep prisoners. */
void cut_cells(struct game *g);
/* Last of all, when the ruler and the chest are in place: fills the cells. */
void fill_cells(struct game *g);

/* One of those whom this ruler keeps, or with no ruler one of the usual pool; or none. */
enum species random_prisoner(struct game *g, enum species ruler);
