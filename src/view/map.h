/* For the view itself: the map as the hero pictures it. */
#pragma once

#include "view.h"
#include "world/state.h"

/* The memory of a square, with any hallucination in place of its top item. */
struct memory pictured(const struct game *g, struct pos at);
/* As much of a square's view as does not depend on the hero being there. */
struct square_view remembered_square(const struct game *g, const struct place *place, struct pos at,
                                     const struct cell *cell, const struct memory *memory);

/* "a ruby potion", "some gold pieces": the top item, as it looked from afar. */
void add_glimpsed_item(const struct game *g, const struct memory *memory, bool several, struct text *out);
/* "fountain", "lawful altar". */
void add_terrain_name(const struct place *place, const struct memory *memory, struct text *out);

/* The place that the hero has found a square's stairs or portal to lead to, or 0. */
int known_destination(const struct place *place, struct pos at);
