/* Finding the kind of object that a noun stands for. */
#pragma once

#include "base/spelling.h"
#include "rules/spawn/description.h"

/*
 * Fills in the kind, and any artifact, species or blessing that the noun implies. Returns the noun as it was
 * understood, or NULL if it names nothing.
 */
const char *read_noun(struct game *g, const char *noun, struct description *description);
