/* The dungeon's graph: every place in this game, and the links between them. */
#pragma once

#include "client.h"

LIST_TYPE(link);
LIST_TYPE(place);

/* A link by no terrain is a magic portal, which is a trap. */
#define BY_PORTAL TERRAIN_NONE

#define LINK_FIELDS(F) \
    F(NUMBER, int, to) \
    F(NAME, terrain, by) \
    F(NUMBER, bool, latent)   /* it is nowhere until it is called forth */ \
    F(NUMBER, bool, illusory) /* it will be so again, unless it is used */ \
    F(NUMBER, bool, traveled) /* by the hero, either way */ \
    F(RECORD, pos, at)        /* once the level is built */
SAVED_STRUCT(link, LINK_FIELDS);

#define PLACE_FIELDS(F) \
    F(NUMBER, int, number) /* from 1, in the order of the list */ \
    F(NAME, branch, branch) \
    F(NUMBER, int, depth) \
    F(STRING, special) /* its short name, if it is a special level */ \
    F(SET, level_trait, traits) \
    F(NAME, fauna, fauna) \
    F(NAME, loot, loot) \
    F(NAME, trinsic, trinsic) /* that the hero must have for it to hold anything, */ \
    F(STRING, theme)          /* and what it then holds */ \
    F(LIST, link, links) \
    F(NUMBER, int, above) /* the places that lie through its ceiling */ \
    F(NUMBER, int, below) /* and through its floor, or 0 */ \
    F(NUMBER, bool, visited) \
    F(NUMBER, bool, ambushed)  /* it has had its batch of monsters for the ascension run */ \
    F(NUMBER, bool, forgotten) /* its map is to be wiped when the hero returns */ \
    F(NUMBER, int, left_on)    /* the turn on which the hero was last here */ \
    F(NUMBER, int, entered_on) /* and on which they last came */ \
    F(NUMBER, int, excused)    /* turns since they left that its pets do not count */ \
    F(NUMBER, int, left_on_tick) \
    F(STRING, greeting) /* what the hero is yet to be told on arriving */ \
    F(STRING, annotation) \
    F(SET, room_kind, rooms)       /* that the hero has been in, */ \
    F(SET, trade, shops)           /* and the trades of those that are shops */ \
    F(DERIVED, struct text packed) /* the level as a section, while the hero is elsewhere; saved as it is */
SAVED_STRUCT(place, PLACE_FIELDS);

NEVER_NULL struct place *place_new(struct game *g, enum branch branch, int depth);
/* NULL if there is no such place. */
struct place *place_numbered(const struct game *g, int number);
struct place *place_in(const struct game *g, enum branch branch, int depth);
/* Where one would come out by rising through its ceiling, or by falling through its floor; or NULL. */
struct place *place_above(const struct game *g, const struct place *place);
struct place *place_below(const struct game *g, const struct place *place);
/* The link to the place below, if that has yet to be called forth, and so nothing goes down; or NULL. */
struct link *latent_way_down(const struct place *place);
int count_levels(const struct game *g, enum branch branch);
/* Its number in its branch, from 1 at the top; and how far it is below the nearest special level there, or 0. */
int rung_of(const struct game *g, const struct place *place);
int levels_past_special(const struct game *g, const struct place *place);
/* BAND_NONE for a place that is in none, or is special. */
enum band band_of(const struct game *g, const struct place *place);
/* SPECIAL_NONE for an ordinary place. */
enum special special_of(const struct place *place);
void places_free(struct game *g);

void place_link(struct place *from, int to, enum terrain by);
/* The link that starts on a square of the hero's level, or NULL. */
struct link *link_at(const struct game *g, struct pos at);
/* The stairs or ladder of the hero's level that lead to the place above it, or to the one below; or NULL. */
struct link *link_upward(const struct game *g);
struct link *link_downward(const struct game *g);
/* Whether a link of a place leads to another branch. */
bool link_branches(const struct game *g, const struct place *from, const struct link *link);
/* "staircase up", "magic portal". */
const char *link_called(const struct link *link);
/* "Dungeons:5", as scratch. */
const char *place_id(struct game *g, const struct place *place);
