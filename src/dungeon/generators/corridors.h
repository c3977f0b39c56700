/* Corridors between rooms. */
#pragma once

#include "world/state.h"

/* Joins all the rooms, with a few loops besides. None of them may lie inside another. */
void join_rooms(struct game *g, const struct room_list *rooms);

/* Digs from one square of rock or corridor to another, around all else. False if there is no way. */
bool dig_corridor(struct game *g, struct pos from, struct pos to);

/* Tries to add a corridor that leaves a room and leads nowhere. */
void dig_dead_end(struct game *g, const struct room *room);
