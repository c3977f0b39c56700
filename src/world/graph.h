/* The dungeon's graph: every place in this game, and the links between them. */
#pragma once

#include "client.h"

LIST_TYPE(link);
LIST_TYPE(place);

/* Where a link leads if it leads out of the dungeon. */
enum { OUTSIDE = -1 };

#define LINK_FIELDS(F) \
    F(NUMBER, int, to) \
    F(NAME, terrain, by) \
    F(RECORD, pos, at) /* once the level is built */
SAVED_STRUCT(link, LINK_FIELDS);

#define PLACE_FIELDS(F) \
    F(NUMBER, int, number) /* from 1, in the order of the list */ \
    F(NAME, branch, branch) \
    F(NUMBER, int, depth) \
    F(STRING, special) /* its short name, if it is a special level */ \
    F(SET, level_trait, traits) \
    F(LIST, link, links) \
    F(NUMBER, bool, visited) \
    F(NUMBER, int, left_on) /* the turn on which the hero was last here */ \
    F(STRING, greeting)     /* what the hero is yet to be told on arriving */ \
    F(STRING, annotation) \
    F(NUMBERS_BY, int, features, terrain, TERRAIN_COUNT) /* as many as the hero knew of on leaving */ \
    F(DERIVED, struct text packed) /* the level as a section, while the hero is elsewhere; saved as it is */
SAVED_STRUCT(place, PLACE_FIELDS);

NEVER_NULL struct place *place_new(struct game *g, enum branch branch, int depth);
/* NULL if there is no such place. */
struct place *place_numbered(const struct game *g, int number);
struct place *place_in(const struct game *g, enum branch branch, int depth);

void place_link(struct place *from, int to, enum terrain by);
/* The link that starts on a square of the hero's level, or NULL. */
struct link *link_at(const struct game *g, struct pos at);
