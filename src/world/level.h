/* One level: its squares and all that is on them. Only the hero's level is in memory. */
#pragma once

#include "world/room.h"

LIST_TYPE(engraving);
LIST_TYPE(cloud);
LIST_TYPE(memory);

/* What the hero last knew of a square. Only src/sense/ writes it. */
#define MEMORY_FIELDS(F) \
    F(NAME, terrain, terrain) \
    F(NAME, trap, trap) \
    F(NAME, object, item)         /* the top one */ \
    F(NAME, species, species)     /* of that item */ \
    F(NAME, alignment, alignment) /* of an altar */ \
    F(NUMBER, bool, item_seen) \
    F(NUMBER, bool, item_felt) /* known by touch alone, and so not by its color */ \
    F(NUMBER, bool, pile) \
    F(NUMBER, bool, lit) \
    F(NUMBER, bool, hearsay)  /* from a map alone */ \
    F(NUMBER, bool, novel)    /* the item is not one that the hero has stood over */ \
    F(NUMBER, bool, excluded) /* by the player, from travel */ \
    F(NUMBER, bool, marked) \
    F(NUMBER, bool, locked)
SAVED_STRUCT(memory, MEMORY_FIELDS);

#define CELL_FIELDS(F) \
    F(NAME, terrain, terrain) /* once the level is built, change it with set_terrain() */ \
    F(NAME, trap, trap) \
    F(NAME, alignment, alignment) /* of an altar */ \
    F(NUMBER, bool, trap_known) \
    F(NUMBER, bool, set_by_hero) /* of the trap */ \
    F(NUMBER, bool, upright)     /* a wall that runs north to south, or a door in one */ \
    F(NUMBER, bool, lit) \
    F(NUMBER, bool, locked) \
    F(NUMBER, bool, undiggable) /* sideways */ \
    F(NUMBER, bool, unphasable) \
    F(FLAGS, approach, landing)   /* whoever arrives so, and not by a link, may turn up here */ \
    F(FLAGS, approach, enclosure) /* no teleport leads between squares that differ in this */ \
    F(NUMBER, bool, rigged)       /* a door that explodes */ \
    F(NUMBER, bool, mined)        /* see rules/terrain/minefield.h */ \
    F(NUMBER, bool, untried)      /* in a minefield, and the hero has yet to stand on it */ \
    F(NUMBER, bool, shunned)      /* by all but the hero */ \
    F(NUMBER, uint8_t, patch)     /* of the irregular room whose floor it is */ \
    F(NUMBER, bool, enchanted)    /* a magic fountain */ \
    F(FLAGS, keepsake, spent)     /* what its feature has no more of */ \
    F(NAME, terrain, beneath)     /* a lowered drawbridge */ \
    F(RECORD, pos, partner)       /* where its trap's boulder starts, or where its drawbridge comes down */ \
    F(RECORD, memory, memory) \
    F(LIST, item, pile) /* from the bottom up */ \
    F(DERIVED, struct creature *occupant)
SAVED_STRUCT(cell, CELL_FIELDS);
_Static_assert((int)APPROACH_COUNT <= MOST_FLAGS && (int)KEEPSAKE_COUNT <= MOST_FLAGS, "too many flags for a cell");

#define ENGRAVING_FIELDS(F) \
    F(RECORD, pos, at) \
    F(NAME, writing, writing) \
    F(NUMBER, bool, perused) /* by the hero, though it may have worn since */ \
    F(STRING, words)
SAVED_STRUCT(engraving, ENGRAVING_FIELDS);

/* A region that is hanging over some squares. */
#define CLOUD_FIELDS(F) \
    F(NAME, region, region) \
    F(RECORD, area, area) \
    F(NUMBER, int, turns) \
    F(NUMBER, int8_t, blessing) /* of what made it */ \
    F(HANDLE, creature, maker)
SAVED_STRUCT(cloud, CLOUD_FIELDS);

enum { MIRAGE_WIDTH = 13, MIRAGE_HEIGHT = 7 };

/* A picture of somewhere else, which the eye takes for a part of the level. */
#define MIRAGE_FIELDS(F) \
    F(RECORD, pos, corner)   /* the top left one */ \
    F(LIST, memory, squares) /* row by row; none, if there is no mirage */
SAVED_STRUCT(mirage, MIRAGE_FIELDS);

#define LEVEL_FIELDS(F) \
    F(RECORDS, cell, cells, MAP_SQUARES) \
    F(LIST, creature, creatures) /* in the order that they act; the hero is among them */ \
    F(LIST, room, rooms) \
    F(NUMBER, bool, hero_cautioned) /* by its watch */ \
    F(RECORD, pos, vibrating)       /* see rules/terrain/vibration.h */ \
    F(NUMBER, bool, imagined)       /* its illusion has been raised */ \
    F(LIST, item, buried) \
    F(LIST, item, recalled) /* likenesses, which are no part of the world; see sense/recall.h */ \
    F(LIST, engraving, engravings) \
    F(RECORD, mirage, mirage) \
    F(LIST, cloud, clouds) \
    F(DERIVED, bool ever_marked)  /* false only if no square is remembered as `marked` */ \
    F(DERIVED, struct area piles) /* the squares that have one */
SAVED_STRUCT(level, LEVEL_FIELDS);

void set_terrain(struct game *g, struct pos at, enum terrain terrain);

/* Solid, with no gaps: not even a ray gets through. */
bool is_airtight(const struct game *g, struct pos at);
/* All the squares of the level that have it, and whether there are any. */
struct area squares_of_terrain(const struct game *g, enum terrain terrain);
bool level_has(const struct game *g, enum terrain terrain);

/* Water with no surface, which nothing gets over. */
bool is_deep(const struct game *g, struct pos at);
struct engraving *engraving_at(const struct game *g, struct pos at);
/* The uppermost, or NULL. */
struct cloud *cloud_at(const struct game *g, struct pos at);

/* Replaces what is written on a square. Empty words erase it. */
void engrave(struct game *g, struct pos at, enum writing writing, const char *words);

static inline void erase_engraving(struct game *g, struct pos at)
{
    engrave(g, at, WRITING_NONE, "");
}
