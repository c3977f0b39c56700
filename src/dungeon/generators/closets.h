/* Closets: single squares behind the walls of rooms. dat/rooms.def lists the kinds. */
#pragma once

#include "world/state.h"

enum { MOST_CLOSETS = 3 };

struct closet_site {
    enum closet kind; /* none, if there was no room for it */
    struct pos at;
    struct pos outside; /* the floor in front of it */
};

/* Tries to cut one behind a room's north or south wall: of that kind or, with none, of any. The corridors must have
 * been dug. */
struct closet_site cut_closet(struct game *g, const struct room *room, enum closet kind);
/* Adds its trap, its hint and its item. */
void stock_closet(struct game *g, const struct closet_site *site);
