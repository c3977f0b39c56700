/* What is put in rooms: first stairs and furniture, which are terrain, and then contents. */
#pragma once

#include "world/state.h"

/* Gives a link of this place its square. */
void set_link(struct game *g, struct link *link, struct pos at);
/* Does so for every link that has none yet, each in a room of its own if there are enough. */
void place_links(struct game *g);

/* Fountains, sinks, altars and graves, at the odds of an ordinary room. */
void furnish_room(struct game *g, const struct room *room);
/* Likewise traps, a monster, gold and objects. */
void stock_room_plainly(struct game *g, const struct room *room);
/* Those, and a statue and graffiti. */
void stock_room(struct game *g, const struct room *room);
/* The box or chest that some levels have. */
void stock_strongbox(struct game *g, const struct room_list *rooms);
