/* Rooms, and those who are posted in them. */
#pragma once

#include "world/creature.h"

LIST_TYPE(room);
LIST_TYPE(fixture);

/* A square that a room's keeper will put back as it was. */
#define FIXTURE_FIELDS(F) \
    F(RECORD, pos, at) \
    F(NAME, terrain, terrain) \
    F(NUMBER, int, due) /* the turn from which it may be repaired, or 0 if it is sound */
SAVED_STRUCT(fixture, FIXTURE_FIELDS);

/* The floor of a room, without its walls. The generators also use the first two fields as a plain rectangle. */
#define ROOM_FIELDS(F) \
    F(RECORD, pos, low) \
    F(RECORD, pos, high) \
    F(NUMBER, uint8_t, patch) /* if it is irregular, the number that its squares bear */ \
    F(NAME, room_kind, kind)  /* none, if it is ordinary */ \
    F(RECORD, pos, door)      /* a special room's first, if it has any */ \
    F(NAME, trade, trade)     /* of a shop */ \
    F(LIST, fixture, fixtures) \
    F(NUMBER, int, loitered) /* turns that the hero has spent in a vault, or kept its guard waiting */ \
    F(HANDLE, creature, keeper) \
    F(NUMBER, bool, entered) \
    F(NUMBER, bool, forfeit)  /* a minefield whose gold has sunk */ \
    F(NUMBER, bool, sanctum)  /* a temple that has a high priest */ \
    F(DERIVED, bool unfilled) /* while it is built: its level file wants it left empty */
SAVED_STRUCT(room, ROOM_FIELDS);

/* Whether a square is in its rectangle, or within a margin of it. */
static inline bool room_spans(const struct room *room, struct pos at, int margin)
{
    return at.x >= room->low.x - margin && at.x <= room->high.x + margin && at.y >= room->low.y - margin &&
           at.y <= room->high.y + margin;
}

/* The room whose floor this is, or NULL. */
struct room *room_at(const struct game *g, struct pos at);
/* The special room whose floor, door or wall this is, or NULL. */
struct room *special_room_at(const struct game *g, struct pos at);
/* Whether stairs, a ladder or a portal are in it. */
bool room_has_link(const struct game *g, const struct room *room);

/* Makes a monster the keeper of the room that a square is in, with that square as its place. */
void take_post(struct game *g, struct creature *keeper, struct pos at);
/* The room that it keeps, if it has one and that is on this level; or NULL. */
struct room *room_kept_by(const struct game *g, const struct creature *keeper);
/* Whoever keeps a room, if they are alive and on the level; or NULL. The room may be NULL. */
struct creature *keeper_of(const struct game *g, const struct room *room);
/* Whether it is in the room that it keeps, or in its doorway. */
bool is_at_post(const struct game *g, const struct creature *keeper);
