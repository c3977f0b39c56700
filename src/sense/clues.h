/* What an unknown thing might be, going by its look and by what has been observed of it. */
#pragma once

#include "world/state.h"

/* The next member of a set, or none. */
enum object next_kind(const struct object_set *kinds, enum object after);
#define EACH_KIND(kind, kinds) \
    for (enum object kind = next_kind(kinds, OBJECT_NONE); kind; kind = next_kind(kinds, kind))

/* Whether the hero can tell what kind of thing this very one is. */
bool item_recognized(const struct game *g, const struct item *item);

/* The kinds that a thing of this look could be, given all discoveries and clues. */
struct object_set kinds_by_look(const struct game *g, const char *look);
/* The same for an item: its own kind alone if it is recognized, and most of its class if it has not been seen. */
struct object_set possible_kinds(const struct game *g, const struct item *item);
/*
 * The item as the hero would guess it to be: of its likeliest kind, plain in whatever is not known, and empty. Whatever
 * is worked out from this gives nothing away. It borrows the item's name.
 */
struct item supposed_item(const struct game *g, const struct item *item);

/* Whether a clue is about things of this look. */
bool clue_concerns(const struct game *g, const struct clue *clue, const char *look);

/* Whether another kind, in the item's place, would have given what was observed. */
typedef bool clue_test(const struct game *g, enum object kind, const void *context);
/* Records an observation against the look of an item, unless that is known or unseen, or has this note already. */
void note_clue(struct game *g, const struct item *item, const char *words, bool is_price, clue_test *fits,
               const void *context);

/* Identifies each look that has shown an effect and has only one answer left, if the player cares to. */
void draw_conclusions(struct game *g);
