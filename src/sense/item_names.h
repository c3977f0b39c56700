/* What the hero calls an item. */
#pragma once

#include "world/state.h"

/* These combine with each other, and with the styles of view.h. */
enum {
    NAME_BARE = 0,      /* "daggers", "ruby potion", "scroll called junk" */
    NAME_FULL = 1 << 4, /* "2 cursed rusty -1 daggers named Trouble" */
    NAME_USE = 1 << 5,  /* "(weapon in hand)" */
    NAME_TRUE = 1 << 6, /* as if all were known */
    NAME_ONE = 1 << 7,  /* as if there were only one */
    NAME_PRICE = 1 << 8 /* "(for sale, 5 zorkmids)"; NAME_USE gives it too */
};

void add_item_name(const struct game *g, const struct item *item, unsigned style, struct text *out);
/* A kind of object in the singular, without an article; `seen` says whether its look is known. */
void add_object_name(const struct game *g, enum object kind, enum species species, bool seen, struct text *out);
/* Whether its bare name takes a plural verb. */
bool item_is_plural(const struct game *g, const struct item *item);
/* Whether its bare name takes no article: "Excalibur". */
bool item_has_proper_name(const struct game *g, const struct item *item);
/* An item's name, as scratch. */
NEVER_NULL const char *item_name(struct game *g, const struct item *item, unsigned style);

/* As it goes in a sentence: "Excalibur", "the Orb of Fate". */
NEVER_NULL const char *artifact_called(struct game *g, enum artifact artifact);
