/* The levels that the hero has been to, as they are remembered. Like the rest of the view, it changes nothing. */
#pragma once

#include "view.h"

struct level_view {
    int place; /* as in struct status_view */
    enum branch branch;
    int depth;
    const char *annotation; /* or NULL */
    bool here;
};

/* Visits them branch by branch, from the top. Start with `*cursor` at 0; it returns false after the last. */
bool view_next_level(const struct game *g, int *cursor, struct level_view *level);
/* "level 3 of the Gnomish Mines". Nothing, for a place that the hero has not been to. */
void view_level_name(const struct game *g, int place, struct text *out);
/* What the overview says of it, in indented lines. */
void view_level_notes(const struct game *g, int place, struct text *out);

enum landmark_kind {
    LANDMARK_WAY,     /* stairs, a ladder or a magic portal */
    LANDMARK_FEATURE, /* an altar, a fountain, a sink... */
    LANDMARK_SHOP,    /* one that has been entered, at its door */
    LANDMARK_ROOM,    /* any other special room, likewise */
    LANDMARK_STASH    /* a container with known contents, or a heap that the hero has left */
};

struct landmark {
    enum landmark_kind kind;
    struct pos at;
    enum terrain terrain; /* of a way or a feature; none for a portal */
    int leads_to;         /* the place at the other end of a way, once the hero has gone along it; or 0 */
    char *name;           /* "staircase down", "lawful altar", "general store", "stash of 12 things" */
};

/* An item where it was last seen. */
struct sighting {
    struct pos at;
    enum object_class class;
    char *name;      /* as the hero would call it now, with any price */
    char *container; /* "a chest", if it is in one; or NULL */
};

LIST_TYPE(landmark);
LIST_TYPE(sighting);

struct chart {
    struct square_view squares[MAP_SQUARES]; /* by square_index(); none is `in_sight` */
    struct landmark_list landmarks;
    struct sighting_list sightings;
};

/*
 * All that is remembered of a place, which is nothing unless the hero has been there. It unpacks the level, so keep the
 * result rather than ask at each key.
 */
NEVER_NULL struct chart *view_chart(const struct game *g, int place);
void chart_free(struct chart *chart);
