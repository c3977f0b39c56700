/* The player's own keys, for commands and for moving. */
#pragma once

#include "ui/settings/options.h"

static inline bool same_meaning(const struct binding *a, const struct binding *b)
{
    return a->action == b->action && same_heading(a->heading, b->heading);
}

/* The player's binding of a key, or NULL. */
const struct binding *binding_of(const struct options *options, int key);
/* Replaces any earlier binding of its key. */
void binding_add(struct options *options, struct binding binding);
/* Applies one `key:command` of a BIND line. */
void binding_read(struct options *options, char *entry, struct text *error);

/* "kick", "movewest", "runnortheast" or "nothing". */
void add_binding_name(struct text *out, const struct binding *binding);

/* What a key means where only a direction is wanted. The usual keys serve there even if they are bound to commands. */
struct heading direction_key_heading(const struct options *options, int key);
/* The character that steps toward a compass point: the player's own, if there is one. */
char direction_key(const struct options *options, enum direction direction);
