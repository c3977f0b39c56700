/* Making special rooms, for generators and level files alike. dat/room_kinds.def lists the kinds. */
#pragma once

#include "world/state.h"

/* Rolls for an ordinary level's special room, and gives a fitting room that kind. Doors and stairs must be in. */
void choose_special_room(struct game *g);

/* Now and then, cuts a vault out of what rock is left. Returns whether it did. */
bool try_vault(struct game *g);
/*
 * On a blank level that has the way to a vaulted branch, cuts a vault and puts it there; otherwise NULL. The caller
 * adds it to the level's rooms, once the others have been joined.
 */
struct room *reserve_vault(struct game *g);

/* Once the rest of the terrain is done: finds each special room's door, and adds what terrain its kind has. */
void lay_special_rooms(struct game *g);
/* Fills them, except those that a level file wants left empty. */
void stock_special_rooms(struct game *g);
